"""Why each face-off was lost, as far as the log can tell, and the habit that would help most."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from trainer.history.attempt import Attempt
from trainer.play.drill_plans import Kind

_HAIR_MS = 500
_TIME_TO_PREPARE_MS = 3000

Cause = Literal[
    "answered your own card",
    "wrong answer",
    "beaten by a hair",
    "still typing",
    "hesitated",  # made a sound in time, but no answer
    "started too late",
    "never started",
]


class Habit(NamedTuple):
    """A piece of the game's strategy, and the drill that trains it."""

    advice: str
    drill: Kind


READ = Habit("Read their card, not yours", "spot")
CASCADE = Habit("Expect the cascade: watch the card that is uncovered", "spot")
PREPARE = Habit("Prepare an answer for your neighbors' cards", "weak")
BLURT = Habit("Blurt, and keep trying: a wrong answer is free", "variety")
SHORT = Habit("Use the short word", "daily")


def cause_of_loss(attempt: Attempt) -> Cause | None:
    """None if it was no loss, or if it was not timed and so may be nobody's fault."""
    if attempt.outcome not in ("lost", "late", "gave_up") or attempt.total_ms is None:
        return None
    theirs = attempt.opponent_ms or 0
    refused = [each for each in attempt.tries if not each.accepted and each.ms <= theirs]
    if any(each.reason == "own_card" for each in refused):
        return "answered your own card"
    if refused:
        return "wrong answer"
    if attempt.outcome == "late" and attempt.total_ms - theirs <= _HAIR_MS:
        return "beaten by a hair"
    if attempt.first_key_ms is None:
        return "never started"
    if attempt.first_key_ms > theirs:
        return "started too late"
    is_typing = attempt.input == "keys" and attempt.outcome != "gave_up"
    return "still typing" if is_typing else "hesitated"


def _habit(attempt: Attempt, cause: Cause) -> Habit:
    if cause == "answered your own card":
        return READ
    is_long = len(attempt.answer or attempt.unsent) > len(attempt.taught) + 1 > 1
    if cause in ("still typing", "beaten by a hair") and attempt.input == "keys" and is_long:
        return SHORT
    if cause in ("wrong answer", "hesitated"):
        return BLURT
    if attempt.cause == "cascade":
        return CASCADE
    return PREPARE if (attempt.in_view_ms or 0) >= _TIME_TO_PREPARE_MS else BLURT


def best_habit(attempts: Iterable[Attempt]) -> tuple[Habit, int] | None:
    """The habit that speaks to the most losses, and how many those are."""
    habits = Counter(_habit(a, cause) for a in attempts if (cause := cause_of_loss(a)))
    return habits.most_common(1)[0] if habits else None
