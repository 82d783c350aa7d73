"""The books to offer for a name that links to none."""

from collections import Counter
from functools import cache
from math import log

from trainer.decks import builtin
from trainer.decks.category import Category
from trainer.decks.category_names import phrase, stems
from trainer.decks.linking import misspelled

_COMMON = 12  # categories with a word in their names


def nearest(name: str, most: int = 3) -> list[Category]:
    """Built-in categories whose books might do for `name`, likeliest first. Only ever an offer."""
    wanted = _weighed(name)
    counts = _categories_with_word()
    scores: dict[Category, float] = {}
    for category, words, trust in _name_words():
        shared = wanted.keys() & words.keys()
        # "Juice Brand" may mean Brand, but not Car Brand.
        if shared and (shared == words.keys() or min(counts[word] for word in shared) < _COMMON):
            weight = sum(wanted[word] + words[word] for word in shared)
            score = trust * weight / (sum(wanted.values()) + sum(words.values()))
            scores[category] = max(score, scores.get(category, 0.0))
    least = max(0.5, 0.85 * max(scores.values(), default=0.0))
    close = sorted((c for c in scores if scores[c] > least), key=lambda c: -scores[c])
    return list(dict.fromkeys(filter(None, [misspelled(name), *close])))[:most]


def _weighed(name: str) -> dict[str, float]:
    """A word that many categories have, such as "brand", says little about any."""
    counts, everything = _categories_with_word(), len(builtin.categories())
    words = stems(phrase(name))
    return {word: weight * log(everything / (counts[word] + 1)) for word, weight in words.items()}


@cache
def _categories_with_word() -> Counter[str]:
    return Counter(
        word
        for category in builtin.categories().values()
        for word in {w for name in (category.name, *category.also) for w in stems(phrase(name))}
    )


@cache
def _name_words() -> list[tuple[Category, dict[str, float], float]]:
    """Another name counts for less: Pet Name is also Cat Name, but no book for Cartoon Cat."""
    return [
        (category, _weighed(name), 1.0 if name == category.name else 0.8)
        for category in builtin.categories().values()
        for name in (category.name, *category.also)
    ]
