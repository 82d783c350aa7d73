"""`pin` and `ban`."""

import sys
from typing import Annotated

import typer

from trainer.cli.common import Yes, complete_category, confirm, library, player_of
from trainer.decks import spelling
from trainer.decks.drafts import LONGEST_NAME, Drafts
from trainer.errors import InputError
from trainer.history.marks import Mark
from trainer.storage import save_all

_OWN_DECK = "pinned"
Names = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[CATEGORY]...", help="With none, lists them.", autocompletion=complete_category
    ),
]
Remove = Annotated[bool, typer.Option("--remove", help="Undo it for these categories.")]


def pin(ctx: typer.Context, names: Names = None, remove: Remove = False, yes: Yes = False) -> None:
    """Put categories first in your drills, such as those you blanked on at a game night."""
    if names and not remove:
        _add_unknown(names, yes)
    _mark(ctx, "pinned", names or [], remove)


def ban(ctx: typer.Context, names: Names = None, remove: Remove = False) -> None:
    """Keep categories out of your drills and games."""
    _mark(ctx, "banned", names or [], remove)


def _add_unknown(names: list[str], yes: bool) -> None:
    """Offer to make a category of the player's own of each name that no deck has."""
    known, drafts = library(None), Drafts("the names")
    for place, name in enumerate(names, 1):
        try:
            known.category(name)
        except InputError as error:
            if not spelling.key(name) or len(name) > LONGEST_NAME:
                raise
            if not yes and not (sys.stdin and sys.stdin.isatty()):
                raise InputError(f"{error} `pin --yes` adds it as your own category.") from None
            confirm(f"{error} Add it as your own category?", yes)
            drafts.add(place, name, [])
    if new := drafts.finished():
        decks = known.added_decks.decks()
        deck = next((name for name in decks if name.casefold() == _OWN_DECK), _OWN_DECK)
        known.added_decks.put(deck, [*decks.get(deck, ()), *new])
        print(f'Added to your deck "{deck}": {", ".join(draft.name for draft in new)}')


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
    save_all()
    now = sorted(map(player.library.name_of, player.marks.marked(mark)))
    print(f"{mark.capitalize()}: {', '.join(now) or 'nothing'}")
