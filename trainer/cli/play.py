"""`play` and `daily`."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from trainer.bots.presets import Preset
from trainer.cli import table_options as table
from trainer.cli.common import Decks, Mic, Seed, Voice, complete_preset, settings_of
from trainer.cli.launch import go_live
from trainer.errors import InputError, choose
from trainer.play.setup import Setup
from trainer.rules.cards import FEWEST_CARDS, most_cards
from trainer.rules.rule_sets import RULE_SETS
from trainer.settings import Settings

if TYPE_CHECKING:
    from trainer.play.drill import Drill
    from trainer.play.game import Game
    from trainer.play.player import Player
    from trainer.play.session import Session

Difficulty = Annotated[
    str | None,
    typer.Option(
        metavar="PRESET",
        help="easy, medium, hard, expert, one of your own, or adaptive (the default).",
        autocompletion=complete_preset,
    ),
]
Latency = Annotated[
    float | None, typer.Option(metavar="SECONDS", help="The bots' median time, 1 to 60.")
]
Bots = Annotated[int | None, typer.Option(metavar="N", help="2 to 5 opponents. Default: 3.")]
Hints = Annotated[
    bool | None,
    typer.Option(help="Announce your matches. Default: on easy, and in your first game."),
]


def usual_setup(
    player: Player,
    settings: Settings,
    decks: list[str] | None,
    seed: int | None,
    voice: bool | None = None,
    mic: str | None = None,
) -> Setup:
    """A game as the settings file has it."""
    names = decks or settings.decks
    try:
        categories = player.library.in_play(names)
    except InputError as error:
        if names and not decks:
            raise InputError(f"settings.toml, play.decks: {error}") from error
        raise
    return Setup(
        presets=(settings.preset(settings.difficulty),) * settings.bots,
        categories=categories,
        rules=settings.rules,
        no_repeats=settings.no_repeats,
        cards=settings.cards
        and max(FEWEST_CARDS, min(settings.cards, most_cards(len(categories)))),
        named_decks=bool(names),
        hints=settings.hints,
        seed=seed,
        voice=(settings.voice or mic is not None) if voice is None else voice,
        mic=mic or settings.mic,
    )


def _presets(
    settings: Settings,
    difficulty: str | None,
    latency: float | None,
    bots: int | None,
    seats: list[str],
) -> list[Preset]:
    if bots is not None and not 2 <= bots <= 5:
        raise InputError(f"--bots must be from 2 to 5, not {bots}.")
    count = bots or len(seats) or settings.bots
    if not 2 <= count <= 5:
        raise InputError(f"A game has 2 to 5 bots, not {count}. Give --seat once for each bot.")
    if len(seats) > count:
        raise InputError(f"--bots {count} is fewer than the {len(seats)} seats given. Drop --bots.")
    rest = settings.preset(difficulty or settings.difficulty)
    if latency is not None:
        rest = table.at_latency(latency, "--latency", settings)
    return [table.seat_preset(seat, settings) for seat in seats] + [rest] * (count - len(seats))


def play(
    ctx: typer.Context,
    difficulty: Difficulty = None,
    latency: Latency = None,
    bots: Bots = None,
    seats: table.Seats = None,
    rules: table.Rules = None,
    no_repeats: table.NoRepeats = None,
    decks: Decks = None,
    cards: table.Cards = None,
    hints: Hints = None,
    seed: Seed = None,
    voice: Voice = None,
    mic: Mic = None,
    spread: table.Spread = None,
    slip_rate: table.SlipRate = None,
    typing_speed: table.TypingSpeed = None,
    flip_seconds: table.FlipSeconds = None,
) -> None:
    """Play a game against bots. This is what runs when no command is given."""
    settings = settings_of(ctx)
    presets = table.tuned(
        _presets(settings, difficulty, latency, bots, seats or []),
        spread=spread,
        slip_rate=slip_rate,
        typing_speed=typing_speed,
        flip_seconds=flip_seconds,
    )

    def plan(player: Player) -> tuple[Session, Game]:
        from trainer.play.session import Session

        usual = usual_setup(player, settings, decks, seed, voice, mic)
        setup = replace(
            usual,
            presets=presets,
            rules=choose("rule set", rules or usual.rules, RULE_SETS),
            no_repeats=usual.no_repeats if no_repeats is None else no_repeats,
            cards=usual.cards if cards is None else cards,
            hints=usual.hints if hints is None else hints,
        )
        session = Session(player, setup)
        return session, session.game()

    go_live(ctx, plan)


def daily(ctx: typer.Context, seed: Seed = None, voice: Voice = None, mic: Mic = None) -> None:
    """Five minutes with no decisions: go-to answers, due reviews and a short game."""
    settings = settings_of(ctx)

    def plan(player: Player) -> tuple[Session, Drill]:
        from trainer.play.drill_plans import DrillRequest
        from trainer.play.session import Session

        setup = replace(usual_setup(player, settings, None, seed, voice, mic), cards=FEWEST_CARDS)
        session = Session(player, setup)
        return session, session.drill(DrillRequest("daily"))

    go_live(ctx, plan)
