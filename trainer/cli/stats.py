"""`stats`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from trainer.cli import common
from trainer.errors import InputError, choose, unknown

if TYPE_CHECKING:
    from trainer.play.player import Player


def stats(
    ctx: typer.Context,
    name: Annotated[
        str | None,
        typer.Argument(
            metavar="[CATEGORY|THEME]",
            help="Show just that.",
            autocompletion=common.complete_category_or_theme,
        ),
    ] = None,
    detail: Annotated[
        bool, typer.Option("--detail", help="Add themes, win rates and where the time goes.")
    ] = False,
    theme: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="Show a theme, even if a category has its name.",
            autocompletion=common.complete_theme,
        ),
    ] = None,
    as_json: common.AsJson = False,
) -> None:
    """Your rating, your weak spots and what to practice next."""
    from trainer.coach.stats_json import summary
    from trainer.ui.reports.stats import show_stats
    from trainer.ui.reports.stats_detail import show_category, show_detail, show_theme

    if name is not None and theme is not None:
        raise InputError("Give a category or --theme, not both.")
    player = common.player_of(ctx)
    profile = common.profile_of(ctx)
    program = f'{common.PROGRAM} --profile "{profile}"' if profile else common.PROGRAM
    themes = sorted({category.theme for category in player.library.categories.values()})
    category = None
    if theme is not None:
        theme = choose("theme", theme, themes)
    elif name is not None:
        theme = next((each for each in themes if each.casefold() == name.strip().casefold()), None)
        category = _category(player, name)
        if not (theme or category):
            names = [*themes, *(each.name for each in player.library.categories.values())]
            way_out = "`deck show NAME` lists a deck's categories."
            raise unknown("category or theme", name, names, way_out)
    if as_json:
        in_theme = {key for key, c in player.library.categories.items() if c.theme == theme}
        keys = {category[0]} if category else in_theme if theme else None
        common.print_json(summary(player.attempts, player.estimates, keys))
        return
    if theme:
        show_theme(player, theme, program)
    if category:  # "Animals" is a theme, and also names the category Animal
        print(end="\n" if theme else "")
        show_category(player, *category, program)
    if not (theme or category):
        show_stats(player, program)
        if detail:
            show_detail(player)


def _category(player: Player, name: str) -> tuple[str, str] | None:
    """Its key and name. The history knows categories whose deck is gone."""
    known = player.library.categories
    key = player.library.key_for(name)
    if attempts := player.by_category.get(key):
        return key, attempts[-1].category
    return (key, known[key].name) if key in known else None
