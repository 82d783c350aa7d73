"""Rebuild data/lexicon/nouns.tsv, meanings.tsv and definitions.tsv.

python -m trainer.judge.model.build_wordnet WORDNET_DIR
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from trainer.decks import spelling
from trainer.folders import bundled
from trainer.judge.model.wordnet import stems

_MOST_MEANINGS = 6  # a word's later meanings are too rare for a player to have in mind


def _rows(path: Path) -> Iterator[list[str]]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):  # the licence is indented
            yield line.partition(" | ")[0].split()


def _words(text: str) -> frozenset[str]:
    return stems(spelling.words(text.replace("_", " ").replace("(a)", "")))


def _linked(row: list[str], *signs: str) -> list[str]:
    """The noun meanings that a row points to with one of `signs`."""
    return [row[at + 1] for at, field in enumerate(row) if field in signs and row[at + 2] == "n"]


def _definitions(wordnet: Path) -> dict[str, frozenset[str]]:
    """Each meaning's definition, with the names of its field and of all that it is a part of."""
    rows = {row[0]: row for row in _rows(wordnet / "data.noun")}
    # So that what is Italian is in Italy, and the other way round.
    adjectives: dict[str, set[str]] = defaultdict(set)
    nouns: dict[str, set[str]] = defaultdict(set)
    for row in _rows(wordnet / "data.adj"):
        for noun in _linked(row, "\\")[:1]:
            if (row[4] + rows[noun][4]).isalpha() and row[4].istitle():
                adjectives[noun] |= _words(row[4])
                for word in _words(row[4]):
                    nouns[word] |= _words(rows[noun][4])

    @cache
    def wholes(meaning: str, depth: int = 4) -> frozenset[str]:
        found = _linked(rows[meaning], "#p", ";c", ";r") if depth else []
        names = (_words(rows[each][4]) | adjectives[each] for each in found)
        return frozenset().union(*names, *(wholes(each, depth - 1) for each in found))

    found = {}
    for line in (wordnet / "data.noun").read_text(encoding="utf-8").splitlines():
        if (meaning := line[:8]) in rows:
            words = _words(line.partition(" | ")[2].partition('"')[0])  # without its examples
            part = {"part"} if _linked(rows[meaning], "#p") else set()
            found[meaning] = words.union(wholes(meaning), part, *(nouns[word] for word in words))
    return found


def _sorted_lines(values: dict[str, str]) -> str:
    return "".join(f"{key}\t{values[key]}\n" for key in sorted(values, key=str.encode))


def _usual(noun: str, meanings: list[str]) -> list[str]:
    """A letter has no usual meaning, so it keeps them all."""
    return meanings if len(noun) == 1 else meanings[:_MOST_MEANINGS]


def build(wordnet: Path) -> dict[str, str]:
    """The text of each file. Meanings are numbered from the broadest to the narrowest."""
    names: dict[str, str] = {}
    parents: dict[str, list[str]] = {}
    for row in _rows(wordnet / "data.noun"):
        names[row[0]] = row[4].replace("_", " ").lower()
        parents[row[0]] = _linked(row, "@", "@i")

    @cache
    def above(meaning: str) -> frozenset[str]:
        return frozenset(parents[meaning]).union(*map(above, parents[meaning]))

    below = Counter(kind for meaning in names for kind in above(meaning))
    order = sorted(names, key=lambda meaning: (-below[meaning], meaning))
    number = {meaning: str(place) for place, meaning in enumerate(order)}
    meanings = "".join(
        " ".join(number[parent] for parent in parents[meaning])
        + (f"\t{below[meaning]}\t{names[meaning]}\n" if below[meaning] else "\n")
        for meaning in order
    )

    nouns: dict[str, list[str]] = {}
    for row in _rows(wordnet / "index.noun"):
        nouns.setdefault(spelling.key(row[0]), []).extend(row[-int(row[2]) :])
    for plural, singular, *_ in _rows(wordnet / "noun.exc"):
        nouns.setdefault(spelling.key(plural), nouns.get(spelling.key(singular), []))
    numbered = {
        noun: " ".join(number[meaning] for meaning in _usual(noun, found))
        for noun, found in nouns.items()
        if noun and found
    }

    definitions = _definitions(wordnet)
    counts = Counter(word for words in definitions.values() for word in words)
    lines = {word: str(count) for word, count in counts.items() if count > 1}
    lines |= {number[meaning]: " ".join(sorted(words)) for meaning, words in definitions.items()}
    return {
        "nouns.tsv": _sorted_lines(numbered),
        "meanings.tsv": meanings,
        "definitions.tsv": _sorted_lines(lines),
    }


if __name__ == "__main__":
    for name, text in build(Path(sys.argv[1])).items():
        (bundled("data") / "lexicon" / name).write_bytes(text.encode())
