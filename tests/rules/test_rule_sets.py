from random import Random

import pytest

from tests.support.invariants import all_cards
from tests.support.tables import CATEGORIES, NAMED, card, stacked
from trainer.rules.cards import Card, Wild, make_pack
from trainer.rules.events import FaceOff
from trainer.rules.rule_sets import RULE_SETS
from trainer.rules.table import Table

PACK = make_pack(CATEGORIES[:92], 100, Random(0))


def dealt(rules, players):
    return Table(RULE_SETS[rules], list(PACK), players, Random(1))


def symbols_of(each):
    return set(each.symbols) if isinstance(each, Wild) else {each.symbol}


def test_classic_with_three_players_takes_out_two_symbols_wilds_included():
    kept = set(all_cards(dealt("classic", 3)))
    symbols = set().union(*map(symbols_of, kept))
    assert len(symbols) == 6
    assert kept == {each for each in PACK if symbols_of(each) <= symbols}


def test_classic_has_two_central_piles_and_a_player_draws_from_either():
    table = dealt("classic", 4)
    assert list(map(len, table.draw_piles)) == [50, 50]
    for pile in (0, 1):
        table = dealt("classic", 4)
        top = table.draw_piles[pile][-1]
        assert table.flip(pile).card == top


def test_classic_draws_from_the_other_pile_when_the_chosen_one_is_empty():
    assert stacked("Fruit plus").flip(1).card == card("Fruit plus")


def test_classic_wild_stays_in_the_middle_until_the_next_replaces_it():
    table = stacked("wild plus ring", "Fruit plus", "wild dots bars", "Bird ring")
    table.flip(), table.flip()
    assert table.wild == card("wild plus ring")
    table.flip(), table.flip()
    assert (table.wild, table.face_off) == (card("wild dots bars"), None)


@pytest.mark.parametrize(("flipped", "cause"), [("Bird ring", "wild"), ("Bird plus", "flip")])
def test_classic_wild_matches_its_two_symbols_and_equal_ones_still_match(flipped, cause):
    table = stacked("wild plus ring", flipped, showing=([], [], ["Fruit plus"], []))
    table.flip(), table.flip()
    assert table.face_off == FaceOff((0, 2), cause)


def test_classic_player_who_drew_a_wild_draws_again_after_its_face_offs():
    table = stacked("wild plus ring", "Tree dots", showing=([], ["Bird ring"], ["Fruit plus"], []))
    table.flip()
    assert table.face_off == FaceOff((1, 2), "wild")
    table.settle(1)
    assert table.flip().seat == 0


def test_classic_tie_breaker_passes_over_wilds_and_is_shuffled_back():
    table = stacked("wild plus ring", "Bird ring", "Tree dots", "Fish bars", "Tool heart")
    before, order = all_cards(table), list(table.draw_piles[0])
    assert table.flip_tie_breaker([], Random(0)) is NAMED["Bird"]
    assert all_cards(table) == before and table.draw_piles[0] != order


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_neighbors_deals_all_cards_evenly_from_the_first_player(players):
    table = dealt("neighbors", players)
    sizes = [len(table.draw_piles[(table.turn + step) % players]) for step in range(players)]
    assert sum(sizes) == 100 and sizes == sorted(sizes, reverse=True)
    assert sizes[0] - sizes[-1] <= 1


def test_neighbors_player_with_an_empty_draw_pile_skips_and_their_card_stays_live():
    table = stacked(rules="neighbors", showing=([], ["Fruit plus"], [], []))
    table.draw_piles = [[card("Bird ring")], [], [card("Tree plus")], []]
    assert [table.flip().seat for _ in range(2)] == [0, 2]
    assert table.face_off == FaceOff((2, 1), "flip")


def test_neighbors_wild_makes_both_neighbors_face_off_and_cascades_follow():
    showing = (["Tool dots"], ["Bird dots", "Fruit plus"], ["Tree ring"], ["Fish bars"])
    table = stacked("wild ring heart", rules="neighbors", showing=showing)
    table.flip()
    assert table.face_off == FaceOff((1, 3), "wild")
    table.settle(3)
    assert table.face_off == FaceOff((1, 0), "cascade")


def test_neighbors_wild_is_set_aside_the_turn_passes_and_it_matches_nothing_later():
    showing = (["Fruit plus"], [], [], [])
    table = stacked("wild plus ring", "Bird ring", rules="neighbors", showing=showing)
    table.flip()
    assert table.set_aside == [card("wild plus ring")] and isinstance(table.top(0), Card)
    assert (table.flip().seat, table.face_off) == (1, None)


def test_neighbors_wild_does_nothing_if_either_neighbor_shows_no_card():
    table = stacked("wild plus ring", rules="neighbors", showing=([], ["Fruit plus"], [], []))
    table.flip()
    assert table.face_off is None


def test_neighbors_card_that_matches_several_goes_closest_clockwise_first_then_looks_again():
    showing = (["Tool plus"], ["Bird plus"], [], [], ["Tree plus"])
    table = stacked("Fruit plus", rules="neighbors", showing=showing, turn=2)
    table.flip()
    assert table.face_off.seats == (2, 4)
    table.settle(2)
    assert set(table.face_off.seats) == {2, 0}
