"""WordNet's nouns: what each can mean, and what kind of thing each meaning is.

nouns.tsv gives a noun's meanings, commonest first. Line N of meanings.tsv is meaning N: the kinds
just above it and, if it is a kind itself, how many meanings lie below it, and its name.
definitions.tsv gives the stems that define each meaning, and for each stem how many it defines.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from trainer.decks import spelling
from trainer.folders import bundled
from trainer.judge.lexicon import SortedFile

_SMALL_WORDS = re.compile(
    "and|any|are|being|but|can|especially|etc|for|from|has|have|having|his|into|its|not|often|one"
    "|other|some|something|such|that|the|their|things?|typically|used|usually|various|was|were"
    "|when|where|which|who|whose|with|your?"
)


@cache
def noun_file() -> SortedFile:
    return SortedFile(bundled("data") / "lexicon" / "nouns.tsv")


@cache
def definition_file() -> SortedFile:
    return SortedFile(bundled("data") / "lexicon" / "definitions.tsv")


@cache
def _lines() -> list[str]:
    return (bundled("data") / "lexicon" / "meanings.tsv").read_text(encoding="utf-8").splitlines()


def meanings(key: str) -> tuple[int, ...]:
    """What the noun with this key can mean, as typed or else as a plural."""
    found = [noun_file().get(form) or "" for form in (key, *spelling.singulars(key))]
    return tuple(map(int, " ".join(found).split()))


def parents(meaning: int) -> tuple[int, ...]:
    return tuple(map(int, _lines()[meaning].partition("\t")[0].split()))


@lru_cache(maxsize=4096)
def kinds(meaning: int) -> frozenset[int]:
    """Every kind above a meaning: a poodle is a dog, a canine, an animal and so on."""
    return frozenset(parents(meaning)).union(*map(kinds, parents(meaning)))


@lru_cache(maxsize=16384)
def breadth(meaning: int) -> int:
    """How many meanings this one covers, itself included."""
    fields = _lines()[meaning].split("\t")
    return 1 + int(fields[1]) if len(fields) > 1 else 1


def name(kind: int) -> str:
    """Only a meaning with others below it has one."""
    return _lines()[kind].split("\t")[2]


def kind_names(count: int) -> list[str]:
    """The names of the `count` broadest kinds, which are meanings 0, 1, 2 and so on."""
    return list(map(name, range(count)))


def stem(word: str) -> str:
    """One form for a word and its plural, though not always a word itself."""
    return word.removesuffix("s").removesuffix("e").replace("y", "i") if len(word) > 3 else word


def stems(words: Iterable[str]) -> frozenset[str]:
    """The words that say something, in the form that definitions are kept in."""
    telling = (word for word in words if len(word) > 2 and not _SMALL_WORDS.fullmatch(word))
    return frozenset(stem(word) for word in telling if word.isalpha())


@lru_cache(maxsize=1024)
def definition(meaning: int) -> frozenset[str]:
    return frozenset((definition_file().get(str(meaning)) or "").split())


def definitions_with(word: str) -> int:
    return int(definition_file().get(word) or 1)
