"""`drill` and `check`."""

from __future__ import annotations

from textwrap import fill
from typing import TYPE_CHECKING, Annotated

import typer

from trainer.cli.common import (
    Decks,
    Mic,
    Seed,
    Voice,
    complete_category,
    complete_theme,
    settings_of,
)
from trainer.cli.launch import go_live
from trainer.cli.play import usual_setup
from trainer.errors import InputError, choose

if TYPE_CHECKING:
    from trainer.play.drill import Drill
    from trainer.play.player import Player
    from trainer.play.session import Session

_MOST_PROMPTS = 1000


def drill(
    ctx: typer.Context,
    more: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[CATEGORY]...", help="As --category.", autocompletion=complete_category
        ),
    ] = None,
    weak: Annotated[bool, typer.Option("--weak", help="Your weak spots (the default).")] = False,
    categories: Annotated[
        list[str] | None,
        typer.Option(
            "--category",
            metavar="NAME...",
            help="Your own choice.",
            autocompletion=complete_category,
        ),
    ] = None,
    theme: Annotated[
        str | None, typer.Option(metavar="NAME", help="One theme.", autocompletion=complete_theme)
    ] = None,
    spot: Annotated[bool, typer.Option("--spot", help="Spot matches on a table.")] = False,
    variety: Annotated[
        bool, typer.Option("--variety", help="Several different answers to each category.")
    ] = False,
    count: Annotated[int | None, typer.Option(metavar="N", help="How many prompts.")] = None,
    decks: Decks = None,
    seed: Seed = None,
    voice: Voice = None,
    mic: Mic = None,
) -> None:
    """Practice against the clock."""
    names = [*(categories or []), *(more or [])]
    if sum(map(bool, (weak, names or variety, theme is not None, spot))) > 1:
        raise InputError("Choose one of --weak, --category, --theme, --spot and --variety.")
    if count is not None and not 1 <= count <= _MOST_PROMPTS:
        raise InputError(f"--count must be from 1 to {_MOST_PROMPTS}, not {count}.")
    settings = settings_of(ctx)

    def plan(player: Player) -> tuple[Session, Drill]:
        from trainer.play.drill_plans import DrillRequest, Kind
        from trainer.play.session import Session

        session = Session(player, usual_setup(player, settings, decks, seed, voice, mic))
        named = tuple(dict.fromkeys(map(player.library.category, names)))
        kind: Kind = "variety" if variety else "category" if named else "spot" if spot else "weak"
        theme_name = ""
        if theme is not None:
            kind, theme_name = (
                "theme",
                choose("theme", theme, sorted({c.theme for c in session.categories})),
            )
        session.request = DrillRequest(kind, named, count, theme_name)
        return session, session.drill()

    go_live(ctx, plan)


def check(ctx: typer.Context, voice: Voice = None, mic: Mic = None) -> None:
    """Two minutes that show whether training works: trained cards against ones left alone."""
    from trainer.coach.check import check_result, check_sentence
    from trainer.play.drill_plans import DrillRequest
    from trainer.play.session import NothingToCheckError, Session

    settings = settings_of(ctx)

    def plan(player: Player) -> tuple[Session, Drill]:
        session = Session(player, usual_setup(player, settings, None, None, voice, mic))
        try:
            return session, session.drill(DrillRequest("check"))
        except NothingToCheckError as error:
            print(fill(str(error), 79))
            if result := check_result(player.attempts):
                print(fill(check_sentence(result), 79))
            raise typer.Exit from None

    go_live(ctx, plan)
