"""Every built-in book at once: which of them list an answer, as right or as wrong."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from string import ascii_lowercase

import numpy as np

from trainer.decks import spelling
from trainer.decks.category import Book, Category
from trainer.folders import bundled
from trainer.judge.model import array_cache
from trainer.judge.model.array_cache import Arrays

_KEY_BYTES = 24  # a longer key is cut, and still tells its answer from nearly every other
_SIGNS = 28  # a gap, a to z, and anything else


def is_about_meaning(category: Category) -> bool:
    """False for wordplay, whose answers have nothing in common that a model could learn."""
    return not category.rule


def _triples(text: bytes) -> np.ndarray:
    """Each run of three letters in `text`, as one number."""
    codes = np.frombuffer(b"  " + text + b" ", np.uint8).astype(np.int32)
    signs = np.where((codes > 96) & (codes < 123), codes - 96, np.where(codes == 32, 0, 27))
    return np.asarray((signs[:-2] * _SIGNS + signs[1:-1]) * _SIGNS + signs[2:])


def _slips(key: str) -> Iterator[str]:
    for at in range(1, len(key) + 1):
        before, after = key[:at], key[at:]
        yield before + after[1:]
        yield before + after[1:2] + after[:1] + after[2:]
        for letter in ascii_lowercase:
            yield before + letter + after
            yield before + letter + after[1:]


def _table(keys: Sequence[str], categories: Mapping[str, Category]) -> Arrays:
    """Every answer's key, sorted, beside the book that lists it."""
    answers, listings, sizes = [], [], []
    for place, key in enumerate(keys):
        # A book may have gone since training. `.book` would keep them all in memory.
        book = categories[key].read_book() if key in categories else Book()
        right = (text for answer in book.right for text in answer.spellings)
        for texts, listing in ((right, place), (book.wrong, ~place)):
            answers.append(_packed(set(map(spelling.key, texts))))
            listings.append(np.full(len(answers[-1]), listing, np.int16))
        sizes.append(len(book.right))
    counts = sum(np.bincount(_triples(b"  ".join(each)), minlength=_SIGNS**3) for each in answers)
    odds = np.reshape(counts, (-1, _SIGNS)) + 0.1
    every = np.concatenate(answers)
    order = np.argsort(every, kind="stable")
    return {
        "answers": every[order],
        "listings": np.concatenate(listings)[order],
        "sizes": np.array(sizes, np.float32),
        "surprise": -np.log(odds / odds.sum(1, keepdims=True)).ravel(),
    }


def _packed(keys: Iterable[str]) -> np.ndarray:
    return np.array([key.encode(errors="replace") for key in keys], f"S{_KEY_BYTES}")


def _forms(key: str) -> tuple[str, ...]:
    return (key, key + "s", *spelling.singulars(key))


class Listings:
    """Which books list an answer: each as its place in `keys`, or `~place` if as wrong."""

    def __init__(
        self, keys: Sequence[str], categories: Mapping[str, Category], cache: Path | None = None
    ) -> None:
        self._places = {key: place for place, key in enumerate(keys)}
        self._categories = categories
        self._including = [category for category in categories.values() if category.includes]
        stamp = array_cache.stamp_of((bundled("data") / "decks").glob("*/*.txt"), *keys)
        path = cache and cache / "listings.npz"
        table = array_cache.cached(path, stamp, lambda: _table(keys, categories))
        self._answers, self._listings = table["answers"], table["listings"]
        self.sizes, self._surprise = table["sizes"], table["surprise"]

    def places(self, categories: Iterable[Category]) -> list[int]:
        return [self._places[each.key] for each in categories if each.key in self._places]

    def containing(self, key: str) -> list[int]:
        """The books that list all of a category's answers: its own, and those that include it."""
        found = [self._categories[key]] if key in self._categories else []
        for each in found:
            found += [c for c in self._including if each.name in c.includes and c not in found]
        return self.places(found)

    def _find(self, keys: Iterable[str]) -> list[int]:
        wanted = _packed(keys)
        starts = self._answers.searchsorted(wanted)
        found = self._answers[np.minimum(starts, len(self._answers) - 1)] == wanted
        ends = self._answers.searchsorted(wanted[found], "right")
        spans = zip(starts[found].tolist(), ends.tolist(), strict=True)
        return [each for start, end in spans for each in self._listings[start:end].tolist()]

    def listings(self, key: str) -> tuple[int, ...]:
        return tuple(set(self._find(_forms(key))))

    def listings_of_all(self, texts: Iterable[str]) -> list[int]:
        """A book stands once for each of `texts` that it lists."""
        return self._find(form for text in texts for form in _forms(spelling.key(text)))

    def listings_if_misspelled(self, key: str) -> tuple[int, ...]:
        """The listings of whatever is one slip of the finger away."""
        return tuple(set(self._find(_slips(key)))) if 5 <= len(key) <= 14 else ()

    def surprise(self, key: str) -> tuple[float, float]:
        """How unlike any answer's these letters are, on average and at worst."""
        each = self._surprise[_triples(key.encode("ascii", "replace"))]
        return float(each.mean()), float(each.max())
