"""The prompts that make up each kind of drill."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import cycle, islice
from random import Random
from typing import Literal, NamedTuple

from trainer.coach import check
from trainer.coach.estimates import Estimates
from trainer.coach.picks import Pick, Picker, evidence
from trainer.coach.reviews import slow_after
from trainer.decks import builtin
from trainer.decks.category import Category
from trainer.history.attempt import CheckGroup
from trainer.play.drill import COMES_BACK_AFTER, Prompt
from trainer.play.spotting import make_scene

_VARIETY_ANSWERS = 5
_VARIETY_LIMIT = 30.0
_DAILY_PROMPTS, _DAILY_LESSONS, _DAILY_UNTRIED = 12, 4, 5
_PROMPTS_A_LESSON = 10
_LENGTH, _VARIETY_LENGTH = 20, 4

Kind = Literal["weak", "category", "theme", "spot", "variety", "daily", "misses", "check"]
TITLES: dict[Kind, str] = {
    "weak": "Weak spots",
    "category": "Your choice",
    "theme": "Your choice",
    "spot": "Spotting",
    "variety": "Variety",
    "daily": "Daily",
    "misses": "Your misses",
    "check": "Check",
}
GoTo = Callable[[Category], list[str]]


class DrillRequest(NamedTuple):
    """A drill as it was asked for. Its prompts are worked out afresh each time."""

    kind: Kind = "weak"
    categories: tuple[Category, ...] = ()  # the ones that were named, if any
    length: int | None = None
    theme: str = ""


def prompts_for(
    request: DrillRequest, picker: Picker, go_to: GoTo
) -> tuple[list[Prompt], list[Prompt]]:
    """The drill's prompts, and spare ones to stand in for those that the player skips."""
    kind, named, count, _ = request
    if kind == "theme":
        named = tuple(picker.categories)
    if kind == "daily":
        return _daily(picker, go_to), []
    if kind == "spot":
        return _spotting(picker.categories, count or _LENGTH, picker.rng), []
    if kind == "misses":
        picks = [Pick(category, "you missed it just now") for category in named]
        return _from_picks(picks, kind, picker.estimates), []
    if kind == "variety":
        count = count or len(named) or _VARIETY_LENGTH
        prompts = _variety([Pick(c, "your choice") for c in named] or picker.weak_drill(count))
    elif kind == "weak":
        count = count or _LENGTH
        lessons, picker = _lessons(picker, go_to, kind, count // _PROMPTS_A_LESSON)
        asked = count - 2 * len(lessons)
        prompts = _from_picks(picker.weak_drill(asked), kind, picker.estimates)
        return _with_recalls(lessons, prompts[:asked]), prompts[asked:]
    else:  # the player's own choice goes round again if it is short of the count
        count = count or (max(len(named), 5) if kind == "category" else min(len(named), _LENGTH))
        order = islice(cycle(picker.rng.sample(named, len(named))), max(count, len(named)))
        prompts = _from_picks([Pick(c, "your choice") for c in order], kind, picker.estimates)
    return prompts[:count], prompts[count:]


def _from_picks(picks: Sequence[Pick], kind: str, estimates: Estimates) -> list[Prompt]:
    slow = slow_after(estimates)
    return [
        Prompt(category, kind, reason, slow_after=slow, comes_back=True, step=step)
        for category, reason, step in picks
    ]


def check_prompts(groups: Mapping[Category, CheckGroup]) -> list[Prompt]:
    """Nothing in a prompt tells the player which group its card is in."""
    return [
        Prompt(category, "check", limit=check.TIME_LIMIT, check_group=group)
        for category, group in groups.items()
    ]


def _variety(picks: Sequence[Pick]) -> list[Prompt]:
    prompts = []
    for category, reason, _ in picks:
        listed = len(category.book.right)
        needs = min(_VARIETY_ANSWERS, listed) if category.book.complete else _VARIETY_ANSWERS
        prompts.append(Prompt(category, "variety", reason, needs, _VARIETY_LIMIT))
    return prompts


def _spotting(categories: Sequence[Category], count: int, rng: Random) -> list[Prompt]:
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


def _lessons(picker: Picker, go_to: GoTo, kind: str, most: int) -> tuple[list[Prompt], Picker]:
    """Prompts that show a go-to answer, and a picker for the other categories."""
    teachable = ((c, answers[0]) for c in picker.to_teach() if (answers := go_to(c)))
    lessons = [
        Prompt(c, kind, _why_taught(c, picker), go_to=answer, step="lesson")
        for c, answer in islice(teachable, most)
    ]
    taught = {lesson.category for lesson in lessons}
    return lessons, replace(picker, categories=[c for c in picker.categories if c not in taught])


def _why_taught(category: Category, picker: Picker) -> str:
    if category.key in picker.pinned:
        return "you pinned it"
    return evidence(category.key, picker.estimates)


def _with_recalls(lessons: list[Prompt], others: list[Prompt]) -> list[Prompt]:
    """Each lesson is asked for from memory a few prompts later."""
    between = max(0, COMES_BACK_AFTER + 1 - len(lessons))
    recalls = [lesson.recalled("your go-to answer, from memory") for lesson in lessons]
    return [*lessons, *others[:between], *recalls, *others[between:]]


def _daily(picker: Picker, go_to: GoTo) -> list[Prompt]:
    """Lessons, today's reviews and some untried cards, with weak spots to make up the length."""
    lessons, picker = _lessons(picker, go_to, "daily", _DAILY_LESSONS)
    picks = {pick.category: pick for pick in picker.due()}
    picks |= {pick.category: pick for pick in picker.untried()[:_DAILY_UNTRIED]}
    for pick in picker.weak_drill(_DAILY_PROMPTS):
        if len(picks) < _DAILY_PROMPTS:
            picks.setdefault(pick.category, pick)
    return _with_recalls(lessons, _from_picks(list(picks.values()), "daily", picker.estimates))
