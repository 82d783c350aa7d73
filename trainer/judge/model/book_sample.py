"""The part of a category's book that the model reads, and the smaller part that it encodes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from trainer.decks import builtin, linking, spelling
from trainer.decks.category import Answer, Category
from trainer.judge import lexicon
from trainer.judge.model.parsed_answer import plain, rarity
from trainer.judge.subject import head_of, subjects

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


def _singular(name: str) -> str:
    """The head learned from names like Sewing Supply, and players write Sewing Supplies."""
    words = subjects(name)[-1]
    head = words[head_of(words)]
    entry = lexicon.look_up(head)
    if entry is None or "p" not in entry.kinds or head == "things":
        return name
    one = min(spelling.singulars(head) or [head], key=rarity)
    return re.sub(rf"\b{re.escape(head)}\b", one, name, count=1, flags=re.IGNORECASE)


def subject_text(name: str) -> str:
    return plain(" or ".join(map(" ".join, subjects(name))))


def broader_than(name: str) -> Category | None:
    """The built-in category that a name narrows: Cheese for Italian Cheese or Cheese from Italy."""
    words, itself = subjects(name)[-1][:8], linking.linked(name)
    end = head_of(words) + 1
    found = (linking.linked(" ".join(words[start:end])) for start in range(end))
    return next((each for each in found if each and each is not itself and not each.rule), None)


@dataclass(frozen=True)
class BookSample:
    """A category's name, and evenly spread samples of its right and wrong answers."""

    name: str
    size: int  # of the whole book, with those that it includes
    right: list[Answer]
    wrong: list[str]
    encoded_right: list[str]  # the few that are encoded
    encoded_wrong: list[str]
    unsaid: frozenset[str]  # right, but never to be shown
    broader: Category | None  # the built-in category that the name narrows

    @classmethod
    def of(cls, category: Category) -> "BookSample":
        own = list(category.book.right)
        books = [other.book for other in builtin.included(category)]
        more = [answer for book in books for answer in book.right]
        unsaid = frozenset(each.name for book in (category.book, *books) for each in book.unsaid)
        right = spread(own, _MOST_READ)
        right += spread(more, _MOST_READ - len(right))
        right = [answer for answer in right if spelling.key(answer.name)]
        wrong = [text for text in spread(category.book.wrong, 200) if spelling.key(text)]
        names = [answer.name for answer in right]
        some_right, some_wrong = map(_affordable, (names, wrong), _MOST_ENCODED, _MOST_LETTERS)
        size, broader = len(own) + len(more), broader_than(category.name)
        name = category.name if category.built_in else _singular(category.name)
        return cls(name, size, right, wrong, some_right, some_wrong, unsaid, broader)

    @property
    def subjects(self) -> list[list[str]]:
        return subjects(self.name)

    @property
    def texts(self) -> list[str]:
        """What to encode: the name in five wordings, then right and wrong answers."""
        subject, words = subject_text(self.name), self.subjects[-1]
        at = head_of(words)
        narrowing = " ".join(words[:at] + words[at + 2 :]) or subject  # "china" for City in China
        names = [self.name, subject, f"list of famous {subject} names", words[at], narrowing]
        return [plain(text) for text in (*names, *self.encoded_right, *self.encoded_wrong)]
