"""What counts as a miss, and when FSRS has a missed or taught category come back."""

from collections.abc import Sequence
from datetime import UTC, date, datetime
from functools import cache
from math import log

from fsrs import Card, Rating, Scheduler

from trainer.coach.estimates import Estimates
from trainer.coach.timings import Timing
from trainer.history.attempt import INPUTS, Attempt, Input

# Times the usual. An answer as slow as the first is a miss, even if it is right.
_SLOW, _FAST, _EASY = 1.6, 1.15, 0.75
_LATEST = 20  # attempts in the category, as for its estimate
DAILY_REVIEWS = 12  # at most, so that a week away leaves no mountain


def slow_after(estimates: Estimates) -> dict[Input, float]:
    """The seconds after which a right answer in a drill still counts as a miss."""
    return {input: _SLOW * estimates.on_lone_card(input) for input in INPUTS}


def needs_help(attempt: Attempt, estimates: Estimates) -> bool:
    """Whether it is worth drilling: a loss, a blank, or a slow answer in a drill."""
    if attempt.outcome == "unjudged" or attempt.untimed == "away":
        return False
    if attempt.outcome == "answered" and attempt.kind not in ("variety", "spot"):
        return (attempt.total_ms or 0) > 1000 * slow_after(estimates)[attempt.input]
    return attempt.outcome not in ("won", "tied", "answered")


def is_miss(timing: Timing, estimates: Estimates) -> bool:
    gave_up = timing.attempt.outcome in ("blank", "gave_up")
    # A lost face-off would have taken longer still, so it need only be on the slow side.
    return gave_up or estimates.slowness(timing) > log(_SLOW if timing.exact else _FAST)


def is_fast(timing: Timing, estimates: Estimates) -> bool:
    return timing.exact and estimates.slowness(timing) < log(_FAST)


def telling(key: str, estimates: Estimates) -> list[Timing]:
    """The category's timings, without the losses to a bot so fast that they say nothing."""
    return [t for t in estimates.timings.get(key, ()) if t.exact or is_miss(t, estimates)]


def is_reliably_fast(key: str, estimates: Estimates, since: str = "") -> bool:
    """The last three telling times were fast, and not all on one day."""
    latest = [timing for timing in telling(key, estimates) if timing.attempt.day >= since][-3:]
    return (
        len(latest) == 3
        and all(is_fast(timing, estimates) for timing in latest)
        and len({timing.attempt.day for timing in latest}) > 1
    )


def _grade(timing: Timing, estimates: Estimates) -> Rating:
    if is_miss(timing, estimates):
        return Rating.Again
    if not is_fast(timing, estimates):
        return Rating.Hard
    return Rating.Easy if estimates.slowness(timing) < log(_EASY) else Rating.Good


@cache
def _scheduler() -> Scheduler:
    # The drill itself asks again a few prompts later, so FSRS is left with the days.
    return Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def due_on(key: str, estimates: Estimates, attempts: Sequence[Attempt]) -> date | None:
    """The category's next review, if it was ever missed or taught. `attempts` are its own."""
    grades = [(timing.attempt.day, _grade(timing, estimates)) for timing in telling(key, estimates)]
    grades += [(a.day, Rating.Again) for a in attempts[-_LATEST:] if a.step == "lesson"]
    card = None
    for day, grade in sorted(dict(sorted(grades, reverse=True)).items()):  # each day's worst
        if card or grade == Rating.Again:
            when = datetime.fromisoformat(day).replace(tzinfo=UTC)
            # Without an id, a new card sleeps for a millisecond to get a unique one.
            card, _ = _scheduler().review_card(card or Card(card_id=0), grade, when)
    return card.due.date() if card else None
