"""`stats`."""

from typing import Annotated

import typer

from trainer.cli import common
from trainer.decks.linking import key_for


def stats(
    ctx: typer.Context,
    name: Annotated[
        str | None,
        typer.Argument(
            metavar="[CATEGORY]", help="Show its attempts.", autocompletion=common.complete_category
        ),
    ] = None,
    as_json: common.AsJson = False,
) -> None:
    """Your times, your weak spots and what to practice next."""
    from trainer.coach.stats_json import summary
    from trainer.ui.reports.stats import show_category, show_stats

    player = common.player_of(ctx)
    profile = common.profile_of(ctx)
    program = f'{common.PROGRAM} --profile "{profile}"' if profile else common.PROGRAM
    key = None
    if name is not None:
        key = key_for(name)
        # The history knows categories whose deck is gone.
        logged = (a.category for a in reversed(player.attempts) if a.category_key == key)
        name = next(logged, None) or player.library.category(name).name
    if as_json:
        common.print_json(summary(player.attempts, player.estimates, key))
    elif key and name:
        show_category(player, key, name, program)
    else:
        show_stats(player, program)
