"""The player's time in each category and theme, with its uncertainty.

log time = usual + theme + category + conditions + noise. Each term has a normal prior, which
pools thin data; a lost face-off enters as a lower bound. docs/training.md gives the reasons.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from math import exp, log, sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

from trainer.coach.timings import Timing, hazard, is_evidence, key_gap, timings
from trainer.decks.category import OWN_THEME
from trainer.history.attempt import INPUTS, Attempt, Input

NOISE = 0.37  # standard deviations of log time: within a category,
CATEGORY_SPREAD = 0.28  # between categories of a theme,
THEME_SPREAD = 0.16  # and between themes
WEAK = log(1.2)  # a weak category takes at least a fifth longer than usual
SUSPECT = log(1.06)  # and one that looks this much slower is worth training
_USUAL = (log(4.5), 1.0)  # priors, as mean and standard deviation
_CONDITIONS = {
    "game": (0.12, 0.2),
    "spot": (0.3, 0.3),
    "wild": (0.1, 0.15),
    "cascade": (0.08, 0.15),
    "prepared": (-0.04, 0.12),
    "voice": (log(0.6), 1.0),  # so loose that each input's speed is its own
}
_FADE, _LATEST = 0.9, 20  # each newer attempt in a category fades the older; the rest is dropped
_OF_EACH_INPUT = 100  # timings are kept, however long ago it was last used
_HALF_LIFE_DAYS, _OLDEST_WEIGHT = 45, 0.25
_ROUNDS = 6


class Estimate(NamedTuple):
    """How slow a category or a theme is, and how sure that is."""

    effect: float  # log of the time, as a multiple of the player's usual
    error: float  # its standard deviation

    @property
    def chance_weak(self) -> float:
        return 1 - NormalDist(self.effect, self.error).cdf(WEAK)


@dataclass(frozen=True)
class Estimates:
    """The fitted model. Effects hold for both inputs; seconds are those of `input`."""

    base: float  # log seconds in a plain typed drill
    conditions: dict[str, float]
    categories: dict[str, Estimate]
    themes: dict[str, Estimate]
    theme_of: Mapping[str, str]
    timings: dict[str, list[Timing]]  # the latest of each category, oldest first
    key_gap: float
    usuals: dict[Input, float]  # seconds, in the mix of games and drills played with each input
    input: Input = "keys"

    def for_input(self, input: Input) -> "Estimates":
        return replace(self, input=input)

    @property
    def usual(self) -> float:
        return self.usuals.get(self.input) or self.on_lone_card(self.input)

    def on_lone_card(self, input: Input) -> float:
        """The usual seconds in a plain drill."""
        return exp(self.base + self.conditions["voice"] * (input == "voice"))

    def of(self, key: str) -> Estimate:
        """A category's estimate; for an untried one, what its theme suggests."""
        if key in self.categories:
            return self.categories[key]
        theme = self.themes.get(self.theme_of.get(key, OWN_THEME), Estimate(0.0, THEME_SPREAD))
        return Estimate(theme.effect, sqrt(theme.error**2 + CATEGORY_SPREAD**2))

    def seconds(self, estimate: Estimate) -> float:
        return self.usual * exp(estimate.effect)

    def likely_range(self, estimate: Estimate) -> tuple[float, float]:
        """The seconds between which the truth lies nine times in ten."""
        margin = exp(1.645 * estimate.error)
        return self.seconds(estimate) / margin, self.seconds(estimate) * margin

    def slowest_themes(self) -> list[tuple[str, Estimate]]:
        return sorted(self.themes.items(), key=lambda item: -item[1].effect)

    def weakest_first(self) -> list[str]:
        return sorted(self.categories, key=lambda key: -self.categories[key].effect)

    def slowness(self, timing: Timing) -> float:
        """Log of this time as a multiple of the usual one under the same conditions."""
        allowance = sum(self.conditions[name] for name in timing.conditions)
        return timing.log_seconds - self.base - allowance


def pull(residual: float, exact: bool) -> tuple[float, float]:
    """The slope and curvature of one timing's log likelihood. A freak time's pull is bounded."""
    z = residual / NOISE
    if exact:
        weight = 7 / (6 + z * z)  # Student's t
        return weight * z / NOISE, weight / NOISE**2
    above = hazard(z)
    weight = 1.0 if above < 1.7 else 1.7 / above
    return weight * above / NOISE, weight * above * (above - z) / NOISE**2


def estimate(attempts: Sequence[Attempt], theme_of: Mapping[str, str]) -> Estimates:
    """Its seconds are for the input that was timed last."""
    counts: Counter[str] = Counter()
    inputs: Counter[Input] = Counter()
    latest = []
    for attempt in reversed(attempts):
        has_room = counts[attempt.category_key] < _LATEST or inputs[attempt.input] < _OF_EACH_INPUT
        if has_room and is_evidence(attempt):
            counts[attempt.category_key] += 1
            inputs[attempt.input] += 1
            latest.append(attempt)
    latest.reverse()
    gap = key_gap(attempts)
    found = timings(latest, gap)
    days = {day: date.fromisoformat(day).toordinal() for day in {a.day for a in latest}}
    today = max(days.values(), default=0)
    aged = {d: max(_OLDEST_WEIGHT, 0.5 ** ((today - n) / _HALF_LIFE_DAYS)) for d, n in days.items()}
    weights = []
    for attempt in latest:
        counts[attempt.category_key] -= 1
        weights.append(_FADE ** counts[attempt.category_key] * aged[attempt.day])
    return _fit(found, weights, theme_of, gap).for_input(latest[-1].input if latest else "keys")


def _fit(
    found: list[Timing], weights: list[float], theme_of: Mapping[str, str], gap: float
) -> Estimates:
    """Newton's method: turn each timing into a normal one at the present guess, then solve."""
    by_category: dict[str, list[Timing]] = defaultdict(list)
    cells: dict[tuple[str, tuple[str, ...]], list[tuple[float, bool, float]]] = defaultdict(list)
    for timing, weight in zip(found, weights, strict=True):
        key = timing.attempt.category_key
        by_category[key].append(timing)
        cells[key, timing.conditions].append((timing.log_seconds, timing.exact, weight))
    offsets = {name: mean for name, (mean, _) in _CONDITIONS.items()}
    by_input = {i: own for i in INPUTS if (own := [t for t in found if t.attempt.input == i])}
    levels = {i: fmean(timing.log_seconds for timing in own) for i, own in by_input.items()}
    if len(levels) == 2:
        offsets["voice"] = levels["voice"] - levels["keys"]
    base = (
        levels["voice"] - offsets["voice"] if "voice" in levels else levels.get("keys", _USUAL[0])
    )
    categories = dict.fromkeys(by_category, Estimate(0.0, CATEGORY_SPREAD))
    themes: dict[str, Estimate] = {}
    for _ in range(_ROUNDS):
        means: list[_Cell] = []
        for (key, conditions), cell in cells.items():
            guess = base + categories[key].effect + sum(offsets[name] for name in conditions)
            slope, precision = 0.0, 1e-9
            for log_seconds, exact, weight in cell:
                one_slope, curvature = pull(log_seconds - guess, exact)
                slope += weight * one_slope
                precision += weight * curvature
            means.append(_Cell(key, conditions, guess + slope / precision, precision))
        base, themes, categories = _pool(means, offsets, theme_of)
        _fit_conditions(means, offsets, base, categories)
    usuals = {}
    for input, own in by_input.items():
        mix = Counter(name for timing in own for name in timing.conditions)
        usuals[input] = exp(base + sum(offsets[name] * n / len(own) for name, n in mix.items()))
    return Estimates(base, offsets, categories, themes, theme_of, dict(by_category), gap, usuals)


class _Cell(NamedTuple):
    """One category's timings under one set of conditions, summed up as a normal."""

    key: str
    conditions: tuple[str, ...]
    mean: float
    precision: float


def _combine(parts: list[tuple[float, float]]) -> tuple[float, float]:
    """The mean and variance that several (mean, variance) readings of one thing give."""
    precision = sum(1 / variance for _, variance in parts)
    return sum(mean / variance for mean, variance in parts) / precision, 1 / precision


def _pool(
    cells: list[_Cell], offsets: dict[str, float], theme_of: Mapping[str, str]
) -> tuple[float, dict[str, Estimate], dict[str, Estimate]]:
    """Sum the evidence upward from categories to the usual time, then share it back down."""
    readings: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for cell in cells:
        mean = cell.mean - sum(offsets[name] for name in cell.conditions)
        readings[cell.key].append((mean, 1 / cell.precision))
    own = {key: _combine(parts) for key, parts in readings.items()}
    members: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for key, (mean, variance) in own.items():
        members[theme_of.get(key, OWN_THEME)].append((mean, variance + CATEGORY_SPREAD**2))
    pooled = {theme: _combine(parts) for theme, parts in members.items()}
    tops = [(mean, variance + THEME_SPREAD**2) for mean, variance in pooled.values()]
    base, _ = _combine([(_USUAL[0], _USUAL[1] ** 2), *tops])
    themes = {}
    for theme, (mean, variance) in pooled.items():
        effect, variance = _combine([(0.0, THEME_SPREAD**2), (mean - base, variance)])
        themes[theme] = Estimate(effect, sqrt(variance))
    categories = {}
    for key, (mean, variance) in own.items():
        above = themes[theme_of.get(key, OWN_THEME)]
        effect, variance = _combine([(above.effect, CATEGORY_SPREAD**2), (mean - base, variance)])
        borrowed = variance / CATEGORY_SPREAD**2 * above.error
        categories[key] = Estimate(effect, sqrt(variance + borrowed**2))
    return base, themes, categories


def _fit_conditions(
    cells: list[_Cell], offsets: dict[str, float], base: float, categories: dict[str, Estimate]
) -> None:
    for name, (prior, spread) in _CONDITIONS.items():
        parts = [(prior, spread**2)]
        for key, conditions, mean, precision in cells:
            if name in conditions:
                others = sum(offsets[other] for other in conditions if other != name)
                parts.append((mean - base - categories[key].effect - others, 1 / precision))
        offsets[name] = _combine(parts)[0]
