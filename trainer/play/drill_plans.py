"""The prompts that make up each kind of drill."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

from trainer.coach.estimates import Estimates
from trainer.coach.picks import Pick, Picker
from trainer.coach.reviews import slow_after
from trainer.decks import builtin
from trainer.decks.category import Category
from trainer.judge.instant import judge_instantly
from trainer.play.drill import Prompt
from trainer.play.spotting import make_scene

VARIETY_ANSWERS = 5
_VARIETY_LIMIT = 30.0
_DAILY_REVIEWS, _DAILY_GO_TOS = 10, 4


def from_picks(picks: Sequence[Pick], kind: str, estimates: Estimates) -> list[Prompt]:
    slow = slow_after(estimates)
    return [Prompt(c, kind, reason, slow_after=slow, comes_back=True) for c, reason in picks]


def variety(picks: Sequence[Pick]) -> list[Prompt]:
    prompts = []
    for category, reason in picks:
        listed = len(category.book.right)
        needs = min(VARIETY_ANSWERS, listed) if category.book.complete else VARIETY_ANSWERS
        prompts.append(Prompt(category, "variety", reason, needs, _VARIETY_LIMIT))
    return prompts


def spotting(categories: Sequence[Category], count: int, rng: Random) -> list[Prompt]:
    """Easy categories, so that the time is mostly spotting. Lone cards give the time without it."""
    easy = [category for category in categories if category.hard <= 2] or list(categories)
    targets = islice(cycle(rng.sample(easy, len(easy))), count)
    others = categories if len(categories) > 7 else list(builtin.categories().values())
    return [
        Prompt(category, "lone", "a lone card, to time your recall without the spotting")
        if number % 4 == 3
        else Prompt(category, "spot", limit=12.0, scene=make_scene(category, others, rng))
        for number, category in enumerate(targets)
    ]


def go_to(category: Category, estimates: Estimates) -> str | None:
    """One answer to have ready: the player's own quickest if it is short, else a common one."""
    own = sorted(
        (timing.log_seconds, timing.attempt.answer)
        for timing in estimates.timings.get(category.key, ())
        if timing.exact and 0 < len(timing.attempt.answer) <= 7
    )
    listed = (
        verdict.understood_as for _, text in own if (verdict := judge_instantly(category, text))
    )
    short = (name for name in listed if name and len(name) <= 8)
    return next(short, None) or next(iter(category.hints(1)), None)


def daily(picker: Picker) -> list[Prompt]:
    """Learn a go-to answer for the weakest, do the reviews, then give each go-to from memory."""
    weak = picker.pins() + picker.weak()
    answers = {pick.category: go_to(pick.category, picker.estimates) for pick in weak[:8]}
    lessons = [
        Prompt(category, "daily", "type it, to make it stick", go_to=text, shown=frozenset([text]))
        for category, text in answers.items()
        if text
    ][:_DAILY_GO_TOS]
    taught = {lesson.category for lesson in lessons}
    picks = {pick.category: pick for pick in picker.due()}
    for pick in picker.weak_drill(_DAILY_REVIEWS):
        picks.setdefault(pick.category, pick)
    reviews = [pick for pick in picks.values() if pick.category not in taught][:_DAILY_REVIEWS]
    recalls = [lesson._replace(reason="your go-to, from memory", go_to="") for lesson in lessons]
    return lessons + from_picks(reviews, "daily", picker.estimates) + recalls
