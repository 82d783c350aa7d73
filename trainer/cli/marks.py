"""`pin` and `ban`."""

from typing import Annotated

import typer

from trainer.cli.common import complete_category, player_of
from trainer.errors import InputError
from trainer.history.marks import Mark

Names = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[CATEGORY]...", help="With none, lists them.", autocompletion=complete_category
    ),
]
Remove = Annotated[bool, typer.Option("--remove", help="Undo it for these categories.")]


def pin(ctx: typer.Context, names: Names = None, remove: Remove = False) -> None:
    """Put categories first in your drills, such as those you blanked on at a game night."""
    _mark(ctx, "pinned", names or [], remove)


def ban(ctx: typer.Context, names: Names = None, remove: Remove = False) -> None:
    """Keep categories out of your drills and games."""
    _mark(ctx, "banned", names or [], remove)


def _mark(ctx: typer.Context, mark: Mark, names: list[str], remove: bool) -> None:
    player = player_of(ctx)
    if remove and not names:
        raise InputError(f"Name the categories that should no longer be {mark}.")
    marked = player.marks.marked(mark)
    # A mark outlives its deck, and must still be removable then.
    keys = [name if name in marked else player.library.category(name).key for name in names]
    for key in keys:
        if remove:
            player.marks.remove(mark, key)
        else:
            player.marks.add(mark, key, player.wall_clock().date())
    now = sorted(map(player.library.name_of, player.marks.marked(mark)))
    print(f"{mark.capitalize()}: {', '.join(now) or 'nothing'}")
