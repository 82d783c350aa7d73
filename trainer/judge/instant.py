"""The judge's instant layers: rulings, rules, the answer book and typos."""

import unicodedata
from functools import lru_cache

from trainer.decks import spelling
from trainer.decks.category import Category
from trainer.judge import non_answers
from trainer.judge.index import BookIndex
from trainer.judge.rewording import is_emoji, reworded, sign_names
from trainer.judge.rulings import Rulings
from trainer.judge.verdict import Verdict
from trainer.judge.wordplay import by_rule

LONGEST_ANSWER = 100
_UNREADABLE = Verdict(False, "rule", reason="unreadable")
_UNLISTED = Verdict(False, "book", reason="unlisted")
_OWN_NAME = Verdict(False, "book", reason="category")


@lru_cache(maxsize=16)  # more than a table holds, and few enough to keep memory flat
def index_of(category: Category) -> BookIndex:
    return BookIndex(category)


def is_readable(answer: str) -> bool:
    """Whether a book could list it: it has words or signs, and no control characters."""
    return (
        len(answer) <= LONGEST_ANSWER
        and all(c == "\t" or unicodedata.category(c) not in ("Cc", "Cs") for c in answer)
        and bool(spelling.forms(answer))
    )


def judge_instantly(
    category: Category, answer: str, rulings: Rulings | None = None
) -> Verdict | None:
    """The verdict of the first layer that knows, or None if only the model can say."""
    answer = answer.strip()
    index = index_of(category)
    if rulings and (ruling := rulings.find(category.key, answer)):
        return _ruled(ruling.accepted, ruling.answer, index)
    if not is_readable(answer):
        return _UNREADABLE
    if spelling.key(answer):
        verdict = by_rule(category.rule, answer, index) if category.rule else None
        verdict = verdict or _by_book(category, answer, index)
    else:
        verdict = _by_sign(answer, index)
    # A ruling against an answer also holds for its aliases and typos.
    if rulings and verdict and verdict.understood_as:
        listed = index.find(verdict.aliases[0]) if verdict.aliases else None  # it may be unsaid
        ruling = rulings.find(category.key, listed.name if listed else verdict.understood_as)
        if ruling and not ruling.accepted:
            return Verdict(False, "ruling")
    return verdict


def _ruled(accepted: bool, answer: str, index: BookIndex) -> Verdict:
    if not accepted:
        return Verdict(False, "ruling")
    if (entry := index.look_up(answer)) and entry.right:
        return entry.verdict("ruling", answer)
    return Verdict(True, "ruling", answer)


def _by_sign(answer: str, index: BookIndex) -> Verdict:
    for text in (answer, *sign_names(answer)):
        if (entry := index.look_up(text)) and entry.right:
            return entry.verdict("book", answer)
    if "emoji" in index.nouns and is_emoji(answer):
        return Verdict(True, "rule", answer)
    return _UNREADABLE


def _by_book(category: Category, answer: str, index: BookIndex) -> Verdict | None:
    if index.is_own_name(answer):
        return _OWN_NAME
    if entry := index.look_up(answer):
        return entry.verdict("book", answer)
    words = spelling.words(answer)
    if non_answers.says_name_back(words, index):
        return _OWN_NAME
    if non_answers.is_shrug(words) or non_answers.is_evasive(words, index):
        return _UNLISTED
    if entry := reworded(answer, index, category.book.complete):
        return entry.verdict("book", answer)
    key = "".join(words)
    if index.is_bent_name(key) or non_answers.is_past_the_last(words, index):
        return _UNLISTED
    if entry := index.find_typo(words):
        return entry.verdict("typo", answer)
    # A built-in book lists its letters. In a player's own Blood Type, "o" may well be right.
    is_stray_key = category.built_in and len(key) == 1 and key.isascii()
    return _UNLISTED if category.book.complete or is_stray_key else None
