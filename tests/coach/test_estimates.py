from math import exp
from statistics import fmean

import pytest

from tests.benchmarks.coach import ordinary_week, planted_found
from tests.coach.records import THEMES, attempt, ordinary
from trainer.coach.estimates import estimate
from trainer.coach.timings import timings


def ratio(attempts, key="fruit"):
    """The category's time as a multiple of the usual, for a player who is otherwise at 4 s."""
    estimates = estimate([*ordinary(), *attempts], THEMES)
    return estimates.seconds(estimates.of(key)) / estimates.usual


def test_a_lost_face_off_counts_as_slower_than_the_bot():
    wins = [attempt("Fruit", 3.5, "won")]
    lost, won = ([attempt("Fruit", 5, outcome)] * 5 for outcome in ("lost", "won"))
    assert ratio(wins) < 1 and ratio(wins + lost) > 1.15 * ratio(wins + won)


def test_losing_to_a_very_fast_bot_says_little():
    assert ratio([attempt("Fruit", 1, "lost")] * 3) == pytest.approx(ratio([]), abs=0.03)


def test_a_blank_is_slow_however_soon_the_player_gave_up():
    assert ratio([attempt("Fruit", 0.5, "blank")] * 3) > 1.3


def test_one_freak_time_does_not_make_a_weak_spot():
    assert ratio([*[attempt("Fruit", 4)] * 3, attempt("Fruit", 28)]) < 1.15


def test_recent_attempts_count_more():
    slow, fast = [attempt("Fruit", 7)] * 6, [attempt("Fruit", 3.5)] * 6
    assert ratio(fast + slow) > 1.1 * ratio(slow + fast)


def test_a_long_word_is_not_a_slow_mind():
    typed = attempt("Fruit", 6.4, answer="a very long banana!", key_gap_ms=200)
    assert ratio([typed] * 6) == pytest.approx(1, abs=0.05)


def test_thin_data_is_pooled_toward_the_theme_and_is_less_sure():
    slow = [attempt(name, 8) for name in ("Cheese", "Vegetable", "Dessert") for _ in range(4)]
    estimates = estimate([*ordinary(), *slow], THEMES)
    assert ratio(slow, "fruit") > 1.15 * ratio(slow, "river")
    assert estimates.of("fruit").error > 1.5 * estimates.of("cheese").error


@pytest.mark.parametrize(
    "flaw",
    [
        {"coached": True},
        {"untimed": "pasted"},
        {"outcome": "unjudged"},
        {"kind": "variety"},
        {"step": "lesson"},
    ],
)
def test_what_is_no_evidence_moves_no_estimate(flaw):
    assert ratio([attempt("Fruit", 15)._replace(**flaw)] * 5) == ratio([])


def test_the_twelve_weakest_hold_the_planted_weak_categories():
    assert fmean(map(planted_found, range(20))) >= 0.8


@pytest.mark.slow
def test_after_an_ordinary_week_the_weakest_are_truly_weak():
    assert fmean(ordinary_week(seed)[0] for seed in range(2)) >= 8


def test_each_input_has_its_own_speed_and_a_weak_category_carries_over():
    typed = [*ordinary(5), *[attempt("Fruit", 9)] * 4]
    alone = estimate(typed, THEMES)
    both = estimate([*typed, *ordinary(2, input="voice")], THEMES)
    assert both.for_input("keys").usual == pytest.approx(alone.usual, rel=0.03)
    assert both.input == "voice" and both.usual == pytest.approx(2, rel=0.1)
    assert both.seconds(both.of("fruit")) > 1.3 * both.usual


def test_nothing_is_taken_off_a_spoken_time_for_typing():
    spoken = attempt("Fruit", 2, answer="a very long banana!", input="voice")
    silent = attempt("Fruit", 2, "lost", opponent="Ada", input="voice")
    assert [exp(timing.log_seconds) for timing in timings([spoken, silent], 0.2)] == [2, 2]
