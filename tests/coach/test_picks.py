from datetime import timedelta
from random import Random

import pytest

from tests.benchmarks.coach import prompts_to_halve
from tests.coach.records import THEMES, attempt, by_category, ordinary
from tests.support.person import FIRST_DAY
from tests.support.tables import CATEGORIES, NAMED
from trainer.coach.estimates import estimate
from trainer.coach.picks import Picker
from trainer.coach.reviews import DAILY_REVIEWS, due_on
from trainer.decks.builtin import is_common

SLOW = [*[attempt("River", 6, "lost")] * 4, attempt("River", 7, "won")]


def picker(attempts, day=0, pinned=()):
    today = (FIRST_DAY + timedelta(day)).date()
    pins = dict.fromkeys(pinned, FIRST_DAY.date().isoformat())
    return Picker(
        CATEGORIES, estimate(attempts, THEMES), pins, today, Random(0), by_category(attempts)
    )


def test_the_weak_drill_leads_with_the_slowest_and_says_why():
    first = picker(ordinary() + SLOW).weak_drill(20)[0]
    assert first.category is NAMED["River"]
    assert (
        first.reason.startswith("lost 4 of 5, about ") and "against your usual 4." in first.reason
    )


def test_with_no_history_the_drill_samples_across_themes():
    picks = picker([]).weak_drill(18)[:18]
    assert len({pick.category.theme for pick in picks}) == 18


def test_the_weak_drill_is_mostly_weak_with_some_untried():
    weak = CATEGORIES[200:240]
    history = ordinary() * 8 + [attempt(c.name, 4) for c in CATEGORIES[300:]] * 2
    history += [attempt(category.name, 9) for category in weak] * 2
    picks = picker(history).weak_drill(20)[:20]
    assert sum(pick.category in weak for pick in picks) == 15
    assert sum(pick.reason.startswith("untried") for pick in picks) == 5


def test_a_pinned_category_comes_first():
    assert picker(ordinary() + SLOW, pinned=["cheese"]).weak_drill(5)[0][:2] == (
        NAMED["Cheese"],
        "you pinned it",
    )


def review_days(first, seconds):
    """The days of the first four reviews, if each takes this long."""
    history, days = [*ordinary(), first], []
    for _ in range(4):
        due = due_on("river", estimate(history, THEMES), by_category(history)["river"])
        days.append((due - FIRST_DAY.date()).days)
        assert [pick.category.key for pick in picker(history, days[-1]).due()] == ["river"]
        assert not picker(history, days[-1] - 1).due()
        history.append(attempt("River", seconds, day=days[-1]))
    return days


@pytest.mark.parametrize(
    "first", [attempt("River", 20, "blank"), attempt("River", 2, step="lesson", coached=True)]
)
def test_reviews_follow_a_miss_or_a_lesson_and_spread_out_sooner_after_fast_answers(first):
    missed, slow, usual, quick = (review_days(first, seconds) for seconds in (12, 5.5, 4, 2))
    assert missed == [1, 2, 3, 4] and usual[0] == 1
    assert missed[-1] < slow[-1] < usual[-1] < quick[-1]


def test_a_category_that_was_never_missed_or_taught_has_no_review():
    assert not picker(ordinary(), day=400).due()


def test_a_week_away_leaves_no_mountain_and_what_is_done_today_counts():
    history = ordinary() + [attempt(c.name, 20, "blank") for c in CATEGORIES[100:160]]
    due = picker(history, day=8).due()
    assert len(due) == DAILY_REVIEWS
    history += [attempt(pick.category.name, 4, day=8, step="review") for pick in due[:5]]
    assert len(picker(history, day=8).due()) == DAILY_REVIEWS - 5
    assert len(picker(history, day=9).due()) == DAILY_REVIEWS


def test_a_category_leaves_when_it_is_fast_on_more_than_one_day():
    def is_weak(*days):
        fast = [attempt("River", 4, day=day) for day in days]
        picks = picker(ordinary() + SLOW * 2 + fast).weak()
        return NAMED["River"] in [pick.category for pick in picks]

    assert is_weak(1, 1, 1) and not is_weak(1, 1, 2)


def test_a_third_of_the_deal_is_weak_and_the_rest_leans_to_what_was_seen_least():
    weak, known = CATEGORIES[300:350], CATEGORIES[350:700]
    history = [attempt(c.name, 9 if c in weak else 4) for c in weak + known] * 6
    dealt = picker(history).deal(92)
    assert len(set(dealt)) == 92 and set(dealt[:30]) <= set(weak)
    assert len(set(dealt) & set(known)) <= 8


def test_a_deal_leans_to_the_commonest_cards():
    assert sum(map(is_common, CATEGORIES)) < 0.3 * len(CATEGORIES)
    assert 0.6 * 92 < sum(map(is_common, picker([]).deal(92))) < 92


@pytest.mark.slow
def test_the_weak_drill_helps_a_learner_in_fewer_prompts_than_random_practice():
    coached, random = (sum(prompts_to_halve(s, flag) for s in range(3)) for flag in (True, False))
    assert coached < 0.8 * random
