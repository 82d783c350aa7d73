"""What the listener reports. Times are in seconds, on the clock that stamps the keys."""

import sys
import time
from typing import NamedTuple

from trainer.judge.rulings import Rulings

now = time.perf_counter if sys.platform == "win32" else time.monotonic  # as Textual chooses


class Began(NamedTuple):
    """Speech has started."""

    onset: float


class Heard(NamedTuple):
    """One try. Its onset is the word's own, so it may be later than that of its Began."""

    onset: float
    end: float
    text: str  # what to judge: the transcript, or the book's likeliest answer
    transcript: str  # the recognizer's free text, without fillers

    def as_ruled(self, category_key: str, rulings: Rulings) -> "Heard":
        """Words that the player has ruled on are never taken for another answer."""
        is_ruled = rulings.find(category_key, self.transcript)
        return self._replace(text=self.transcript) if is_ruled else self


class Ended(NamedTuple):
    """Closes the Began with this onset, after its tries, if there were any."""

    onset: float


Speech = Began | Heard | Ended
