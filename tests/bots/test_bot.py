from collections import Counter
from dataclasses import replace
from itertools import pairwise
from math import log
from random import Random
from statistics import fmean, median, pstdev

import pytest

from tests.benchmarks.bots import better_pair_wins, seats, worst_latency_error
from tests.support.tables import CATEGORIES, NAMED
from trainer.bots.bot import Bot
from trainer.bots.cast import CAST
from trainer.bots.presets import PRESETS
from trainer.decks.category import Answer, Book, Category
from trainer.rules.used_answers import UsedAnswers

FRUIT, BIRD, MEDIUM = NAMED["Fruit"], NAMED["Bird"], PRESETS["medium"]


def plans(category=FRUIT, cause="flip", preset=MEDIUM, used=None, cast=CAST):
    rng = Random(0)
    return [
        Bot(cast[n % len(cast)], preset).plan(category, BIRD, cause, used, rng) for n in range(900)
    ]


def usual(**options):
    return median(plan.seconds for plan in plans(**options))


def test_bots_give_answers_from_the_book_and_common_ones_more_often():
    said = Counter(plan.answer for plan in plans())
    answers = FRUIT.book.answers
    assert set(said) <= set(answers) and len(said) > 30
    assert said[answers[0]] > said[answers[4]] > said[answers[30]]


def test_bots_and_hints_never_say_an_unsaid_answer():
    book = Book((Answer("flu"),), unsaid=(Answer("plague"),))
    illness = Category("illness", "Illness", read_book=lambda: book)
    assert {plan.answer.name for plan in plans(illness)} == {"flu"} == set(illness.hints())


def test_a_bot_with_no_answer_to_give_still_races_and_invents_nothing():
    made = plans(Category("knot", "Knot"))
    assert all(plan.answer is None and 0 < plan.seconds < 120 for plan in made)


def test_times_are_right_skewed_with_the_spread_of_people():
    times = [plan.seconds for plan in plans(NAMED["Tree"])]
    assert fmean(times) > 1.05 * median(times)
    assert 0.3 < pstdev(map(log, times)) < 0.48


def test_hard_categories_are_slower_for_bots_too():
    assert usual(category=replace(FRUIT, hard=5)) > 1.5 * usual(category=replace(FRUIT, hard=1))


@pytest.mark.parametrize("cause", ["wild", "cascade"])
def test_matches_through_a_wild_or_a_cascade_take_longer_to_spot(cause):
    assert usual(cause=cause) > 1.1 * usual()


def test_mistakes_are_peoples_and_fall_with_difficulty():
    made = [plans(NAMED["Tree"], preset=preset) for preset in PRESETS.values()]
    counts = [sum(plan.slip is not None for plan in each) for each in made]
    assert counts == sorted(counts, reverse=True) and counts[-1] > 0
    slips = [plan for plan in made[0] if plan.slip]
    texts = {
        "own_card": {answer.name for answer in BIRD.book.answers},
        "wrong": NAMED["Tree"].book.wrong,
        "freeze": [""],
    }
    assert {plan.slip.kind for plan in slips} == set(texts)
    assert all(plan.slip.text in texts[plan.slip.kind] for plan in slips)
    assert all(plan.answer and plan.slip.seconds < plan.seconds for plan in slips)


def test_under_no_repeats_bots_slow_down_as_the_easy_answers_go():
    used = UsedAnswers()
    for answer in FRUIT.book.answers[:6]:
        used.add(answer.spellings, "You")
    assert not any(used.is_used(plan.answer) for plan in plans(used=used))
    assert usual(used=used) > 1.3 * usual()


def test_each_of_the_cast_is_quick_in_its_strong_themes_and_slow_in_its_weak():
    themes = {category.theme for category in CATEGORIES}
    assert len({character.style for character in CAST}) >= 8
    for character in CAST:
        strong, weak = (
            usual(category=replace(FRUIT, theme=theme, hard=3), cast=[character])
            for theme in (character.strong[0], character.weak[0])
        )
        assert {*character.strong, *character.weak} <= themes and weak > 1.4 * strong


def test_spread_slip_rate_and_flipping_pace_can_be_tuned():
    steady = plans(preset=replace(MEDIUM, spread=0, slip_rate=0), cast=CAST[:1])
    assert not any(plan.slip for plan in steady)
    assert len({plan.seconds for plan in steady if plan.answer.name == "apple"}) == 1
    assert Bot(CAST[0], replace(MEDIUM, flip_seconds=5)).flip_delay(Random(0)) > 3.9


@pytest.mark.parametrize("latency", [1, 5.5, 15])
def test_a_bots_median_is_the_latency_asked_for(latency):
    assert worst_latency_error([latency] * 4, 100) < 0.05


def test_each_preset_beats_the_one_below_it():
    assert all(better_pair_wins(*pair, 60) >= 0.8 for pair in pairwise(PRESETS.values()))


@pytest.mark.slow
def test_equal_bots_win_equally_often_from_every_seat():
    wins = [seat.wins for seat in seats([MEDIUM] * 4, 1000)]
    chi_squared = sum((each - fmean(wins)) ** 2 for each in wins) / fmean(wins)
    assert chi_squared < 16.3  # fair seats exceed this once in a thousand runs


def test_bots_say_what_people_say_and_only_the_fancy_one_now_and_then_does_not():
    category, rng = NAMED["Dog Breed"], Random(0)
    rank = {answer: place for place, answer in enumerate(category.book.answers)}
    rare = {
        character.name: fmean(rank[plan.answer] >= 30 for plan in plans)
        for character in CAST
        for bot in [Bot(character, PRESETS["medium"])]
        for plans in [[bot.plan(category, None, "flip", None, rng) for _ in range(500)]]
    }
    assert 0.05 < rare.pop("Farid") < 0.2 and not any(rare.values())


@pytest.mark.parametrize(("name", "seconds"), [("easy", 4.8), ("expert", 1.6)])
def test_a_spoken_bots_median_is_its_spoken_latency(name, seconds):
    rng, causes = Random(0), ["flip"] * 11 + ["wild"] * 3 + ["cascade"] * 6
    bots = [Bot(character, PRESETS[name].spoken) for character in CAST]
    plans = [b.plan(c, None, rng.choice(causes), None, rng) for b in bots for c in CATEGORIES[::4]]
    assert median(plan.seconds for plan in plans) == pytest.approx(seconds, rel=0.06)
