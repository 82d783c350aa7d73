"""Misses come back on later days, at growing intervals, until the category is reliably fast."""

from datetime import date, timedelta
from math import exp, log

from trainer.coach.estimates import Estimates
from trainer.coach.timings import Timing
from trainer.history.attempt import Attempt

_SLOW = 1.6  # times the usual; this slow is a miss, even with a right answer
_FAST = 1.15
INTERVALS = (1, 3, 7, 16)  # days


def slow_after(estimates: Estimates) -> float:
    """The seconds after which a right answer in a drill still counts as a miss."""
    return _SLOW * exp(estimates.base)


def needs_help(attempt: Attempt, estimates: Estimates) -> bool:
    """Whether to show good answers: after a loss, a blank, or a slow answer in a drill."""
    if attempt.outcome == "unjudged" or attempt.untimed == "away":
        return False
    if attempt.outcome == "answered" and attempt.kind not in ("variety", "spot"):
        return (attempt.total_ms or 0) > 1000 * slow_after(estimates)
    return attempt.outcome not in ("won", "tied", "answered")


def is_miss(timing: Timing, estimates: Estimates) -> bool:
    gave_up = timing.attempt.outcome in ("blank", "gave_up")
    # A lost face-off would have taken longer still, so it need only be on the slow side.
    return gave_up or estimates.slowness(timing) > log(_SLOW if timing.exact else _FAST)


def due_on(key: str, estimates: Estimates) -> date | None:
    """When the category's next review falls, if it has one."""
    due, step = None, 0
    for timing in estimates.timings.get(key, ()):
        day = date.fromisoformat(timing.attempt.day)
        if is_miss(timing, estimates):
            due, step = day + timedelta(INTERVALS[0]), 0
        elif due and day >= due and timing.exact:
            step += 1
            due = day + timedelta(INTERVALS[step]) if step < len(INTERVALS) else None
    return due


def is_reliably_fast(key: str, estimates: Estimates, since: str = "") -> bool:
    """The last three telling times were fast, and not all on one day."""
    telling = [
        timing
        for timing in estimates.timings.get(key, ())
        if timing.attempt.day >= since and (timing.exact or is_miss(timing, estimates))
    ][-3:]
    return (
        len(telling) == 3
        and all(timing.exact and estimates.slowness(timing) < log(_FAST) for timing in telling)
        and len({timing.attempt.day for timing in telling}) > 1
    )
