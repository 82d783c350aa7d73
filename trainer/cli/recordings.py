"""Judging a recording, for `judge --audio` and the `audio` column of a batch."""

from __future__ import annotations

import time
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from trainer.decks.category import Category
from trainer.errors import InputError
from trainer.judge.rulings import Rulings
from trainer.judge.verdict import Verdict
from trainer.voice.download import WHISPER
from trainer.voice.speech import Heard

if TYPE_CHECKING:
    from trainer.judge.blocking import BlockingJudge
    from trainer.voice.hearing import Hearing


class NoRecognizerError(InputError):
    """No recording at all can be judged."""


class Spoken(NamedTuple):
    """The first accepted try in a recording, or else the last. `heard` is None with no speech."""

    heard: Heard | None
    verdict: Verdict
    ms: float

    @property
    def answer(self) -> str:
        return self.heard.text if self.heard else ""

    def times(self) -> dict[str, object]:
        heard = self.heard
        return {
            "onset_ms": round(1000 * heard.onset) if heard else None,
            "end_ms": round(1000 * heard.end) if heard else None,
            "transcript": heard.transcript if heard else "",
        }


class RecordingJudge:
    """The microphone's detector and recognizer, loaded once a file has proved readable."""

    def __init__(self, blocking: BlockingJudge, rulings: Rulings) -> None:
        self._blocking = blocking
        self._rulings = rulings
        self._hearing: Hearing | None = None

    def judge(self, category: Category, path: Path) -> Spoken:
        from trainer.voice.recording import read_recording

        sound = read_recording(path)
        hearing = self._hearing = self._hearing or _load()
        start = self._clock()
        heard, verdict = None, self._blocking.judge(category, "")
        for each in hearing.recording(sound, category):
            heard = each.as_ruled(category.key, self._rulings)
            verdict = self._blocking.judge(category, heard.text)
            if verdict.accepted:
                break
        return Spoken(heard, verdict, 1000 * (self._clock() - start))

    def _clock(self) -> float:
        return time.perf_counter() - self._blocking.seconds_loading


def _load() -> Hearing:
    try:
        folder = WHISPER.obtain()
    except InputError as error:
        raise NoRecognizerError(str(error)) from error
    try:
        from trainer.voice.hearing import Hearing

        return Hearing(folder)
    except Exception as error:  # damaged files raise whatever their reader likes
        cause = " ".join(str(error).split())[:200]
        raise NoRecognizerError(
            f"The speech recognizer cannot be loaded ({cause}). {WHISPER.way_out()}"
        ) from error
