import pytest

from trainer.judge.judge import judge
from trainer.judge.rulings import Rulings


@pytest.fixture(scope="session")
def membership(encoder_folder):
    from trainer.judge.model.membership import Membership

    return Membership(encoder_folder, None)


@pytest.fixture
def whole_judge(membership):
    """All five layers, with the real model."""
    return lambda category, answer: judge(category, answer) or membership.judge(category, answer)


@pytest.fixture
def rulings(home):
    return Rulings(home, pytest.fail)
