import pytest

from trainer.judge.instant import judge_instantly
from trainer.judge.rulings import Rulings


@pytest.fixture(scope="session")
def model_judge(encoder_folder):
    from trainer.judge.model.model_judge import ModelJudge

    return ModelJudge(encoder_folder, None)


@pytest.fixture
def whole_judge(model_judge):
    """All five layers, with the real model."""
    return lambda category, answer: (
        judge_instantly(category, answer) or model_judge.judge(category, answer)
    )


@pytest.fixture
def rulings(home):
    return Rulings(home, pytest.fail)
