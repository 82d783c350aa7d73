"""The prompts that make up each kind of drill."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random
from typing import Literal, NamedTuple

from trainer.coach.estimates import Estimates
from trainer.coach.go_to import go_to
from trainer.coach.picks import Pick, Picker
from trainer.coach.reviews import slow_after
from trainer.decks import builtin
from trainer.decks.category import Category
from trainer.play.drill import Prompt
from trainer.play.spotting import make_scene

_VARIETY_ANSWERS = 5
_VARIETY_LIMIT = 30.0
_DAILY_REVIEWS, _DAILY_GO_TOS = 10, 4
_LENGTH, _VARIETY_LENGTH = 20, 4

Kind = Literal["weak", "category", "theme", "spot", "variety", "daily", "misses"]
TITLES: dict[Kind, str] = {
    "weak": "Weak spots",
    "category": "Your choice",
    "theme": "Your choice",
    "spot": "Spotting",
    "variety": "Variety",
    "daily": "Daily",
    "misses": "Your misses",
}


class DrillRequest(NamedTuple):
    """A drill as it was asked for. Its prompts are worked out afresh each time."""

    kind: Kind = "weak"
    categories: tuple[Category, ...] = ()  # the ones that were named, if any
    length: int | None = None
    theme: str = ""


def prompts_for(request: DrillRequest, picker: Picker) -> tuple[list[Prompt], list[Prompt]]:
    """The drill's prompts, and spare ones to stand in for those that the player skips."""
    kind, named, count, _ = request
    if kind == "theme":
        named = tuple(picker.categories)
    if kind == "daily":
        return _daily(picker), []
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
        prompts = _from_picks(picker.weak_drill(count), kind, picker.estimates)
    else:  # the player's own choice goes round again if it is short of the count
        count = count or (max(len(named), 5) if kind == "category" else min(len(named), _LENGTH))
        order = islice(cycle(picker.rng.sample(named, len(named))), max(count, len(named)))
        prompts = _from_picks([Pick(c, "your choice") for c in order], kind, picker.estimates)
    return prompts[:count], prompts[count:]


def _from_picks(picks: Sequence[Pick], kind: str, estimates: Estimates) -> list[Prompt]:
    slow = slow_after(estimates)
    return [Prompt(c, kind, reason, slow_after=slow, comes_back=True) for c, reason in picks]


def _variety(picks: Sequence[Pick]) -> list[Prompt]:
    prompts = []
    for category, reason in picks:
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


def _daily(picker: Picker) -> list[Prompt]:
    """Learn a go-to answer for the weakest, do the reviews, then give each go-to from memory."""
    weak = picker.pins() + picker.weak()
    answers = {pick.category: go_to(pick.category, picker.estimates) for pick in weak[:8]}
    lessons = [
        Prompt(category, "daily", "type it, to make it stick", go_to=text)
        for category, text in answers.items()
        if text
    ][:_DAILY_GO_TOS]
    taught = {lesson.category for lesson in lessons}
    picks = {pick.category: pick for pick in picker.due()}
    for pick in picker.weak_drill(_DAILY_REVIEWS):
        picks.setdefault(pick.category, pick)
    reviews = [pick for pick in picks.values() if pick.category not in taught][:_DAILY_REVIEWS]
    recalls = [lesson._replace(reason="your go-to, from memory", go_to="") for lesson in lessons]
    return lessons + _from_picks(reviews, "daily", picker.estimates) + recalls
