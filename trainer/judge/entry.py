"""One answer as a book lists it, and what may pass for it."""

from typing import NamedTuple

from trainer.decks import spelling
from trainer.decks.category import Answer
from trainer.judge import lexicon
from trainer.judge.numbers import with_digits
from trainer.judge.verdict import Layer, Verdict


class Entry(NamedTuple):
    """A listed answer, and what its book says of it."""

    answer: Answer
    right: bool
    unsaid: bool = False
    is_person: bool = False
    is_place: bool = False

    def verdict(self, by: Layer, typed: str) -> Verdict:
        if not self.right:
            return Verdict(False, by, reason="wrong")
        if self.unsaid:  # never shown unless the player said it
            return Verdict(True, by, typed, aliases=self.answer.spellings)
        return Verdict(True, by, self.answer.name, aliases=self.answer.aliases)

    @property
    def is_name(self) -> bool:
        return not self.answer.name.islower()

    def is_bent_by(self, key: str) -> bool:
        """People and places have no plural: "days" is not Doris Day, nor "cars" the CAR."""
        has_none = self.is_person or (self.is_place and key.endswith("s"))
        return has_none and self.is_name and lexicon.is_ordinary(key)

    def has_labels_of(self, words: list[str]) -> bool:
        """A numeral or a last lone letter is never a slip: Henry VII is not Henry VIII."""
        listed = {each for text in self.answer.spellings for each in _labels(spelling.words(text))}
        return not listed or _labels(words) <= listed


def _labels(words: list[str]) -> set[str]:
    found = with_digits(words)
    return {word for word in found if word.isdigit() or (len(word) == 1 and word == found[-1])}
