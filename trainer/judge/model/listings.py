"""Every built-in book at once: which of them list an answer, as right or as wrong."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from string import ascii_lowercase

import numpy as np

from trainer.decks import spelling
from trainer.decks.category import Book, Category

_SIGNS = 28  # a gap, a to z, and anything else


def is_about_meaning(category: Category) -> bool:
    """False for wordplay, whose answers have nothing in common that a model could learn."""
    return not category.rule


def _triples(text: str) -> np.ndarray:
    """Each run of three letters in `text`, as one number."""
    codes = np.frombuffer(f"  {text} ".encode("ascii", "replace"), np.uint8).astype(np.int32)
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


class Listings:
    """Which books list an answer: each as its place in `keys`, or `~place` if as wrong."""

    def __init__(self, keys: Sequence[str], categories: Mapping[str, Category]) -> None:
        self._places = {key: place for place, key in enumerate(keys)}
        self._categories = categories
        self._including = [category for category in categories.values() if category.includes]
        self._listings: dict[str, tuple[int, ...]] = {}
        sizes = []
        for place, key in enumerate(keys):
            # A book may have gone since training. `.book` would keep them all in memory.
            book = categories[key].read_book() if key in categories else Book()
            self._add((text for answer in book.right for text in answer.spellings), place)
            self._add(book.wrong, ~place)
            sizes.append(len(book.right))
        self.sizes = np.array(sizes, np.float32)
        counts = np.bincount(_triples("  ".join(self._listings)), minlength=_SIGNS**3)
        odds = counts.reshape(-1, _SIGNS) + 0.1
        self._surprise = -np.log(odds / odds.sum(1, keepdims=True)).ravel()

    def _add(self, texts: Iterable[str], listing: int) -> None:
        alone = (listing,)  # shared, as most answers are in one book only
        for key in set(map(spelling.key, texts)):
            self._listings[key] = self._listings.get(key, ()) + alone

    def containing(self, key: str) -> list[int]:
        """The books that list all of a category's answers: its own, and those that include it."""
        found = [self._categories[key]] if key in self._categories else []
        for each in found:
            found += [c for c in self._including if each.name in c.includes and c not in found]
        return [self._places[each.key] for each in found if each.key in self._places]

    def listings(self, key: str) -> tuple[int, ...]:
        forms = (key, key + "s", *spelling.singulars(key))
        return tuple({listing for form in forms for listing in self._listings.get(form, ())})

    def listings_if_misspelled(self, key: str) -> tuple[int, ...]:
        """The listings of whatever is one slip of the finger away."""
        if not 5 <= len(key) <= 20:
            return ()
        meant = self._listings.keys() & _slips(key)
        return tuple({listing for each in meant for listing in self._listings[each]})

    def surprise(self, key: str) -> tuple[float, float]:
        """How unlike any answer's these letters are, on average and at worst."""
        each = self._surprise[_triples(key)]
        return float(each.mean()), float(each.max())
