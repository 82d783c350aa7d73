from datetime import timedelta

import pytest

from tests.coach.records import THEMES, attempt, ordinary
from tests.support.person import FIRST_DAY
from trainer.coach import progress
from trainer.coach.breakdown import breakdown, win_rates
from trainer.coach.estimates import estimate


def change(history):
    return progress.improvement(history, estimate(history, THEMES))


def test_improvement_is_claimed_when_the_same_categories_got_faster():
    found = change(ordinary(5) + ordinary(3.5, day=3))
    assert found.is_clear and found.faster_by == pytest.approx(0.3, abs=0.03)
    assert not change(ordinary(5) + ordinary(4.9, day=3)).is_clear


def test_easier_categories_or_drills_in_place_of_games_are_no_improvement():
    easier = [attempt(name, 2, day=3) for name in ("Fruit", "Animal")] * 20
    assert change(ordinary(5) + easier) is None
    assert change(ordinary(5, outcome="won") + ordinary(3.5, day=3)) is None


def test_an_overruled_answer_sets_no_personal_best():
    earlier = [attempt("Fruit", 4), attempt("Bird", 4)]
    played = [attempt("Fruit", 3), attempt("Bird", 3, overruled=True), attempt("Tool", 1)]
    assert progress.new_bests(earlier, played) == {played[0].id}


@pytest.mark.parametrize(("today", "streak"), [(4, 3), (5, 3), (6, 0)])
def test_the_streak_counts_days_in_a_row_and_today_does_not_break_it(today, streak):
    history = [attempt("Fruit", 4, day=day, kind="daily") for day in (0, 2, 3, 4)]
    assert progress.streak(history, (FIRST_DAY + timedelta(today)).date()) == streak


def test_spotting_is_told_from_recall_only_with_both_tables_and_lone_cards():
    lone, tables = ordinary(4, key_gap_ms=125), ordinary(5.5, kind="spot", key_gap_ms=125)
    assert breakdown(lone, estimate(lone, THEMES)).spotting is None
    both = breakdown(lone + tables, estimate(lone + tables, THEMES))
    assert both[:3] == pytest.approx((1.5, 3.0, 1.0), abs=0.15)


def test_win_rates_leave_out_what_was_unjudged_or_lost_while_away():
    won, lost = (attempt("Fruit", 4, outcome, difficulty="hard") for outcome in ("won", "lost"))
    left_out = [lost._replace(untimed="away"), won._replace(outcome="unjudged")]
    assert win_rates([won, lost, lost, *left_out]) == {"hard": (1, 3)}
