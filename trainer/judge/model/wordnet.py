"""WordNet's nouns: what each can mean, and what kind of thing each meaning is.

nouns.tsv gives a noun's meanings, commonest first. Line N of meanings.tsv is meaning N: the kinds
just above it and, if it is a kind itself, how many meanings lie below it, and its name.
"""

from functools import cache, lru_cache

from trainer.decks import spelling
from trainer.folders import bundled
from trainer.judge.lexicon import SortedFile


@cache
def noun_file() -> SortedFile:
    return SortedFile(bundled("data") / "lexicon" / "nouns.tsv")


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
