"""Attempts as evidence: a time, or a time that the player was slower than."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import erfc, exp, log, pi, sqrt
from statistics import median
from typing import NamedTuple

from trainer.history.attempt import ANSWERED, INPUTS, Attempt, Input

USUAL_KEYS = 8  # times are compared as if every answer took this many keys, Enter included
_USUAL_GAP, _SLOWEST_GAP = 0.18, 0.6  # seconds a key
_LONG_IN_VIEW_MS = 6000
_GIVING_UP = 1.5  # a blank is at least this many times slower than usual, however soon it came


class Timing(NamedTuple):
    """An attempt as evidence. Unless it is `exact`, the true time is longer."""

    attempt: Attempt
    log_seconds: float
    exact: bool
    conditions: tuple[str, ...]  # what else makes a time longer or shorter


def is_evidence(attempt: Attempt) -> bool:
    return (
        bool(attempt.total_ms)
        and not attempt.untimed
        and not attempt.coached
        and attempt.outcome != "unjudged"
        and attempt.kind != "variety"
        and attempt.step != "lesson"
    )


def _latest(attempts: Sequence[Attempt], input: Input) -> Iterator[Attempt]:
    return islice((attempt for attempt in reversed(attempts) if attempt.input == input), 400)


def key_gap(attempts: Sequence[Attempt]) -> float:
    """The player's seconds a key, from their latest answers."""
    gaps = []
    for attempt in _latest(attempts, "keys"):
        if attempt.answered and attempt.total_ms and len(attempt.answer) > 2:
            # The gap between keys is not fooled by a first key pressed before thinking.
            if attempt.key_gap_ms is not None:
                gaps.append(attempt.key_gap_ms / 1000)
            elif attempt.first_key_ms is not None:
                gaps.append((attempt.total_ms - attempt.first_key_ms) / 1000 / len(attempt.answer))
    return min(_SLOWEST_GAP, max(0.0, median(gaps))) if gaps else _USUAL_GAP


def conditions(attempt: Attempt) -> tuple[str, ...]:
    return (*_situation(attempt), "voice") if attempt.input == "voice" else _situation(attempt)


def _situation(attempt: Attempt) -> tuple[str, ...]:
    if attempt.kind == "spot":
        return ("spot",)
    if attempt.mode == "drill" or attempt.cause == "tie":
        return ()
    found = ("game", attempt.cause) if attempt.cause in ("wild", "cascade") else ("game",)
    return (*found, "prepared") if (attempt.in_view_ms or 0) > _LONG_IN_VIEW_MS else found


def total_seconds(attempt: Attempt, gap: float) -> float:
    """The time to Enter. If the player lost before pressing a key, add a usual answer's typing."""
    had_not_begun = attempt.outcome == "lost" and attempt.opponent and attempt.first_key_ms is None
    typing = (USUAL_KEYS - 1) * gap  # from the first key to Enter
    is_owed = had_not_begun and attempt.input == "keys"
    return (attempt.total_ms or 0) / 1000 + (typing if is_owed else 0.0)


def timings(attempts: Sequence[Attempt], gap: float) -> list[Timing]:
    """The attempts that are evidence, with the length of each typed answer allowed for."""
    attempts = [attempt for attempt in attempts if is_evidence(attempt)]
    slow = {}
    for input in INPUTS:
        answered = [a.total_ms for a in _latest(attempts, input) if a.answered and a.total_ms]
        slow[input] = _GIVING_UP * median(answered) / 1000 if answered else 0.0
    found = []
    for attempt in attempts:
        seconds = total_seconds(attempt, gap)
        exact = attempt.outcome in ANSWERED
        if exact and attempt.answer and attempt.input == "keys":
            extra_keys = len(attempt.answer) + 1 - USUAL_KEYS
            seconds = max(seconds - extra_keys * gap, seconds * 0.35)
        elif attempt.outcome in ("gave_up", "blank"):
            seconds = max(seconds, slow[attempt.input])
        found.append(Timing(attempt, log(seconds), exact, conditions(attempt)))
    return found


def hazard(z: float) -> float:
    """The mean of a standard normal that is known to be above `z`."""
    if z > 6:
        return z + 1 / z
    return exp(-z * z / 2) * sqrt(2 / pi) / erfc(z / sqrt(2))
