"""Change over time: the daily trend, improvement, personal bests and the streak."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby
from math import exp, hypot, sqrt
from typing import NamedTuple

from trainer.coach.estimates import Estimate, Estimates, fit, pull
from trainer.coach.timings import Timing, is_evidence, timings
from trainer.history.attempt import Attempt

_LATEST = 3000  # attempts; a month of keen play
_FEWEST_FOR_A_DAY, _FEWEST_TO_COMPARE = 3, 20


class Improvement(NamedTuple):
    since: str
    categories: int
    faster_by: float  # a share of the earlier time
    is_clear: bool


def _level(found: list[Timing], estimates: Estimates) -> Estimate:
    """How much slower these timings are than their own categories lead one to expect."""
    residuals = [
        (
            estimates.slowness(timing) - estimates.of(timing.attempt.category_key).effect,
            timing.exact,
        )
        for timing in found
    ]
    level = precision = 0.0
    for _ in range(8):
        pulls = [pull(residual - level, exact) for residual, exact in residuals]
        precision = 2 + sum(curvature for _, curvature in pulls)
        step = (sum(slope for slope, _ in pulls) - 2 * level) / precision
        level += step
        if abs(step) < 0.002:
            break
    return Estimate(level, 1 / sqrt(precision))


def daily_seconds(attempts: Sequence[Attempt], estimates: Estimates) -> dict[str, float]:
    """Each day's time on a usual category, so that a day of hard drills is no step back."""
    found = sorted(timings(attempts[-_LATEST:], estimates.key_gap), key=lambda t: t.attempt.day)
    days = {day: list(group) for day, group in groupby(found, lambda t: t.attempt.day)}
    return {
        day: estimates.seconds(_level(group, estimates))
        for day, group in days.items()
        if len(group) >= _FEWEST_FOR_A_DAY
    }


def improvement(attempts: Sequence[Attempt], estimates: Estimates) -> Improvement | None:
    """The later days against the earlier, on the same categories played the same way."""
    found = timings(attempts[-_LATEST:], estimates.key_gap)
    days = sorted(timing.attempt.day for timing in found)
    later_days = [day for day in days[len(days) // 2 :] if day > days[0]]
    if not later_days:
        return None
    since = later_days[0]
    earlier = [timing for timing in found if timing.attempt.day < since]
    met = set(map(_like, earlier))
    later = [timing for timing in found if timing.attempt.day >= since]
    alike = [timing for timing in later if _like(timing) in met]
    if min(len(earlier), len(alike)) < _FEWEST_TO_COMPARE:
        return None
    before = fit(earlier, [1.0] * len(earlier), estimates.theme_of, estimates.key_gap)
    then, now, again = (_level(each, before) for each in (earlier, later, alike))
    # Drills repeat what was slow, partly by bad luck, and luck alone then looks like progress.
    # So the gain must show in the later days as a whole too.
    change = max(now.effect, again.effect) - then.effect
    is_clear = change < min(-0.05, -2.5 * hypot(then.error, now.error))
    categories = len({timing.attempt.category_key for timing in alike})
    return Improvement(since, categories, 1 - exp(change), is_clear)


def _like(timing: Timing) -> tuple[str, tuple[str, ...]]:
    return timing.attempt.category_key, timing.conditions[:1]


def can_be_a_best(attempt: Attempt) -> bool:
    return attempt.answered and not attempt.overruled and is_evidence(attempt)


def new_bests(earlier: Sequence[Attempt], played: Sequence[Attempt]) -> set[str]:
    """Ids of the attempts just played that beat the player's best in their category."""
    keys = {attempt.category_key for attempt in played}
    ids = {attempt.id for attempt in played}
    bests: dict[str, int] = {}
    found = set()
    for attempt in (*(a for a in earlier if a.category_key in keys and a.id not in ids), *played):
        if can_be_a_best(attempt) and attempt.total_ms:
            best = bests.setdefault(attempt.category_key, attempt.total_ms)
            if attempt.total_ms < best:
                bests[attempt.category_key] = attempt.total_ms
                found.add(attempt.id)
    return found & ids


def streak(attempts: Sequence[Attempt], today: date) -> int:
    """Days in a row with a `daily`. Today does not break it until it is over."""
    days = {attempt.day for attempt in attempts if attempt.kind == "daily"}
    day = today if today.isoformat() in days else today - timedelta(1)
    length = 0
    while (day - timedelta(length)).isoformat() in days:
        length += 1
    return length
