"""The judge's instant layers: rulings, rules, the answer book and typos."""

import unicodedata
from functools import lru_cache

from trainer.decks import spelling
from trainer.decks.category import Category
from trainer.judge.index import BookIndex, Entry
from trainer.judge.rulings import Rulings
from trainer.judge.verdict import Layer, Verdict
from trainer.judge.wordplay import by_rule

LONGEST_ANSWER = 100


@lru_cache(maxsize=32)  # more than a table holds, and few enough to keep memory flat
def index_of(category: Category) -> BookIndex:
    return BookIndex(category)


def is_readable(answer: str) -> bool:
    return (
        len(answer) <= LONGEST_ANSWER
        and all(c == "\t" or unicodedata.category(c) not in ("Cc", "Cs", "So") for c in answer)
        and bool(spelling.key(answer))
    )


def judge_instantly(
    category: Category, answer: str, rulings: Rulings | None = None
) -> Verdict | None:
    """The verdict of the first layer that knows, or None if only the model can say."""
    answer = answer.strip()
    if not is_readable(answer):
        return Verdict(False, "rule", reason="unreadable")
    index = index_of(category)
    if rulings and (ruling := rulings.find(category.key, answer)):
        return _ruled(ruling.accepted, ruling.answer, index)
    verdict = by_rule(category.rule, answer, index) if category.rule else None
    verdict = verdict or _by_book(category, answer, index)
    # A ruling against an answer also holds for its aliases and typos.
    if rulings and verdict and verdict.understood_as:
        ruling = rulings.find(category.key, verdict.understood_as)
        if ruling and not ruling.accepted:
            return Verdict(False, "ruling")
    return verdict


def _ruled(accepted: bool, answer: str, index: BookIndex) -> Verdict:
    if not accepted:
        return Verdict(False, "ruling")
    listed = index.find(answer)
    return _listed(Entry(listed, True), "ruling") if listed else Verdict(True, "ruling", answer)


def _by_book(category: Category, answer: str, index: BookIndex) -> Verdict | None:
    if index.is_own_name(answer):
        return Verdict(False, "book", reason="category")
    if entry := index.look_up(answer):
        return _listed(entry, "book")
    words = spelling.words(answer)
    if entry := index.find_typo(words):
        return _listed(entry, "typo")
    if len(words) == 1 and words[0].isascii() and (len(words[0]) == 1 or words[0] in _FILLERS):
        return Verdict(False, "book", reason="unlisted")
    return Verdict(False, "book", reason="unlisted") if category.book.complete else None


_FILLERS = spelling.ARTICLES | {"um", "uh", "idk", "pass", "dunno"}


def _listed(entry: Entry, by: Layer) -> Verdict:
    if not entry.right:
        return Verdict(False, by, reason="wrong")
    return Verdict(True, by, entry.answer.name, aliases=entry.answer.aliases)
