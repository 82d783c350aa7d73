"""Which words are real, from a sorted file that is searched in place so that nothing loads."""

import mmap
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from trainer.folders import bundled

COMMON = 50  # SCOWL's size for an ordinary spelling dictionary


class SortedFile:
    """Lines of `key<TAB>value`, in byte order of their keys."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            self._lines = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._whole: dict[str, str] | None = None

    def read_whole(self) -> None:
        """Trade memory for speed, as training does with its millions of look-ups."""
        lines = self._lines[:].decode().splitlines()
        self._whole = dict(line.split("\t", 1) for line in lines)

    def get(self, key: str) -> str | None:
        if self._whole is not None:
            return self._whole.get(key)
        wanted, lines = key.encode(errors="replace"), self._lines
        low, high = 0, len(lines)
        while low < high:
            start = lines.rfind(b"\n", 0, (low + high) // 2) + 1
            end = lines.find(b"\n", start)
            found, _, value = lines[start:end].partition(b"\t")
            if found == wanted:
                return value.decode().rstrip("\r")
            if found < wanted:
                low = end + 1
            else:
                high = start
        return None


class Word(NamedTuple):
    """What the lexicon has on one word."""

    rarity: int  # the smallest SCOWL size that has it: 10 is commonest, 70 rarest
    kinds: str  # N: only a name, n: noun, p: plural, v: verb, d: past, a: adjective, r: adverb


@cache
def word_file() -> SortedFile:
    return SortedFile(bundled("data") / "lexicon" / "words.tsv")


@lru_cache(maxsize=256)  # one answer is looked up by several layers
def look_up(word: str) -> Word | None:
    entry = word_file().get(word)
    return None if entry is None else Word(int(entry[:2]), entry[2:])


def is_common(word: str) -> bool:
    entry = look_up(word)
    return entry is not None and entry.rarity <= COMMON


def is_ordinary(word: str) -> bool:
    """Whether it is a common word, and not only a name."""
    entry = look_up(word)
    return entry is not None and entry.rarity <= COMMON and "N" not in entry.kinds
