import io
from typing import NamedTuple

import pytest
from hypothesis import settings

from tests.support.microphone import microphone  # noqa: F401 (a fixture)
from trainer.cli.app import run
from trainer.judge.model import download
from trainer.voice.download import WHISPER

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        if {"encoder_folder", "whisper_folder", "microphone"} & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)


class Ran(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees a real player's record."""
    folder = tmp_path / "home"
    monkeypatch.setenv("ANOMIA_HOME", str(folder))
    return folder


@pytest.fixture
def cli(capsys, monkeypatch):
    def command(*args, input=None):
        typed = input if isinstance(input, bytes) else (input or "").encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed), encoding="utf-8"))
        capsys.readouterr()
        code = run([str(arg) for arg in args])
        return Ran(code, *capsys.readouterr())

    return command


@pytest.fixture(scope="session")
def encoder_folder():
    """The real model, downloaded if this machine does not have it yet."""
    return download.encoder_folder() or download.download()


@pytest.fixture(scope="session")
def whisper_folder():
    """The real recognizer, downloaded if this machine does not have it yet."""
    return WHISPER.obtain()
