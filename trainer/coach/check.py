"""What the checks show: trained categories against equally weak ones that were held back."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import exp, log, sqrt
from statistics import fmean
from typing import NamedTuple

from trainer.history.attempt import Attempt

TIME_LIMIT = 15.0  # seconds; a blank counts as this long, in either group
_LATEST = 8  # checks
_FEWEST = 4  # timed cards in each group
# Wider than the usual 1.96, because a player looks again after every check.
_Z = 2.24


class CheckResult(NamedTuple):
    """Typical seconds in each group, and the share of the time that training saves."""

    trained_seconds: float
    held_back_seconds: float
    gain: float
    low: float
    high: float
    trained_cards: int
    held_back_cards: int

    @property
    def works(self) -> bool:
        return round(self.low, 2) > 0


def check_result(attempts: Sequence[Attempt]) -> CheckResult | None:
    """None while it is too early to say. Cards are compared only within one check and input."""
    sittings: dict[tuple[str, str], dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for attempt in attempts:
        if attempt.check_group and attempt.total_ms and not attempt.untimed:
            seconds = attempt.total_ms / 1000 if attempt.answered else TIME_LIMIT
            sittings[attempt.game, attempt.input][attempt.check_group].append(log(seconds))
    pairs = [
        (input, groups["trained"], groups["held_back"])
        for (_, input), groups in sittings.items()
        if len(groups) == 2
    ][-_LATEST:]
    counts = sum(len(trained) for _, trained, _ in pairs), sum(len(held) for _, _, held in pairs)
    freedom = sum(counts) - 2 * len(pairs)
    if min(counts) < _FEWEST or freedom < _FEWEST:
        return None
    weights = [len(trained) * len(held) / (len(trained) + len(held)) for _, trained, held in pairs]
    difference = fmean([fmean(trained) - fmean(held) for _, trained, held in pairs], weights)
    squares = sum(_squares(group) for _, *groups in pairs for group in groups)
    margin = _student(freedom) * sqrt(squares / freedom / sum(weights))
    # Spoken and typed seconds cannot be averaged, so they are given for the commoner input.
    ((commoner, _),) = Counter(input for input, _, held in pairs for _ in held).most_common(1)
    level = fmean(time for input, _, held in pairs if input == commoner for time in held)
    gain, low, high = (1 - exp(difference + shift) for shift in (0, margin, -margin))
    return CheckResult(exp(level + difference), exp(level), gain, low, high, *counts)


def _squares(values: list[float]) -> float:
    mean = fmean(values)
    return sum((value - mean) ** 2 for value in values)


def _student(freedom: int) -> float:
    """The quantile of Student's t that matches _Z, by the Cornish-Fisher expansion."""
    first, second = (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    return _Z + first / freedom + second / freedom**2


def check_sentence(result: CheckResult | None) -> str:
    if result is None:
        return "It is too early to say whether training works: too few cards have been checked."
    times = (
        f"Trained cards take you {result.trained_seconds:.1f} s, and equally weak ones that we "
        f"left alone take {result.held_back_seconds:.1f} s"
    )
    if result.works:
        return f"{times}, so training works: it saves {result.low:.0%} to {result.high:.0%}."
    low, high = (
        f"{abs(g):.0%} {'faster' if g > 0 else 'slower'}" for g in (result.low, result.high)
    )
    finding = "so training has not helped" if result.high < 0 else "but it is too early to say"
    return f"{times}, {finding}: the trained ones are between {low} and {high}."
