"""How good a bot is, and the ranges within which that can be tuned."""

from dataclasses import dataclass, replace
from math import log

from trainer.errors import InputError

ADAPTIVE = "adaptive"
RANGES = {
    "latency": (1.0, 60.0),
    "spoken_latency": (1.0, 60.0),
    "spread": (0.0, 2.0),
    "slip_rate": (0.0, 0.5),
    "typing_speed": (1.0, 20.0),
    "flip_seconds": (0.3, 10.0),
}


@dataclass(frozen=True)
class Preset:
    """How good a bot is."""

    name: str
    latency: float  # median seconds from a match appearing to the right answer being complete
    spread: float = 1.0  # 1 is as variable as people are
    slip_rate: float | None = None  # share of face-offs with a mistake; None follows the latency
    typing_speed: float | None = None  # keys a second; None follows the latency
    flip_seconds: float = 1.3
    spoken_latency: float | None = None  # to the start of its word; None is the same as `latency`
    speaks: bool = False

    @property
    def spoken(self) -> "Preset":
        """The same bot in a spoken game, where it has no typing to do."""
        latency = self.spoken_latency or self.latency
        return replace(self, latency=latency, slip_rate=self.slips, speaks=True)

    @property
    def slips(self) -> float:
        if self.slip_rate is not None:
            return self.slip_rate
        return min(0.3, max(0.02, 0.04 + 0.14 * log(self.latency / 2.6)))


PRESETS = {
    preset.name: preset
    for preset in (
        Preset("easy", 8.0, flip_seconds=1.7, spoken_latency=4.8),
        Preset("medium", 5.5, flip_seconds=1.4, spoken_latency=3.2),
        Preset("hard", 3.8, flip_seconds=1.2, spoken_latency=2.3),
        Preset("expert", 2.6, flip_seconds=1.0, spoken_latency=1.6),
    )
}


def in_range(setting: str, value: object, shown_as: str) -> float:
    low, high = RANGES[setting]
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
        raise InputError(f"{shown_as} must be a number from {low:g} to {high:g}, not {value!r}.")
    return float(value)
