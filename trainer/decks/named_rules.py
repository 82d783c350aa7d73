"""The wordplay rule that a category's name spells out, as "Ends in Y" does."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from trainer.judge import pronunciation
from trainer.judge.numbers import read_number

_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_COUNT = rf"(?P<count>[1-9][0-9]{{0,5}}|{'|'.join(_NUMBERS)})"
_MORE = "( plus| or more)?"
_ANY_WORD = re.compile(r"(name )?(an? |any ?)?(words?|things?|something)?")
_WHAT = r"(?P<what>.*?) ?(that |which )?\b"
_BEGINS = r"(begins?|beginning|starts?|starting)"
_ENDS = r"(ends?|ending)"
_WITH = r" (with|w|in|on)"
_HAS = r"(contains?|containing|includes?|has|have|with)"
_CLASSES = {"vowel": "[aeiou]", "consonant": "[b-df-hj-np-tv-z]"}
_ENDINGS = ("ing", "est", "ful", "ous", "ness", "less", "ment", "tion", "able")


class NamedRule(NamedTuple):
    """The rule that a name spells out."""

    rule: str
    subject: str = ""  # of a rule that only narrows: "animal" in "Animal That Ends in T"


def _letters(group: str) -> str:
    return rf"( the letters?| letter| an?(?= \w))? (?P<{group}>(?!and\b)[a-z]{{1,9}})"


# Compiled on first use, which most launches never reach.
_SHAPES = [
    (rf"{_WHAT}{_BEGINS} and {_ENDS}{_WITH} (the )?same letter", r"^(.).*\1$"),
    (rf"{_WHAT}{_BEGINS} and {_ENDS}{_WITH}{_letters('a')}", "^{a}.*{a}$"),
    (
        rf"{_WHAT}{_BEGINS}{_WITH}{_letters('a')} (and )?{_ENDS}{_WITH}{_letters('b')}",
        "^{a}.*{b}$",
    ),
    (rf"{_WHAT}{_BEGINS}{_WITH}{_letters('a')}", "^{a}"),
    (rf"{_WHAT}{_ENDS}{_WITH}{_letters('a')}", "{a}$"),
    (rf"{_WHAT}({_HAS} )?(a )?double letters?( words?)?", r"(.)\1"),
    (rf"{_WHAT}({_HAS} )?(a )?double (?P<a>[a-z])( words?)?", "{a}{a}"),
    (rf"{_WHAT}(without|{_HAS} no)( the letter| an?(?= \w))? (?P<a>[a-z])", "^[^{a}]+$"),
    (rf"{_WHAT}{_HAS}{_letters('inside')}( in it)?", "{inside}"),
    (r"(?P<what>)(letter )?(?P<a>[b-z]) words?", "^{a}"),
]
_LENGTHS = [
    re.compile(rf"(an? )?{_COUNT}{_MORE} letters?{_MORE}( long| (?P<what>.+))?"),
    re.compile(rf"{_WHAT}(with|of|has|have)( at least)? {_COUNT}{_MORE} letters?{_MORE}"),
]
_ANY_RULE = re.compile(  # spares most names the slower patterns
    r"begin|start|end|letter|double|with|contain|includ|has|have|word|multiple|divisible|odd"
    r"|rhym|syllab|number",
    re.IGNORECASE,
)
_MULTIPLE = re.compile(rf"(an? )?(multiples? of|(numbers? )?divisible by) {_COUNT}")
_DIGITS = re.compile(rf"(an? )?{_COUNT} digit numbers?")
_RANGE = re.compile(r"(an? |any )?numbers? (between|from) (\w{1,9}) (and |to )?(\w{1,9})")
_RHYME = re.compile(rf"{_WHAT}(rhym(es?|ing))( words?)? (with|w|for)( the word)? (?P<word>[a-z]+)")
_SYLLABLES = [
    re.compile(rf"(an? )?{_COUNT} syllables?(?P<what>( words?)?)"),
    re.compile(rf"{_WHAT}(with|of|has|have) {_COUNT} syllables?"),
]


def named_rule(name: str) -> NamedRule | None:
    if not _ANY_RULE.search(name):
        return None
    spaced = re.sub(r"(?<=\w)['’](?=s\b)", "", name.casefold()).replace("+", " plus ")
    text = " ".join(re.findall(r"[^\W_]+", spaced.replace("&", " and ")))
    if match := _MULTIPLE.fullmatch(text):
        return NamedRule(f"number multiple of {_count(match)}")
    if re.fullmatch(r"(an )?odd numbers?", text):
        return NamedRule("number odd")
    if (match := _DIGITS.fullmatch(text)) and 1 < (digits := _count(match)) < 7:
        return NamedRule(f"number from {10 ** (digits - 1)} to {10**digits - 1}")
    if match := _RANGE.fullmatch(text):
        least, most = read_number(match[3]), read_number(match[5])
        if least is not None and most is not None and least < most:
            return NamedRule(f"number from {least} to {most}")
    if rule := _sound_rule(text):
        return NamedRule(rule)
    for what, pattern in _patterns(text, name):
        if _ANY_WORD.fullmatch(what):
            return NamedRule(f"word {pattern}")
        return NamedRule(f"spelled {pattern}", what)
    return None


def _sound_rule(text: str) -> str | None:
    for wording in (_RHYME, *_SYLLABLES):
        if (match := wording.fullmatch(text)) and _ANY_WORD.fullmatch(match["what"].strip()):
            if wording is not _RHYME:
                return f"syllables {_count(match)}"
            if pronunciation.is_known(match["word"]):
                return f"rhymes {match['word']}"
    return None


def _count(match: re.Match[str]) -> int:
    return int(match["count"]) if match["count"].isdigit() else _NUMBERS.index(match["count"]) + 1


def _patterns(text: str, name: str) -> Iterator[tuple[str, str]]:
    """Each reading of the name, as what it asks for and the pattern that its letters fit."""
    for wording in _LENGTHS:
        if (match := wording.fullmatch(text)) and 1 < _count(match) < 30:
            more = "," if re.search(r"\b(plus|or more|at least)\b", text) else ""
            yield match["what"] or "", f"^.{{{_count(match)}{more}}}$"
    for shape, pattern in _SHAPES:
        if match := re.fullmatch(shape, text):
            parts = match.groupdict()
            what = parts.pop("what")
            if all(_are_letters(part, what, name, at == "inside") for at, part in parts.items()):
                yield what, pattern.format_map({k: _CLASSES.get(v, v) for k, v in parts.items()})


def _are_letters(part: str, what: str, name: str, inside: bool) -> bool:
    """Whether `part` is meant as spelling. In "Contains Nuts" and "Ends in Tears" it is not."""
    if part in _CLASSES or re.search(rf"(the letters? |[-\"“'‘]){part}\b", name, re.IGNORECASE):
        return True
    in_capitals = not name.isupper() and re.search(rf"\b{part.upper()}\b", name) is not None
    if not _ANY_WORD.fullmatch(what):
        return len(part) == 1 or (not inside and (len(part) == 2 or in_capitals))
    if "word" in what and not inside:
        return len(part) <= 5
    return len(part) <= 2 or in_capitals or part in _ENDINGS
