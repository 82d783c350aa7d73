from datetime import timedelta

import pytest

from tests.coach.records import THEMES, attempt, ordinary
from tests.support.person import FIRST_DAY
from trainer.coach import progress
from trainer.coach.breakdown import breakdown, win_rates
from trainer.coach.estimates import estimate


def fixed(history, day):
    estimates = estimate([*ordinary(), *history], THEMES)
    return progress.fixed_this_week(estimates, (FIRST_DAY + timedelta(day)).date())


def test_a_weak_category_is_fixed_in_the_week_of_its_second_fast_answer():
    weak = [attempt("Rapper", 9)] * 3
    fast = [attempt("Rapper", 2.9, day=day) for day in (1, 3)]
    ((name, before, now),) = fixed(weak + fast, day=4)
    assert name == "Rapper" and 5.5 < before < 9 and now == pytest.approx(2.9, abs=0.1)
    assert not fixed(weak + fast[:1], day=4) and not fixed(weak + fast, day=11)
    assert not fixed([*weak, *fast, attempt("Rapper", 9, day=4)], day=4)


def test_one_unlucky_time_was_no_weakness_to_fix():
    unlucky = [attempt("Rapper", seconds) for seconds in (4, 3.5, 7)]
    assert not fixed(unlucky + [attempt("Rapper", 3, day=day) for day in (1, 3)], day=4)


def test_a_spoken_time_does_not_beat_a_typed_best_and_a_late_answer_is_no_best():
    played = [attempt("Fruit", 2, input="voice"), attempt("Fruit", 3, "late")]
    assert progress.new_bests([attempt("Fruit", 4)], played) == set()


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
