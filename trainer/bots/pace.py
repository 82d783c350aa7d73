"""A bot's time as spotting + recall + typing, scaled so that its median is the latency asked for.

The spreads are set to give the human figures in docs/playing.md: a standard deviation of log
time of about 0.37 within a category and 0.25 between categories.
"""

from functools import cache
from math import exp, sqrt
from statistics import NormalDist, median

from trainer.bots.cast import Character
from trainer.decks import builtin
from trainer.decks.category import Category
from trainer.rules.events import Cause

TYPING_SHARE = 0.3
TYPICAL_KEYS = 8.5  # in a common answer, Enter included
_SPOTTING, _SPOTTING_SPREAD = 0.42, 0.3  # beside a recall of 1
_RECALL_SPREAD = 0.72
_PER_HARDNESS = 0.42
_PER_THEME = 0.55
_KEYS_SPREAD = 0.44
_CAUSES: tuple[Cause, ...] = ("flip",) * 13 + ("wild",) * 3 + ("cascade",) * 4  # as in play


def thinking(
    character: Character, category: Category, cause: Cause, luck: tuple[float, float]
) -> tuple[float, float]:
    """Spotting and recall, before scaling. `luck` is two normal draws, already spread."""
    spotting = 0.0 if cause == "tie" else _SPOTTING * exp(_SPOTTING_SPREAD * luck[0])
    if cause == "wild":
        spotting *= character.wild_spotting
    elif cause == "cascade":
        spotting *= character.cascade_spotting
    theme = (category.theme in character.weak) - (category.theme in character.strong)
    effort = _PER_HARDNESS * (category.hard - 2.5) + _PER_THEME * theme
    return spotting, exp(effort + _RECALL_SPREAD / character.steadiness * luck[1])


@cache
def _typical_face_offs() -> list[tuple[Category, Cause, float, float, float]]:
    """An even sample of the face-offs that the built-in decks give, with no randomness in it."""
    normal = NormalDist().inv_cdf
    sample = []
    categories = sorted(builtin.categories().values(), key=lambda c: (c.hard, c.theme, c.key))
    for i, category in enumerate(categories, 1):
        cause, spot, recall, keys = (i * sqrt(prime) % 1 for prime in (2, 3, 5, 7))
        cause_drawn = _CAUSES[int(cause * len(_CAUSES))]
        length = exp(_KEYS_SPREAD * normal(keys))
        sample.append((category, cause_drawn, normal(spot), normal(recall), length))
    return sample


@cache
def thinking_scale(character: Character, spread: float, typing_share: float) -> float:
    """What to multiply `thinking` by for a median total of 1."""
    parts = [
        (sum(thinking(character, category, cause, (spread * spot, spread * recall))), length)
        for category, cause, spot, recall, length in _typical_face_offs()
    ]
    # A face-off takes less than 1 exactly when the scale is below its own such quotient.
    return median((1 - typing_share * length) / thought for thought, length in parts)
