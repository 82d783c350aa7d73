"""How sure an estimate is, in words, and the one thing to practice next."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.coach.breakdown import Breakdown
from trainer.coach.estimates import WEAK, Estimate, Estimates
from trainer.history.attempt import Attempt

_RECENT = 60  # face-offs


class Advice(NamedTuple):
    """A reason in a sentence, and the command that acts on it."""

    why: str
    command: str


def sureness(estimate: Estimate, tries: int) -> str:
    """How sure it is that a category is on this side of the player's usual time."""
    errors = abs(estimate.effect) / estimate.error
    return (
        "sure"
        if errors > 2 and tries >= 3
        else "likely"
        if errors > 1 and tries >= 2
        else "a guess"
    )


def advice(
    attempts: Sequence[Attempt], estimates: Estimates, time: Breakdown, due: int, is_check_due: bool
) -> Advice:
    if is_check_due:
        return Advice("Your weekly check is due. It takes two minutes.", "check")
    recent = [attempt for attempt in attempts[-10 * _RECENT :] if attempt.mode == "game"][-_RECENT:]
    if not recent:
        return Advice("You have only drilled so far; see how it holds at a table.", "play")
    if due >= 4:
        return Advice(f"{due} categories are due for review.", "daily")
    slips = sum(attempt.own_card_slips + attempt.stray_answers for attempt in recent)
    if slips >= max(4, len(recent) // 5):
        why = f"{slips} answers to the wrong card, or to none, in {len(recent)} face-offs."
        return Advice(why, "drill --spot")
    if time.spotting is not None and time.spotting > time.recall:
        return Advice("Spotting the match takes you longer than the answer does.", "drill --spot")
    theme, slowest = estimates.slowest_themes()[0]
    if slowest.effect - slowest.error > WEAK and theme.isalpha():
        return Advice(f"{theme} is slow for you as a whole.", f"drill --theme {theme}")
    weak = sum(estimate.chance_weak > 0.5 for estimate in estimates.categories.values())
    if weak:
        return Advice(
            f"{weak} of your categories {'looks' if weak == 1 else 'look'} slow.", "drill --weak"
        )
    return Advice("No weak spot stands out yet, so go looking for one.", "drill --weak")
