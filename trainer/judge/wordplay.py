"""Categories decided by rule. docs/decks.md lists the rules that a deck can declare."""

import re
from collections.abc import Callable
from math import isqrt

from trainer.decks import spelling
from trainer.judge import lexicon
from trainer.judge.index import BookIndex
from trainer.judge.numbers import is_prime, read_number
from trainer.judge.verdict import Verdict

_REFUSED = Verdict(False, "rule")
_NOT_A_WORD = Verdict(False, "rule", reason="not_a_word")
_NUMBERS: dict[str, Callable[[int], bool]] = {
    "prime": is_prime,
    "even": lambda number: number % 2 == 0,
    "odd": lambda number: number % 2 == 1,
    "square": lambda number: number >= 0 and isqrt(number) ** 2 == number,
}


def by_rule(rule: str, answer: str, index: BookIndex) -> Verdict | None:
    """The rule's verdict, or None where it only narrows what the later layers may accept."""
    kind, _, detail = rule.partition(" ")
    if kind == "number":
        return _number(detail, answer)
    words = spelling.words(answer)
    if kind == "spelled":
        return None if re.search(detail, "".join(words)) else _REFUSED
    if kind == "palindrome":
        return _palindrome(answer, index)
    if kind == "word":
        return _word(detail, words, index)
    if kind in ("verb", "adjective"):
        return _part_of_speech(kind, words, index)
    raise ValueError(f"unknown rule: {rule}")


def _number(test: str, answer: str) -> Verdict:
    number = read_number(answer)
    if number is None:
        return _REFUSED
    fits = number % int(test.split()[-1]) == 0 if "multiple" in test else _NUMBERS[test](number)
    return Verdict(True, "rule", str(number)) if fits else _REFUSED


def _palindrome(answer: str, index: BookIndex) -> Verdict:
    # Articles count here, so "a Toyota" is tried whole before "a kayak" is tried bare.
    for letters in ("".join(map(spelling.key, answer.split())), spelling.key(answer)):
        if letters == letters[::-1] and len(set(letters)) > 1:
            if listed := index.find(answer):
                return Verdict(True, "rule", listed.name)
            if letters.isdigit() or lexicon.look_up(letters) or _is_phrase(spelling.words(answer)):
                return Verdict(True, "rule", answer)
            return _NOT_A_WORD
    return _REFUSED


def _is_phrase(words: list[str]) -> bool:
    return all(map(lexicon.is_common, words)) and max(map(len, words)) > 2


def _word(pattern: str, words: list[str], index: BookIndex) -> Verdict:
    word = "".join(words)
    if not re.search(pattern, word):
        return _REFUSED
    if (len(word) > 1 and lexicon.look_up(word)) or index.lists_exactly(word):
        return Verdict(True, "rule", word)
    return _as_typo(words, index)


def _part_of_speech(kind: str, words: list[str], index: BookIndex) -> Verdict:
    word = "".join(words[1:] if len(words) > 1 and words[0] == "to" else words)
    entry = lexicon.look_up(word)
    if index.lists_exactly(word) or (entry and kind[0] in entry.kinds):
        return Verdict(True, "rule", word)
    return _REFUSED if entry else _as_typo(words, index)


def _as_typo(words: list[str], index: BookIndex) -> Verdict:
    meant = index.find_typo(words)
    return Verdict(True, "typo", meant.answer.name) if meant and meant.right else _NOT_A_WORD
