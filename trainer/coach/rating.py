"""How fast the player is in face-offs now. The rating and adaptive bots both come from it."""

from collections.abc import Iterable, Sequence
from itertools import islice
from math import exp, log, log2, sqrt
from statistics import fmean
from typing import NamedTuple

from trainer.bots.presets import PRESETS, RANGES
from trainer.coach.estimates import Estimates
from trainer.coach.timings import hazard, is_evidence, total_seconds
from trainer.history.attempt import Attempt, Input

_NEWCOMER = 7.0  # seconds; on the slow side, so that a first game is not a beating
_START_SPREAD = 0.55
_DRIFT = 0.0004  # variance added by each face-off, so that old ones fade
_NOISE = 0.45
_LATEST = 400


def _is_face_off(attempt: Attempt) -> bool:
    return attempt.mode == "game" and attempt.cause != "tie" and is_evidence(attempt)


class Skill(NamedTuple):
    """A normal belief about the log of the player's median face-off time, on a usual category."""

    mean: float
    variance: float
    face_offs: int = 0

    @property
    def seconds(self) -> float:
        return exp(self.mean)

    @property
    def rating(self) -> int:
        """1000 is as fast as a medium bot, and every 400 more is twice as fast."""
        return round(1000 + 400 * log2(PRESETS["medium"].latency / self.seconds))

    def after(self, attempt: Attempt, estimates: Estimates) -> "Skill":
        """One step of a Kalman filter, in which a lost face-off is a lower bound."""
        if not _is_face_off(attempt):
            return self
        # Only the quicker of the answers begun after the bot's get finished, so counting their
        # times would flatter the player. They count as lost, like the slower ones.
        if attempt.opponent_ms and (attempt.first_key_ms or 0) > attempt.opponent_ms:
            attempt = attempt._replace(
                outcome="lost", first_key_ms=None, total_ms=attempt.opponent_ms
            )
        seconds = total_seconds(attempt, estimates.key_gap)
        seen = log(seconds) - estimates.of(attempt.category_key).effect
        variance = self.variance + _DRIFT
        spread = sqrt(variance + _NOISE**2)
        z = max(-2.5, min(2.5, (seen - self.mean) / spread))
        if attempt.outcome == "gave_up":
            z = max(z, 0.0)
        surprise = z if attempt.answered else hazard(z)
        learned = 1.0 if attempt.answered else surprise * (surprise - z)
        return Skill(
            self.mean + variance / spread * surprise,
            variance * (1 - learned * variance / spread**2),
            self.face_offs + 1,
        )

    def even_latency(self, estimates: Estimates, keys: Iterable[str]) -> float:
        """The latency of a bot that the player beats half the time, on these categories."""
        low, high = RANGES["latency"]
        return min(high, max(low, self.seconds * exp(fmean(estimates.of(k).effect for k in keys))))


def skill_of(attempts: Sequence[Attempt], estimates: Estimates, input: Input = "keys") -> Skill:
    start = estimates.base + estimates.conditions["game"] if estimates.timings else log(_NEWCOMER)
    skill = Skill(start, _START_SPREAD**2)
    own = (a for a in reversed(attempts) if a.input == input and _is_face_off(a))
    for attempt in reversed(list(islice(own, _LATEST))):
        skill = skill.after(attempt, estimates)
    return skill
