"""The cards, and making up a game's pack."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from trainer.decks.category import Category

SYMBOLS = ("plus", "waves", "diamond", "ring", "triangle", "dots", "bars", "heart")
USUAL_CARDS = 100
FEWEST_CARDS = 30


class Card(NamedTuple):
    """A category with a symbol."""

    category: Category
    symbol: str


class Wild(NamedTuple):
    """A card with two symbols and no category."""

    symbols: tuple[str, str]


def categories_among(cards: int) -> int:
    """How many of this many cards show a category: 92 in 100."""
    return cards - round(cards * 0.08)


def most_cards(categories: int) -> int:
    return categories + round(categories * 8 / 92)


def make_pack(categories: Sequence[Category], cards: int, rng: Random) -> list[Card | Wild]:
    """A shuffled pack: every category with a fresh symbol, and wilds to make up the number."""
    ring = rng.sample(SYMBOLS, len(SYMBOLS))
    dealt = rng.sample(categories, len(categories))
    pack: list[Card | Wild] = [Card(category, ring[i % 8]) for i, category in enumerate(dealt)]
    # Pairs of neighbors on a ring all differ and use each symbol twice. Going round it in
    # two passes keeps a short game's few wilds from sharing a symbol.
    starts = (0, 2, 4, 6, 1, 3, 5, 7)
    for i in range(cards - len(categories)):
        start = starts[i % 8]
        pack.append(Wild((ring[start], ring[(start + 1) % 8])))
    rng.shuffle(pack)
    return pack
