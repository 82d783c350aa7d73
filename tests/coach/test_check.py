from math import exp
from random import Random
from statistics import fmean

import pytest

from tests.benchmarks.coach import month
from tests.coach.records import attempt
from trainer.coach.check import TIME_LIMIT, check_result, check_sentence


def check(rng, trained, held_back, game="", each=10, spread=0.45, **facts):
    return [
        attempt("Fruit", seconds * exp(rng.gauss(0, spread)), game=game, check_group=group, **facts)
        for group, seconds in (("trained", trained), ("held_back", held_back))
        for _ in range(each)
    ]


def share_told(gain, faster_each_week):
    """Of months with four checks, those in which any check says that training works."""

    def is_told(rng):
        attempts, told = [], False
        for week in range(4):
            seconds = 6 * (1 - faster_each_week) ** week
            attempts += check(rng, seconds * (1 - gain), seconds, str(week))
            told |= check_result(attempts).works
        return told

    return fmean(is_told(Random(seed)) for seed in range(300))


@pytest.mark.slow
def test_luck_and_getting_faster_at_everything_seldom_pass_for_training():
    assert share_told(0, 0) <= 0.05 and share_told(0, 0.15) <= 0.05
    assert share_told(0.3, 0) >= 0.8


def test_the_result_is_one_sentence_with_its_range():
    def sentence(trained):
        return check_sentence(check_result(check(Random(0), trained, 4.1, each=200, spread=0.05)))

    assert sentence(2.9) == (
        "Trained cards take you 2.9 s, and equally weak ones that we left alone take 4.1 s, "
        "so training works: it saves 29% to 30%."
    )
    assert "too early to say: the trained ones are between 1% slower and" in sentence(4.1)
    assert "training has not helped" in sentence(6)


def test_a_few_cards_are_too_few_to_say():
    assert "too early" in check_sentence(check_result(check(Random(0), 1, 9, each=3)))


def test_a_blank_counts_as_the_time_limit_and_an_untimed_card_not_at_all():
    attempts = check(Random(0), 3, 1, spread=0)
    attempts[10:] = [each._replace(outcome="blank") for each in attempts[10:]]
    attempts += check(Random(0), 9, 1, untimed="paused")
    assert check_result(attempts)[:2] == pytest.approx((3, TIME_LIMIT))


def test_spoken_cards_are_not_compared_with_typed_ones():
    typed, spoken = check(Random(0), 6, 6), check(Random(1), 2, 2, input="voice")
    assert check_result(spoken[:10] + typed[10:]) is None


@pytest.mark.slow
def test_a_month_of_dailies_measures_a_real_gain_within_its_range():
    *_, result = results = month(0, gain=0.3)
    assert len(results) == 4 and result.held_back_cards >= 25
    assert result.low < 0.3 < result.high
