"""`deck`."""

import os
import re
import shlex
from pathlib import Path
from typing import Annotated

import typer

from trainer.cli import common
from trainer.decks import spelling
from trainer.decks.builtin import DECK_NAMES
from trainer.decks.drafts import Draft
from trainer.decks.library import Library
from trainer.errors import InputError, choose
from trainer.textfile import sanitize

deck = typer.Typer(help="The built-in decks, and your own.")
_LONGEST_NAME = 60

DeckName = Annotated[str, typer.Argument(metavar="NAME", autocompletion=common.complete_deck)]
NameOrFile = Annotated[
    str, typer.Argument(metavar="NAME|FILE", autocompletion=common.complete_deck)
]
DeckFile = Annotated[Path, typer.Argument(metavar="FILE", help="A list, a CSV or a TSV.")]


@deck.command("list")
def list_decks(as_json: common.AsJson = False) -> None:
    """List the decks."""
    from trainer.ui.reports.decks import show_list

    decks = common.library().decks
    if as_json:
        common.print_json(
            [
                {"name": d.name, "categories": len(d.categories), "answers": d.answer_count}
                for d in decks
            ]
        )
    else:
        show_list(decks)


@deck.command()
def show(name: NameOrFile, as_json: common.AsJson = False) -> None:
    """Show the categories of a deck, or of a deck file."""
    from trainer.ui.reports.decks import show_deck

    found = common.library().deck(name)
    if not as_json:
        show_deck(found)
        return
    categories = [
        {"name": c.name, "theme": c.theme, "answers": [answer.name for answer in c.book.right]}
        for c in found.categories
    ]
    common.print_json({"name": found.name, "categories": categories})


@deck.command()
def check(file: DeckFile) -> None:
    """Show how a file, or a deck that you added, is read, and what would gain from examples."""
    library = common.library()
    added = {} if os.path.lexists(file) else library.added_decks.decks()
    name = next((name for name in added if name.casefold() == str(file).casefold()), None)
    left_out: list[str] = []
    drafts = added[name] if name else _read_deck(file, left_out)
    _show_check(library, name or sanitize(file.stem), drafts, left_out)


def _show_check(library: Library, name: str, drafts: list[Draft], left_out: list[str]) -> None:
    from trainer.ui.reports.decks import show_check

    read = [(draft, library.own_deck(name, [draft]).categories[0]) for draft in drafts]
    show_check(library.own_deck(name, drafts), read, left_out)


@deck.command()
def add(
    file: DeckFile,
    name: Annotated[str | None, typer.Option(help="Default: the file's name.")] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace your deck of that name.")
    ] = False,
) -> None:
    """Add a deck of your own, which games and drills then draw from."""
    left_out: list[str] = []
    drafts, library = _read_deck(file, left_out), common.library()
    name = sanitize(file.stem if name is None else name)
    if not spelling.key(name) or len(name) > _LONGEST_NAME:
        raise InputError(
            f"A deck's name needs a letter or digit, and {_LONGEST_NAME} characters at most. "
            "Give one with --name."
        )
    is_yours = name.casefold() in map(str.casefold, library.added_decks.decks())
    if name.casefold() in DECK_NAMES and not is_yours:
        raise InputError(f'"{name}" is a built-in deck. Choose another name with --name.')
    if is_yours and not replace:
        raise InputError(f'You already have a deck called "{name}". Use --replace, or --name.')
    library.added_decks.put(name, drafts)
    _show_check(library, name, drafts, left_out)
    # Double quotes suit every shell, as long as nothing in them can be expanded.
    quoted = shlex.quote(name) if re.search(r'[$`"!\\]', name) else f'"{name}"'
    print(f"\nAdded. To play it alone: {common.PROGRAM} play --deck {quoted}")


@deck.command()
def remove(name: DeckName) -> None:
    """Remove a deck of your own. Its history stays."""
    added_decks = common.library().added_decks
    yours = added_decks.decks()
    name = choose("deck", name, [*yours, *DECK_NAMES])
    if name not in yours:
        raise InputError(f'"{name}" is built in and stays. Use --deck to play with other decks.')
    added_decks.remove(name)
    print(f'Removed "{name}". Your history of its categories is kept.')


def _read_deck(file: Path, left_out: list[str]) -> list[Draft]:
    from trainer.decks.deck_file import read_deck  # its formats would slow every launch

    return read_deck(file, left_out)
