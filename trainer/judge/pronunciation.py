"""Rhymes and syllables.

pronunciations.tsv gives a word's syllable counts and its rhymes, one for each way of saying it.
A rhyme is a number that words share if they sound alike from a stressed vowel on.
"""

import re
from functools import cache

from trainer.folders import bundled
from trainer.judge.lexicon import SortedFile


@cache
def _table() -> SortedFile:
    return SortedFile(bundled("data") / "lexicon" / "pronunciations.tsv")


def is_known(word: str) -> bool:
    return _table().get(word) is not None


def _rhymes(word: str) -> set[str]:
    """A word that the table lacks goes by the longest word that it ends in."""
    for start in range(max(1, len(word) - 2)):
        if entry := _table().get(word[start:]):
            return set(entry.partition("\t")[2].split())
    return set()


def _rhyme(one: str, other: str) -> bool:
    return one != other and not _rhymes(one).isdisjoint(_rhymes(other))


def _syllables(word: str) -> set[int]:
    """Each count that is in use. A word that the table lacks goes by its runs of vowels."""
    if entry := _table().get(word):
        return set(map(int, entry.partition("\t")[0].split()))
    sounded = re.sub(r"(?<=[^aeiouyl])e$|(?<=[^aeiouytd])ed$", "", word)
    return {max(1, len(re.findall("[aeiouy]+", sounded)))}


def fits(rule: str, word: str) -> bool:
    """Whether `word` passes a rule such as "rhymes cat" or "syllables 2"."""
    kind, detail = rule.split()
    return _rhyme(word, detail) if kind == "rhymes" else int(detail) in _syllables(word)
