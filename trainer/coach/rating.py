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

_NEWCOMER = {"keys": 7.0, "voice": 4.1}  # seconds; slow, so that a first game is not a beating
_LEVEL_WITH = 50  # points either side of a preset
_START_SPREAD = 0.55
_DRIFT = 0.0004  # variance added by each face-off, so that old ones fade
_NOISE = 0.45
_LATEST = 1000


def _is_face_off(attempt: Attempt) -> bool:
    return attempt.mode == "game" and attempt.cause != "tie" and is_evidence(attempt)


def _latency(preset: str, input: Input) -> float:
    return (PRESETS[preset].spoken if input == "voice" else PRESETS[preset]).latency


def _rating(seconds: float, input: Input) -> int:
    return round(1000 + 400 * log2(_latency("medium", input) / seconds))


class Skill(NamedTuple):
    """A normal belief about the log of the player's median face-off time, on a usual category."""

    mean: float
    variance: float
    face_offs: int = 0
    input: Input = "keys"

    @property
    def seconds(self) -> float:
        return exp(self.mean)

    @property
    def rating(self) -> int:
        """1000 is as fast as a medium bot, and every 400 more is twice as fast."""
        return _rating(self.seconds, self.input)

    @property
    def level(self) -> str:
        """The rating on its scale: "level with hard; expert is next"."""
        ratings = {name: _rating(_latency(name, self.input), self.input) for name in PRESETS}
        reached = [name for name, rating in ratings.items() if rating <= self.rating + _LEVEL_WITH]
        ahead = [f"{name} is next, at {ratings[name]}" for name in ratings if name not in reached]
        if not reached:
            return f"below {next(iter(ratings))}; {ahead[0]}"
        is_level = self.rating <= ratings[reached[-1]] + _LEVEL_WITH
        return "; ".join([f"{'level with' if is_level else 'above'} {reached[-1]}", *ahead[:1]])

    def after(self, attempt: Attempt, estimates: Estimates) -> "Skill":
        """One step of a Kalman filter, in which a lost face-off is a lower bound."""
        if attempt.input != self.input or not _is_face_off(attempt):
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
            self.input,
        )

    def even_latency(self, estimates: Estimates, keys: Iterable[str]) -> float:
        """The latency of a bot that the player beats half the time, on these categories."""
        low, high = RANGES["latency"]
        return min(high, max(low, self.seconds * exp(fmean(estimates.of(k).effect for k in keys))))


def _start(estimates: Estimates, input: Input) -> Skill:
    at_table = log(estimates.on_lone_card(input)) + estimates.conditions["game"]
    mean = at_table if estimates.timings else log(_NEWCOMER[input])
    return Skill(mean, _START_SPREAD**2, 0, input)


def skill_by_day(
    attempts: Sequence[Attempt], estimates: Estimates, input: Input
) -> dict[str, Skill]:
    """At the end of each day with a face-off, in the order played. The last is today's skill."""
    skill, days = _start(estimates, input), dict[str, Skill]()
    own = (a for a in reversed(attempts) if a.input == input and _is_face_off(a))
    for attempt in reversed(list(islice(own, _LATEST))):
        days.pop(attempt.day, None)  # a day can come twice for a player who travels
        skill = days[attempt.day] = skill.after(attempt, estimates)
    return days


def skill_of(attempts: Sequence[Attempt], estimates: Estimates, input: Input) -> Skill:
    days = skill_by_day(attempts, estimates, input)
    return next(reversed(days.values()), _start(estimates, input))
