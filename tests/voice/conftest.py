import pytest


@pytest.fixture(scope="session")
def hearing(whisper_folder):
    from trainer.voice.hearing import Hearing

    return Hearing(whisper_folder)
