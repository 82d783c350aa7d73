from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.invariants import play_checked
from tests.support.person import Person
from tests.support.tables import CATEGORIES
from trainer.bots.presets import PRESETS
from trainer.decks import builtin
from trainer.errors import InputError
from trainer.play.setup import Setup
from trainer.play.simulation import bots_only, play_out
from trainer.rules.rule_sets import RULE_SETS

SETUPS = st.builds(
    Setup,
    presets=st.lists(st.sampled_from(list(PRESETS.values())), min_size=3, max_size=6).map(tuple),
    categories=st.just(CATEGORIES),
    rules=st.sampled_from(list(RULE_SETS)),
    no_repeats=st.booleans(),
    cards=st.none() | st.integers(30, 300),
)
FOUR = (PRESETS["medium"],) * 4


@given(SETUPS, st.integers())
def test_every_game_ends_with_cards_conserved_and_no_match_open_at_a_flip(setup, seed):
    game = bots_only(setup, Random(seed))
    play_checked(game)
    assert game.table.is_over


@settings(max_examples=25)
@given(SETUPS, st.integers())
def test_a_seed_replays_exactly(setup, seed):
    first, again, other = (
        list(play_out(bots_only(setup, Random(each)))) for each in (seed, seed, f"not {seed}")
    )
    assert first == again != other


def test_a_seed_with_the_same_keys_replays_a_players_game_exactly():
    def played():
        person = Person(7)
        game = person.session().game()
        return [a._replace(id="", game="") for a in person.play(game)], game.table.winnings

    attempts, winnings = played()
    assert len(attempts) > 10 and played() == (attempts, winnings)


def test_decks_shuffled_together_still_make_a_game_of_100_cards():
    one, other = builtin.decks()[:2]
    table = bots_only(Setup(FOUR, one.categories + other.categories), Random(0)).table
    dealt = {getattr(card, "category", None) for pile in table.draw_piles for card in pile}
    assert table.cards_left == 100
    assert dealt & set(one.categories) and dealt & set(other.categories)


def test_cards_asks_for_any_number_from_30_to_all_there_are():
    for cards in (30, 1100):
        assert bots_only(Setup(FOUR, CATEGORIES, cards=cards), Random(0)).table.cards_left == cards
    for cards in (29, 1101):
        with pytest.raises(InputError, match="from 30 to 1100"):
            Setup(FOUR, CATEGORIES, cards=cards)


def test_a_deck_too_small_for_a_game_is_filled_to_30_cards_with_a_notice():
    setup, notice = Setup(FOUR, CATEGORIES[:3]).filled(Random(0), CATEGORIES[:3])
    assert bots_only(setup, Random(0)).table.cards_left == 30
    assert setup.categories[:3] == CATEGORIES[:3] and "25 added" in notice
