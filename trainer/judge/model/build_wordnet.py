"""Rebuild data/lexicon/nouns.tsv and meanings.tsv.

python -m trainer.judge.model.build_wordnet WORDNET_DIR
"""

import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from trainer.decks import spelling
from trainer.folders import bundled

_MOST_MEANINGS = 6  # a word's later meanings are too rare for a player to have in mind


def _rows(path: Path) -> Iterator[list[str]]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):  # the licence is indented
            yield line.partition(" | ")[0].split()


def _usual(noun: str, meanings: list[str]) -> list[str]:
    """A letter has no usual meaning, so it keeps them all."""
    return meanings if len(noun) == 1 else meanings[:_MOST_MEANINGS]


def build(wordnet: Path) -> tuple[str, str]:
    """The text of both files. Meanings are numbered from the broadest to the narrowest."""
    names: dict[str, str] = {}
    parents: dict[str, list[str]] = {}
    for row in _rows(wordnet / "data.noun"):
        names[row[0]] = row[4].replace("_", " ").lower()
        parents[row[0]] = [row[at + 1] for at, field in enumerate(row) if field in ("@", "@i")]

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
    return "".join(
        f"{noun}\t{' '.join(number[meaning] for meaning in _usual(noun, nouns[noun]))}\n"
        for noun in sorted(nouns, key=str.encode)
        if noun and nouns[noun]
    ), meanings


if __name__ == "__main__":
    for name, text in zip(("nouns.tsv", "meanings.tsv"), build(Path(sys.argv[1])), strict=True):
        (bundled("data") / "lexicon" / name).write_bytes(text.encode())
