"""The part of a category's book that the model reads, and the smaller part that it encodes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from trainer.decks import builtin, spelling
from trainer.decks.category import Answer, Category
from trainer.judge.model.parsed_answer import plain
from trainer.judge.subject import subjects

T = TypeVar("T")

_MOST_READ = 2500
_MOST_ENCODED = (96, 40)  # right answers and wrong ones
_MOST_LETTERS = (900, 360)  # encoding takes time by the letter, so long titles mean fewer of them


def spread(items: Sequence[T], most: int) -> list[T]:
    """Up to `most` items, evenly from first to last."""
    count = min(most, len(items))
    return [items[at * len(items) // count] for at in range(count)]


def _affordable(texts: list[str], most: int, letters: int) -> list[str]:
    length = sum(min(len(text), 50) for text in texts)
    return spread(texts, min(most, letters * len(texts) // max(1, length)))


@dataclass(frozen=True)
class BookSample:
    """A category's name, and evenly spread samples of its right and wrong answers."""

    name: str
    size: int  # of the whole book, with those that it includes
    right: list[Answer]
    wrong: list[str]
    encoded_right: list[str]  # the few that are encoded
    encoded_wrong: list[str]

    @classmethod
    def of(cls, category: Category) -> "BookSample":
        own = list(category.book.right)
        more = [answer for other in builtin.included(category) for answer in other.book.right]
        right = spread(own, _MOST_READ)
        right += spread(more, _MOST_READ - len(right))
        right = [answer for answer in right if spelling.key(answer.name)]
        wrong = [text for text in spread(category.book.wrong, 200) if spelling.key(text)]
        names = [answer.name for answer in right]
        shown = map(_affordable, (names, wrong), _MOST_ENCODED, _MOST_LETTERS)
        return cls(category.name, len(own) + len(more), right, wrong, *shown)

    @property
    def subjects(self) -> list[list[str]]:
        return subjects(self.name)

    @property
    def subject(self) -> str:
        return plain(" or ".join(map(" ".join, self.subjects)))

    @property
    def texts(self) -> list[str]:
        """What to encode: the name in three wordings, then right and wrong answers."""
        names = [self.name, self.subject, f"list of famous {self.subject} names"]
        return [plain(text) for text in (*names, *self.encoded_right, *self.encoded_wrong)]
