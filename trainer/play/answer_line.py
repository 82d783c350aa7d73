"""The answer line: keys go in, and answer messages come out."""

import re
from collections import deque
from statistics import median
from typing import Literal

from trainer.judge.instant import LONGEST_ANSWER
from trainer.play.messages import (
    AnswerBegan,
    AnswerDropped,
    AnswerGiven,
    AnswerMessage,
    Edit,
    Source,
    Typed,
)

_SAME_WORD = 0.7  # keys closer together than this belong to one word
_MID_WORD = 1.5  # seconds after a key during which the player counts as still typing
_SLOW_KEY = 2.5  # for a slow typist, both stretch to this many of their usual gaps
_DELETED = {Edit.BACKSPACE: r"(?s).\Z", Edit.DELETE_WORD: r"\S+\s*\Z", Edit.CLEAR: r"(?s).+"}


class AnswerLine:
    """What the player has typed and not yet entered."""

    def __init__(self) -> None:
        self.text = ""
        self._source: Source = "keys"
        self._last_key = float("-inf")
        self._gaps: list[float] = []
        self._latest_gaps: deque[float] = deque(maxlen=15)  # over several answers
        self._spilling = False

    @property
    def typing_until(self) -> float | None:
        """Until when the player counts as mid-word, if no other key comes."""
        return self._last_key + self._at_least(_MID_WORD) if self.text else None

    def press(self, key: Edit | Typed, at: float) -> AnswerMessage | Literal["go"] | None:
        if self._is_spilled(at, ends_word=key is Edit.ENTER):
            return None
        was_empty = not self.text
        if was_empty and key in (Edit.ENTER, Typed(" ")):
            return "go"
        if isinstance(key, Typed):
            # One character too many is kept, so that the judge can tell the line overflowed.
            self.text = (self.text + key.text).lstrip()[: LONGEST_ANSWER + 1]
            self._source = "paste" if key.pasted and self.text else self._source
            return AnswerBegan(self._source) if was_empty else None
        if key is Edit.ENTER:
            gap = median(self._gaps) if self._gaps else None
            given = AnswerGiven(self.text.strip(), self._source, gap)
            self._clear()
            return given
        self.text = re.sub(_DELETED[key], "", self.text)
        if self.text or was_empty:
            return None
        dropped, self._source = AnswerDropped(self._source), "keys"
        return dropped

    def discard(self, key: Edit | Typed, at: float) -> None:
        """Drop a key that was pressed before the table showed, and the rest of its word."""
        if isinstance(key, Typed) and key.text.strip():
            self._last_key, self._spilling = at, True
            self._clear()

    def cut_off(self) -> None:
        """Clear for a new table, and drop the keys of any word that is under way."""
        self._spilling = self._spilling or bool(self.text)
        self._clear()

    def _at_least(self, seconds: float) -> float:
        return max(seconds, _SLOW_KEY * median(self._latest_gaps or [0.0]))

    def _clear(self) -> None:
        self.text, self._source, self._gaps = "", "keys", []

    def _is_spilled(self, at: float, *, ends_word: bool) -> bool:
        """Note a key's time. True if it is the rest of a word begun before the table changed."""
        gap, self._last_key = at - self._last_key, at
        spilled = self._spilling and gap < self._at_least(_SAME_WORD)
        self._spilling = spilled and not ends_word
        if self.text:
            self._gaps.append(gap)
            self._latest_gaps.append(min(gap, _MID_WORD))
        return spilled
