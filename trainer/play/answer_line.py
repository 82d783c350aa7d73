"""The answer line."""

from statistics import median

from trainer.judge.instant import LONGEST_ANSWER

_SAME_BREATH = 0.7  # keys closer together than this belong to one word
MID_WORD = 1.5  # seconds after a key during which the player counts as still typing


class AnswerLine:
    def __init__(self) -> None:
        self.text = ""
        self.pasted = False
        self.last_key = float("-inf")
        self._gaps: list[float] = []
        self._spilling = False

    @property
    def key_gap(self) -> float | None:
        return median(self._gaps) if self._gaps else None

    def accepts(self, at: float, *, ends_word: bool = False) -> bool:
        """Note a key. False if it is the rest of a word begun before the table changed."""
        gap, self.last_key = at - self.last_key, at
        spilled = self._spilling and gap < _SAME_BREATH
        self._spilling = spilled and not ends_word
        if self.text:
            self._gaps.append(gap)
        return not spilled

    def type(self, text: str, pasted: bool) -> None:
        # One character too many is kept, so that the judge can tell the line overflowed.
        self.text = (self.text + text).lstrip()[: LONGEST_ANSWER + 1]
        self.pasted = bool(self.text) and (self.pasted or pasted)

    def erase(self, count: int) -> None:
        self.text = self.text[:-count]
        self.pasted = self.pasted and bool(self.text)

    def clear(self) -> None:
        self.text, self.pasted, self._gaps = "", False, []

    def cut_off(self) -> None:
        """Clear for a new table, and drop the keys of any word that is under way."""
        self._spilling = self._spilling or bool(self.text)
        self.clear()
