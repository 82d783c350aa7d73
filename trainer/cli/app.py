"""The program: its commands, and turning every error into a plain line and an exit status."""

import gc
import io
import os
import sys
from contextlib import suppress
from typing import Annotated

import typer

from trainer import __version__, storage
from trainer.cli import (
    deck,
    download,
    drill,
    goto,
    history,
    judge,
    marks,
    mic,
    play,
    profiles,
    simulate,
    stats,
)
from trainer.cli.common import PROGRAM, near_profile, warn
from trainer.cli.completion import quoting_for_bash
from trainer.errors import InputError

app = typer.Typer(
    name=PROGRAM,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
_OWN_OPTIONS = ("--help", "-h", "--version", "--install-completion", "--show-completion")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"{PROGRAM} {__version__}")
        raise typer.Exit


@app.callback()
def _program(
    profile: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Keep this player's record apart from the others'."),
    ] = None,
    version: Annotated[
        bool,
        typer.Option(
            "--version", help="Print the version.", callback=_print_version, is_eager=True
        ),
    ] = False,
) -> None:
    """Train for the card game Anomia: race bots, find your weak spots, and drill them."""
    if profile is not None and (near := near_profile(profile)):
        warn(near)


for _command in (
    *(play.play, drill.drill, play.daily, drill.check, stats.stats, goto.goto),
    *(marks.pin, marks.ban, profiles.profiles, judge.judge, simulate.simulate, mic.mic),
):
    app.command()(_command)
app.command("download")(download.download_model)
app.add_typer(deck.deck, name="deck")
app.add_typer(history.history, name="history")
app.add_typer(judge.rulings, name="rulings")


def _arranged(args: list[str]) -> list[str]:
    """With --profile moved to the front, and `play` put in if there is no command."""
    front, rest = [], []
    remaining = iter(args)
    for arg in remaining:
        if arg == "--":
            rest += [arg, *remaining]
        elif arg == "--profile":
            front += [arg, next(remaining, "")]
        elif arg.startswith("--profile="):
            front.append(arg)
        else:
            rest.append(arg)
    if not rest or (rest[0].startswith("-") and rest[0] not in _OWN_OPTIONS):
        rest.insert(0, "play")
    return front + rest


def run(args: list[str]) -> int:
    """Run one command line, and return its exit status."""
    storage.unsaved_stores.clear()
    try:
        status = app(_arranged(args), prog_name=PROGRAM, standalone_mode=False)
        storage.save_all()
        if sys.stdout:
            sys.stdout.flush()
    except BrokenPipeError:  # the reader has seen enough, as `head` does
        return 1
    except OSError as error:
        with suppress(OSError):  # standard error may be on the same full disk
            what = f"use {error.filename}" if error.filename else "write the output"
            warn(f"Cannot {what}: {storage.cause_of(error)}.")
        return 2
    except InputError as error:
        warn(str(error))
        return 2
    except typer.TyperException as error:
        command = getattr(getattr(error, "ctx", None), "command_path", PROGRAM)
        warn(error.format_message())
        warn(f"`{command} --help` shows how to use it.")
        return 2
    return status if isinstance(status, int) else 0


def main() -> None:
    # Loading the history makes a great many tuples and no cycles: collecting only slows it.
    gc.set_threshold(50_000, 10, 100)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name that the terminal cannot show
    with quoting_for_bash():
        status = run(sys.argv[1:])
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:  # Python would try again as it exits, and report that too
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(status)
