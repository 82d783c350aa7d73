from collections import Counter
from datetime import timedelta
from random import Random

from tests.benchmarks.coach import prompts_to_halve
from tests.coach.records import THEMES, attempt, ordinary
from tests.support.person import FIRST_DAY
from tests.support.tables import CATEGORIES, NAMED
from trainer.coach.estimates import estimate
from trainer.coach.picks import Picker
from trainer.coach.reviews import due_on

SLOW = [*[attempt("River", 6, "lost")] * 4, attempt("River", 7, "won")]


def picker(attempts, day=0, pinned=()):
    today = (FIRST_DAY + timedelta(day)).date()
    pins = dict.fromkeys(pinned, FIRST_DAY.date().isoformat())
    return Picker(CATEGORIES, estimate(attempts, THEMES), pins, today, Random(0))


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
    assert picker(ordinary() + SLOW, pinned=["cheese"]).weak_drill(5)[0] == (
        NAMED["Cheese"],
        "you pinned it",
    )


def test_a_miss_comes_back_on_later_days_at_growing_intervals():
    history, days = [*ordinary(), attempt("River", 20, "blank")], [0]
    while due := due_on("river", estimate(history, THEMES)):
        days.append((due - FIRST_DAY.date()).days)
        assert [pick.category.key for pick in picker(history, days[-1]).due()] == ["river"]
        assert not picker(history, days[-1] - 1).due()
        history.append(attempt("River", 3.5, day=days[-1]))
    assert days == [0, 1, 4, 11, 27]


def test_a_category_leaves_when_it_is_fast_on_more_than_one_day():
    def is_weak(*days):
        fast = [attempt("River", 4, day=day) for day in days]
        picks = picker(ordinary() + SLOW * 2 + fast).weak()
        return NAMED["River"] in [pick.category for pick in picks]

    assert is_weak(1, 1, 1) and not is_weak(1, 1, 2)


def test_a_third_of_the_deal_is_weak_and_the_rest_is_what_was_seen_least():
    weak, known = CATEGORIES[:50], CATEGORIES[50:300]
    history = [attempt(c.name, 9 if c in weak else 4) for c in weak + known] * 3
    dealt = set(picker(history).deal(92, Counter(a.category_key for a in history)))
    assert (len(dealt), len(dealt & set(weak)), len(dealt & set(known))) == (92, 30, 0)


def test_the_weak_drill_helps_a_learner_in_fewer_prompts_than_random_practice():
    coached, random = (sum(prompts_to_halve(s, flag) for s in range(3)) for flag in (True, False))
    assert coached < 0.8 * random
