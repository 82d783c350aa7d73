"""A round's own time: the caller's, counted from the first input and less the time spent paused."""

from math import inf
from typing import Literal

AWAY_AFTER = 30.0  # seconds with no sign of the player
DUE = 1e-6  # a deadline must count as reached even after rounding

Pause = Literal["", "asked", "away"]


class RoundClock:
    """Turns the caller's timestamps into the round's, and knows when the player was last there."""

    def __init__(self) -> None:
        self.now = 0.0
        self.paused: Pause = ""
        self.last_seen = 0.0
        self.away_at = AWAY_AFTER
        # Each stretch of play: when it began on the caller's clock, and from and to on this one.
        self._stretches: list[tuple[float, float, float]] = []

    def advance(self, at: float) -> float:
        """Move on to `at`, and return it in the round's time: minus infinity if in a pause."""
        if not self._stretches:
            self._stretches.append((at, 0.0, inf))
        earlier = (stretch for stretch in reversed(self._stretches) if stretch[0] <= at)
        began, start, end = next(earlier, self._stretches[0])
        moment = at - (began - start)
        if moment > end:
            return -inf
        self.now = max(self.now, moment)
        return moment

    def for_caller(self, moment: float) -> float:
        began, start, _ = self._stretches[-1]
        return moment + (began - start)

    def has_reached(self, moment: float) -> bool:
        return self.now + DUE >= moment

    def see_player(self) -> None:
        self.last_seen, self.away_at = self.now, self.now + AWAY_AFTER

    def excuse(self, seconds: float) -> None:
        """This stretch does not count toward being away."""
        self.away_at += seconds

    def pause(self, why: Pause) -> None:
        self.paused = why
        self._stretches[-1] = (*self._stretches[-1][:2], self.now)

    def resume(self, at: float) -> None:
        self.paused = ""
        self._stretches.append((at, self.now, inf))
        self.see_player()
