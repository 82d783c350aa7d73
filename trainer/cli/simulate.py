"""`simulate`."""

import json
import sys
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from trainer.bots.presets import ADAPTIVE
from trainer.cli import common
from trainer.cli import table_options as table
from trainer.decks.builtin import DECK_NAMES
from trainer.errors import InputError, choose
from trainer.play.setup import Setup
from trainer.rules.rule_sets import RULE_SETS


def simulate(
    ctx: typer.Context,
    games: Annotated[int, typer.Option(metavar="N", help="How many games.")] = 200,
    seats: table.Seats = None,
    rules: table.Rules = None,
    no_repeats: table.NoRepeats = None,
    decks: common.Decks = None,
    cards: table.Cards = None,
    seed: common.Seed = None,
    as_json: common.AsJson = False,
    log: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write every event as JSON.")
    ] = None,
    spread: table.Spread = None,
    slip_rate: table.SlipRate = None,
    typing_speed: table.TypingSpeed = None,
) -> None:
    """Let bots play each other on a virtual clock. Default: four medium ones."""
    from trainer.play import simulation

    settings = common.settings_of(ctx)
    presets = [table.seat_preset(seat, settings) for seat in seats or ["medium"] * 4]
    if games < 1:
        raise InputError(f"--games must be 1 or more, not {games}.")
    if not 3 <= len(presets) <= 6:
        raise InputError(
            f"A table has 3 to 6 seats, not {len(presets)}. Give --seat once for each."
        )
    if any(preset.name == ADAPTIVE for preset in presets):
        raise InputError("An adaptive bot needs a player to adapt to. Give a preset or seconds.")
    rng = Random(seed)
    setup = Setup(
        presets=table.tuned(presets, spread=spread, slip_rate=slip_rate, typing_speed=typing_speed),
        categories=common.library().in_play(decks or DECK_NAMES),
        rules=choose("rule set", rules or "classic", RULE_SETS),
        no_repeats=bool(no_repeats),
        cards=cards,
    )
    setup, notice = setup.filled(rng, setup.categories)
    if notice:
        common.warn(notice)
    tally = simulation.Tally(setup)
    try:
        with ExitStack() as files:
            file = files.enter_context(log.open("w", encoding="utf-8")) if log else None
            for _ in _with_progress(games):
                events = tally.play(simulation.bots_only(setup, rng))
                if file:
                    file.writelines(f"{json.dumps(simulation.as_json(e))}\n" for e in events)
    except OSError as error:
        raise InputError(f"Cannot write {log}: {error.strerror}. Choose another file.") from error
    if as_json:
        common.print_json({"games": games, "seats": [seat._asdict() for seat in tally.seats()]})
        return
    print(f"{games} {'game' if games == 1 else 'games'} of {setup.rules}")
    print(f"{'seat':6}{'bot':12}{'wins':>7}{'share':>7}{'cards a game':>14}{'median time':>13}")
    for number, (name, wins, won, median) in enumerate(tally.seats()):
        time = "-" if median is None else f"{median:.2f} s"
        print(f"{number:<6}{name:12}{wins:7}{wins / games:7.0%}{won / games:14.1f}{time:>13}")


def _with_progress(games: int) -> Iterable[int]:
    if not sys.stderr.isatty():
        return range(games)
    from rich.console import Console
    from rich.progress import track

    return track(range(games), "Playing", console=Console(stderr=True), transient=True)
