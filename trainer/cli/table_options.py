"""The options that set a table up, shared by `play` and `simulate`."""

from dataclasses import replace
from typing import Annotated, Any

import typer

from trainer.bots.presets import PRESETS, Preset, in_range
from trainer.cli.common import complete_preset
from trainer.rules.rule_sets import RULE_SETS
from trainer.settings import Settings

_BOTS = "Tuning the bots"

Seats = Annotated[
    list[str] | None,
    typer.Option(
        "--seat",
        metavar="PRESET|SECONDS",
        help="One bot, by preset or latency; repeat it for each.",
        autocompletion=complete_preset,
    ),
]
Rules = Annotated[
    str | None,
    typer.Option(
        metavar="|".join(RULE_SETS),
        help="Default: classic.",
        autocompletion=lambda: list(RULE_SETS),
    ),
]
NoRepeats = Annotated[
    bool | None, typer.Option("--no-repeats/--repeats", help="Ban answers once they are used.")
]
Cards = Annotated[int | None, typer.Option(metavar="N", help="30 for a short game. Default: 100.")]


def _tuner(help: str) -> Any:
    return typer.Option(metavar="X", help=help, rich_help_panel=_BOTS)


Spread = Annotated[float | None, _tuner("How much their times vary, 0 to 2; people are 1.")]
SlipRate = Annotated[float | None, _tuner("The share of face-offs with a mistake, 0 to 0.5.")]
TypingSpeed = Annotated[float | None, _tuner("Keys a second, 1 to 20.")]
FlipSeconds = Annotated[float | None, _tuner("Their pause before a flip, 0.3 to 10.")]


def at_latency(seconds: float, flag: str, settings: Settings) -> Preset:
    """A bot of any latency, which flips like the nearest preset."""
    latency = in_range("latency", seconds, flag)
    nearest = min(PRESETS.values(), key=lambda preset: abs(preset.latency - latency))
    name = f"{latency:g} s"
    return replace(nearest, name=name, latency=latency, spoken_latency=None, **settings.tuning)


def seat_preset(text: str, settings: Settings) -> Preset:
    try:
        seconds = float(text.removesuffix("s"))
    except ValueError:
        return settings.preset(text)
    return at_latency(seconds, "--seat", settings)


def tuned(presets: list[Preset], **flags: float | None) -> tuple[Preset, ...]:
    given: dict[str, Any] = {
        name: in_range(name, value, f"--{name.replace('_', '-')}")
        for name, value in flags.items()
        if value is not None
    }
    return tuple(replace(preset, **given) for preset in presets)
