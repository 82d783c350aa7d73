"""Where the player's time goes, and how they fare at each difficulty."""

from collections import Counter
from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from trainer.coach.estimates import Estimates
from trainer.coach.timings import USUAL_KEYS
from trainer.history.attempt import Attempt

_ENOUGH = 5  # timings, below which a figure would only repeat the prior


class Breakdown(NamedTuple):
    """Seconds in a usual face-off; None where the history cannot tell yet."""

    spotting: float | None
    recall: float  # with the spotting in it, while that is unknown
    typing: float
    wild: float | None  # extra, on top of the rest
    cascade: float | None
    own_card_slips: int
    stray_answers: int


def breakdown(attempts: Sequence[Attempt], estimates: Estimates) -> Breakdown:
    seen = Counter(
        name
        for found in estimates.timings.values()
        for timing in found
        if timing.attempt.input == estimates.input
        for name in [name for name in timing.conditions if name != "voice"] or ["plain"]
    )
    plain = estimates.on_lone_card(estimates.input)
    # A table adds spotting to a lone card, so it takes both to tell the two apart.
    table = "spot" if seen["spot"] >= _ENOUGH else "game"
    at_table = plain * exp(estimates.conditions[table])
    separable = min(seen["plain"], seen[table]) >= _ENOUGH
    total = plain if separable else estimates.usual
    typing = min(USUAL_KEYS * estimates.key_gap, total * 0.8) * (estimates.input == "keys")

    def extra(cause: str) -> float | None:
        more = estimates.usual * (exp(estimates.conditions[cause]) - 1)
        return more if seen[cause] >= _ENOUGH else None

    return Breakdown(
        spotting=max(0.0, at_table - plain) if separable else None,
        recall=total - typing,
        typing=typing,
        wild=extra("wild"),
        cascade=extra("cascade"),
        own_card_slips=sum(attempt.own_card_slips for attempt in attempts),
        stray_answers=sum(attempt.stray_answers for attempt in attempts),
    )


def win_rates(attempts: Sequence[Attempt]) -> dict[str, tuple[int, int]]:
    """Face-offs won and played, by difficulty. A tie counts through its tie-breaker."""
    outcomes = Counter(
        (attempt.difficulty or "unknown", attempt.outcome == "won")
        for attempt in attempts
        if attempt.mode == "game"
        and attempt.outcome not in ("tied", "unjudged")
        and attempt.untimed != "away"
    )
    return {
        name: (outcomes[name, True], outcomes[name, True] + outcomes[name, False])
        for name, _ in outcomes
    }
