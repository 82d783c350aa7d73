"""A race between two bots. Both plans are known, so it is only played out for the watcher."""

from random import Random
from typing import NamedTuple

from trainer.bots.bot import Plan, Slip

SHOWN_FOR = 1.5  # seconds, whatever the bots' real times
_SLIP_AT, _RESULT_AT = 0.3, 0.8


class Duel(NamedTuple):
    """Two bots' plans, and who wins."""

    plans: dict[int, Plan]  # by seat
    winner: int | None  # None in a tie

    @staticmethod
    def of(plans: dict[int, Plan], tie_window: float | None, rng: Random) -> "Duel":
        (one, first), (other, second) = plans.items()
        lead = second.seconds - first.seconds
        if tie_window is not None and abs(lead) <= tie_window:
            return Duel(plans, None)
        return Duel(plans, one if (lead or rng.random() - 0.5) > 0 else other)

    def slips(self, elapsed: float) -> dict[int, Slip]:
        """The mistakes in view: those made before the race was won."""
        if elapsed < _SLIP_AT:
            return {}
        end = min(plan.seconds for plan in self.plans.values())
        return {
            seat: plan.slip
            for seat, plan in self.plans.items()
            if plan.slip and plan.slip.seconds < end
        }

    def is_decided(self, elapsed: float) -> bool:
        return elapsed >= _RESULT_AT

    def next_moment(self, elapsed: float) -> float:
        return _SLIP_AT if elapsed < _SLIP_AT else _RESULT_AT if elapsed < _RESULT_AT else SHOWN_FOR
