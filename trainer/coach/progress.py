"""Change over time: the daily trend, what was fixed, personal bests and the streak."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby
from math import exp, sqrt
from statistics import fmean
from typing import NamedTuple

from trainer.coach.estimates import CATEGORY_SPREAD, NOISE, WEAK, Estimate, Estimates, pull
from trainer.coach.reviews import is_fast, is_miss, telling
from trainer.coach.timings import Timing, is_evidence, timings
from trainer.history.attempt import Attempt

_LATEST = 3000  # attempts; a month of keen play
_FEWEST_FOR_A_DAY = 3


class Fixed(NamedTuple):
    """A category that is weak no longer, with its seconds before and now."""

    category: str
    before: float
    now: float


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
    own = [attempt for attempt in attempts[-_LATEST:] if attempt.input == estimates.input]
    found = sorted(timings(own, estimates.key_gap), key=lambda timing: timing.attempt.day)
    days = {day: list(group) for day, group in groupby(found, lambda t: t.attempt.day)}
    return {
        day: estimates.seconds(_level(group, estimates))
        for day, group in days.items()
        if len(group) >= _FEWEST_FOR_A_DAY
    }


def fixed_this_week(estimates: Estimates, today: date) -> list[Fixed]:
    """Categories that were weak, and have been fast at least twice since the day of a last miss."""
    this_week, lately = ((today - timedelta(days)).isoformat() for days in (7, 21))
    fixed = []
    for key in estimates.categories:
        found = telling(key, estimates)
        day = next((t.attempt.day for t in reversed(found) if is_miss(t, estimates)), "")
        before = [estimates.slowness(t) for t in found if t.attempt.day <= day][-4:]
        after = [timing for timing in found if timing.attempt.day > day]
        if day <= lately or len(after) < 2 or after[1].attempt.day <= this_week:
            continue
        # A few slow times are partly bad luck, so they are pooled toward the usual.
        then = sum(before) / (len(before) + (NOISE / CATEGORY_SPREAD) ** 2)
        now = fmean(map(estimates.slowness, after))
        if then > WEAK and all(is_fast(timing, estimates) for timing in after[-2:]) and now < then:
            name = after[-1].attempt.category
            fixed.append(Fixed(name, estimates.usual * exp(then), estimates.usual * exp(now)))
    return sorted(fixed, key=lambda each: each.now / each.before)


def can_be_a_best(attempt: Attempt) -> bool:
    is_in_time = attempt.answered and attempt.outcome != "late"
    return is_in_time and not attempt.overruled and is_evidence(attempt)


def new_bests(earlier: Sequence[Attempt], played: Sequence[Attempt]) -> set[str]:
    """Ids of the attempts just played that beat the player's best in their category and input."""
    keys = {attempt.category_key for attempt in played}
    ids = {attempt.id for attempt in played}
    bests: dict[tuple[str, str], int] = {}
    found = set()
    for attempt in (*(a for a in earlier if a.category_key in keys and a.id not in ids), *played):
        if can_be_a_best(attempt) and attempt.total_ms:
            kind = attempt.category_key, attempt.input
            if attempt.total_ms < bests.setdefault(kind, attempt.total_ms):
                bests[kind] = attempt.total_ms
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
