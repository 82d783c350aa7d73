"""The rules that hold in both rule sets."""

from collections import Counter
from random import Random

import pytest

from tests.support.tables import CATEGORIES, card, stacked
from trainer.rules.cards import make_pack
from trainer.rules.events import FaceOff
from trainer.rules.rule_sets import RULE_SETS
from trainer.rules.table import IllegalMoveError, Table

pytestmark = pytest.mark.parametrize("rules", RULE_SETS)


def fresh(rules, players, seed=0):
    rng = Random(seed)
    return Table(RULE_SETS[rules], make_pack(CATEGORIES[:92], 100, rng), players, rng)


@pytest.mark.parametrize("players", [2, 7])
def test_a_table_seats_three_to_six(rules, players):
    assert [fresh(rules, n).players for n in (3, 6)] == [3, 6]
    with pytest.raises(ValueError, match="3 to 6"):
        fresh(rules, players)


def test_the_first_player_is_random(rules):
    firsts = Counter(fresh(rules, 4, seed).turn for seed in range(200))
    assert len(firsts) == 4 and min(firsts.values()) > 30


def test_play_goes_clockwise(rules):
    table = stacked("Fruit plus", "Bird ring", "Tree dots", "Fish bars", rules=rules, turn=2)
    assert [table.flip().seat for _ in range(4)] == [2, 3, 0, 1]


def test_a_flip_goes_on_top_of_the_flippers_own_pile(rules):
    table = stacked("Fruit plus", rules=rules, showing=(["Bird ring"], [], [], []))
    table.flip()
    assert table.face_up == [[card("Bird ring"), card("Fruit plus")], [], [], []]


def test_only_the_top_card_of_a_pile_is_live(rules):
    table = stacked("Fruit plus", rules=rules, showing=([], ["Tree plus", "Bird ring"], [], []))
    table.flip()
    assert table.face_off is None


def test_the_owners_of_two_matching_cards_face_off_and_nobody_else_takes_part(rules):
    table = stacked("Fruit plus", rules=rules, showing=([], ["Tree ring"], ["Bird plus"], []))
    table.flip()
    assert table.face_off == FaceOff((0, 2), "flip")
    with pytest.raises(IllegalMoveError):
        table.settle(1)


def test_the_winner_takes_the_losers_top_card_and_keeps_their_own(rules):
    table = stacked("Fruit plus", rules=rules, showing=([], ["Tree ring", "Bird plus"], [], []))
    table.flip()
    table.settle(0)
    assert table.winnings[0] == [card("Bird plus")]
    assert (table.top(0), table.top(1)) == (card("Fruit plus"), card("Tree ring"))


def test_a_cascade_is_settled_before_the_next_flip(rules):
    showing = ([], ["Tree ring", "Bird plus"], [], ["Fish ring"])
    table = stacked("Fruit plus", "Tool dots", rules=rules, showing=showing)
    table.flip()
    table.settle(0)
    assert table.face_off == FaceOff((1, 3), "cascade")
    with pytest.raises(IllegalMoveError):
        table.flip()
    table.settle(3)
    assert table.flip().seat == 1


def test_the_game_ends_with_no_card_to_draw_and_no_face_off_open(rules):
    table = stacked("Fruit plus", rules=rules, showing=([], ["Bird plus"], [], []))
    assert not table.is_over
    table.flip()
    assert not table.is_over
    table.settle(1)
    assert table.is_over


def test_most_cards_wins_and_equal_scores_share_the_win(rules):
    table, won = stacked(rules=rules), card("Fruit plus")
    table.winnings = [[won], [won] * 3, [], [won] * 2]
    assert table.winners == [1]
    table.winnings[3].append(won)
    assert table.winners == [1, 3]
