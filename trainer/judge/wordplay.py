"""Categories decided by rule. docs/decks.md lists the rules that a deck can declare."""

import re

from trainer.decks import spelling
from trainer.judge import lexicon, pronunciation
from trainer.judge.index import BookIndex
from trainer.judge.model import wordnet
from trainer.judge.numbers import is_number, is_roman, number_fits, read_number
from trainer.judge.verdict import Verdict

_REFUSED = Verdict(False, "rule")
_NOT_A_WORD = Verdict(False, "rule", reason="not_a_word")
_PARTS_OF_SPEECH = {
    "noun": "nN",
    "plural noun": "p",
    "verb": "v",
    "past tense": "d",
    "adjective": "a",
    "adverb": "r",
}
_PARTICLES = ("up", "down", "in", "out", "on", "off", "over", "away", "back", "around", "through")
_AROUND_A_NUMBER = re.compile(r"^(the )?(number|year) |^a\.?d\.? | ?(a\.?d|b\.?c|b?ce)\.?$", re.I)


def by_rule(rule: str, answer: str, index: BookIndex) -> Verdict | None:
    """The rule's verdict, or None where it only narrows what the later layers may accept."""
    kind, _, detail = rule.partition(" ")
    words = spelling.words(answer)
    if kind == "spelled":
        return None if re.search(detail, "".join(words)) else _REFUSED
    if kind == "palindrome":
        return _palindrome(answer, index)
    if kind == "word":
        return _word(detail, words, index)
    if kind == "number":
        return _number(detail, answer, index)
    # The lexicon knows senses that no table would allow, so the book comes first.
    if listed := index.spelled_exactly(answer):
        return listed.verdict("rule", answer)
    if rule == "roman numeral":
        return Verdict(True, "rule", answer.upper()) if is_roman("".join(words)) else _REFUSED
    if rule in _PARTS_OF_SPEECH:
        return _part_of_speech(rule, answer, index)
    if kind in ("rhymes", "syllables"):
        return _by_sound(rule, words, index)
    raise ValueError(f"unknown rule: {rule}")


def _number(test: str, answer: str, index: BookIndex) -> Verdict:
    text = _AROUND_A_NUMBER.sub("", answer)
    number = read_number(text, in_parts=True)
    if number is not None:
        return Verdict(True, "rule", str(number)) if number_fits(test, number) else _REFUSED
    if test == "any" and is_number(text):
        return Verdict(True, "rule", answer)
    # Signs matter in a number, and a key drops them: 1.3 is not the listed 13.
    listed = index.spelled_exactly(answer) if not spelling.key(answer).isdigit() else None
    return listed.verdict("rule", answer) if listed else _REFUSED


def _palindrome(answer: str, index: BookIndex) -> Verdict:
    # Articles count here, so "a Toyota" is tried whole before "a kayak" is tried bare.
    for letters in ("".join(map(spelling.key, answer.split())), spelling.key(answer)):
        if letters == letters[::-1] and len(set(letters)) > 1:
            if (listed := index.look_up(answer)) and listed.right:
                return listed.verdict("rule", answer)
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


def _part_of_speech(rule: str, answer: str, index: BookIndex) -> Verdict:
    def fits(word: str) -> bool:
        entry = lexicon.look_up(word)
        kinds = entry.kinds if entry else ""
        is_participle = entry and ("v" in kinds or not kinds) and word.endswith(("ed", "ing"))
        if rule == "adjective" and is_participle and len(word) > 5:
            return True  # it describes: "enlisted", "nuanced"
        return any(kind in kinds for kind in _PARTS_OF_SPEECH[rule])

    words = spelling.words(answer)
    if rule == "verb" and len(words) > 1 and words[0] == "to":
        words = words[1:]
    key = "".join(words)
    if rule.endswith("noun"):  # "ice cream", "fire trucks"
        is_phrase = bool(wordnet.meanings(key)) and (rule == "noun" or fits(words[-1]))
    elif rule == "adjective":  # "low-carb", "mind-blowing"
        is_phrase = "-" in answer and any(map(fits, words))
    else:  # "gave up"
        is_phrase = rule in ("verb", "past tense") and fits(words[0]) and words[-1] in _PARTICLES
    if (len(key) > 1 and fits(key)) or (len(words) > 1 and is_phrase):
        return Verdict(True, "rule", " ".join(words))
    return _REFUSED if lexicon.look_up(key) else _as_typo(words, index)


def _by_sound(rule: str, words: list[str], index: BookIndex) -> Verdict:
    key = "".join(words)
    is_phrase = len(words) > 1 and all(map(lexicon.look_up, words))
    if rule.startswith("rhymes") and is_phrase:  # "top hat"
        key = words[-1]
    elif not lexicon.look_up(key):
        return _as_typo(words, index)
    return Verdict(True, "rule", " ".join(words)) if pronunciation.fits(rule, key) else _REFUSED


def _as_typo(words: list[str], index: BookIndex) -> Verdict:
    meant = index.find_typo(words)
    return meant.verdict("typo", " ".join(words)) if meant and meant.right else _NOT_A_WORD
