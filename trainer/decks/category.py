"""A category and its answer book."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

OWN_THEME = "Your Own"


class Answer(NamedTuple):
    """A right answer, and the other ways to say it."""

    name: str
    aliases: tuple[str, ...] = ()

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)


@dataclass(frozen=True)
class Book:
    """Answers, commonest first. docs/decks.md explains each field."""

    answers: tuple[Answer, ...] = ()
    unsaid: tuple[Answer, ...] = ()  # accepted, but bots and hints keep quiet about them
    wrong: tuple[str, ...] = ()
    optional: frozenset[str] = frozenset()
    people: bool = False
    complete: bool = False

    @property
    def right(self) -> tuple[Answer, ...]:
        return self.answers + self.unsaid


@dataclass(frozen=True, eq=False)
class Category:
    """What a card asks for."""

    key: str  # names the category in the history, so it never changes
    name: str
    theme: str = OWN_THEME
    hard: int = 3  # 1 to 5
    rule: str = ""
    also: tuple[str, ...] = ()
    includes: tuple[str, ...] = ()  # names of built-in categories whose answers all count here
    built_in: bool = False
    # Reading every book would hold up the first frame, so each is read when first needed.
    read_book: Callable[[], Book] = field(default=Book, repr=False)
    go_to: tuple[str, ...] = ()  # short answers to teach, where the book's own order would not do

    @cached_property
    def book(self) -> Book:
        return self.read_book()

    @property
    def is_decided_by_rule(self) -> bool:
        """A `spelled` rule only narrows what the book and the model may accept."""
        return bool(self.rule) and not self.rule.startswith("spelled")

    @property
    def is_answerable(self) -> bool:
        """False for "US State That Begins with B". No built-in book is read to find out."""
        return self.built_in or bool(self.book.right) or not self.book.complete

    def close_book(self) -> None:
        """Free the book's memory until it is next needed."""
        vars(self).pop("book", None)

    def hints(self, count: int = 3) -> list[str]:
        """Short answers that people really say, the best to learn first."""
        common = [a for a in self.book.answers[:10] if not any(_names(a, g) for g in self.go_to)]
        ranked = sorted(common, key=lambda answer: common.index(answer) + _effort(answer.name))
        return [*self.go_to, *(answer.name for answer in ranked)][:count]


def is_abbreviation(text: str) -> bool:
    return text.isupper() or any(map(str.isdigit, text))


def _effort(text: str) -> float:
    """In places down a book's list. An abbreviation looks short, but is spelled out aloud."""
    return 1.5 * len(text) + 12 * is_abbreviation(text)


def _names(answer: Answer, short: str) -> bool:
    return any(f" {short} ".casefold() in f" {each} ".casefold() for each in answer.spellings)


@dataclass(frozen=True)
class Deck:
    """A named set of categories."""

    name: str
    categories: tuple[Category, ...]

    @property
    def answer_count(self) -> int:
        return sum(len(category.book.right) for category in self.categories)
