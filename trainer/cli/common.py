"""What the commands share: options, completion, and finding the player's things."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from trainer import folders
from trainer.decks.library import Library
from trainer.errors import InputError
from trainer.settings import Settings, read_settings
from trainer.stderr import warn as warn
from trainer.storage import Warn
from trainer.textfile import sanitize

if TYPE_CHECKING:
    from trainer.play.player import Player

PROGRAM = "anomia-train"


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def profile_of(ctx: typer.Context) -> str | None:
    profile: str | None = ctx.find_root().params.get("profile")
    return profile


def near_profile(profile: str) -> str:
    """A warning if the profile is new, and so like an existing one that it may be a slip."""
    name, known = folders.profile_folder(profile).name, folders.profile_names()
    if profile.strip().casefold() in known or not (near := get_close_matches(name, known, 1, 0.65)):
        return ""
    return f'There is no profile "{name}" yet, so it starts empty. Did you mean "{near[0]}"?'


def folder_of(ctx: typer.Context) -> Path:
    return folders.profile_folder(profile_of(ctx))


def settings_of(ctx: typer.Context) -> Settings:
    return read_settings(folders.home(), folder_of(ctx))


def library(warn: Warn | None = warn) -> Library:
    return Library(folders.home(), warn)


def player_of(ctx: typer.Context, warn: Warn = warn) -> "Player":
    from trainer.play.player import Player

    return Player(folder_of(ctx), library(warn), warn)


def confirm(question: str, yes: bool) -> None:
    """Go on only with a yes."""
    try:
        agreed = yes or typer.confirm(sanitize(question))
    except typer.Abort:
        raise InputError(
            "No answer was given, so nothing was changed. --yes skips asking."
        ) from None
    if not agreed:
        print("Nothing was changed.")
        raise typer.Exit


def _completer(names_in: Callable[[Library], Iterable[str]]) -> Callable[[str], list[str]]:
    def complete(incomplete: str) -> list[str]:
        names: Iterable[str] = []
        with suppress(InputError):  # a Tab is no time to complain about a file
            names = names_in(library(None))
        # The shell keeps only what starts with the letters typed, in their own case.
        return [
            incomplete + name[len(incomplete) :]
            for name in dict.fromkeys(names)
            if name.casefold().startswith(incomplete.casefold())
        ]

    return complete


complete_deck = _completer(lambda library: [deck.name for deck in library.decks])
complete_category = _completer(lambda library: [c.name for c in library.categories.values()])
complete_theme = _completer(lambda library: [c.theme for c in library.categories.values()])
complete_category_or_theme = _completer(
    lambda library: [name for c in library.categories.values() for name in (c.name, c.theme)]
)
complete_preset = _completer(lambda _: read_settings(folders.home()).preset_names)

Decks = Annotated[
    list[str] | None,
    typer.Option(
        "--deck",
        metavar="NAME|FILE",
        help="A deck to use; repeat it to shuffle several together. Default: all decks.",
        autocompletion=complete_deck,
    ),
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Repeat the same shuffle and bots.")]
Voice = Annotated[
    bool | None, typer.Option("--voice/--no-voice", help="Say your answers. Typing still works.")
]
Mic = Annotated[str | None, typer.Option(metavar="NAME", help="A microphone, as `mic` lists it.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON only.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]
