from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.tables import CATEGORIES
from trainer.rules.cards import SYMBOLS, Card, Wild, categories_among, make_pack


def pack_of(cards, seed=0):
    pack = make_pack(CATEGORIES[: categories_among(cards)], cards, Random(seed))
    return [c for c in pack if isinstance(c, Card)], [c for c in pack if isinstance(c, Wild)]


def test_a_deck_is_92_category_cards_and_8_wilds():
    cards, wilds = pack_of(100)
    assert (len({card.category for card in cards}), len(wilds)) == (92, 8)


@given(st.integers())
def test_four_symbols_are_on_12_cards_and_four_on_11(seed):
    cards, _ = pack_of(100, seed)
    assert sorted(Counter(card.symbol for card in cards).values()) == [11] * 4 + [12] * 4


@given(st.integers())
def test_the_eight_wild_pairs_differ_and_each_symbol_is_on_two(seed):
    _, wilds = pack_of(100, seed)
    assert len({frozenset(wild.symbols) for wild in wilds}) == 8
    assert Counter(s for wild in wilds for s in wild.symbols) == dict.fromkeys(SYMBOLS, 2)


def test_symbols_are_dealt_to_categories_afresh_each_game():
    first, second = (dict(pack_of(100, seed)[0]) for seed in (1, 2))
    assert sum(first[category] != second[category] for category in first) > 60


@pytest.mark.parametrize(("size", "wild_count"), [(30, 2), (50, 4), (200, 16), (500, 40)])
def test_any_number_of_cards_keeps_the_same_proportions(size, wild_count):
    cards, wilds = pack_of(size)
    counts = Counter(card.symbol for card in cards).values()
    assert (len(cards) + len(wilds), len(wilds)) == (size, wild_count)
    assert len(counts) == 8 and max(counts) - min(counts) <= 1
