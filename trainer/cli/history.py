"""`history`."""

import os
import sys
from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from trainer import textfile
from trainer.cli import common
from trainer.decks.linking import key_for
from trainer.errors import InputError, unknown
from trainer.history.attempt import Attempt
from trainer.history.log import Log
from trainer.storage import cause_of, write_whole

history = typer.Typer(help="Export, import or forget your record.")
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")


def _log(ctx: typer.Context) -> Log:
    return Log(common.folder_of(ctx), common.warn)


def _attempts(count: int) -> str:
    return f"{count:,} {'attempt' if count == 1 else 'attempts'}"


@history.command()
def export(
    ctx: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="- is standard output.")],
) -> None:
    """Write every attempt to a CSV file."""
    from trainer.history.export import to_csv

    if file.suffix.casefold() in _WORKBOOKS:
        raise InputError("An export is CSV, which any spreadsheet opens. End its name in .csv.")
    log = _log(ctx)
    attempts = log.attempts()
    text = to_csv(attempts)
    # Excel needs a BOM to read UTF-8. Plain ASCII goes without, for the sake of scripts.
    content = text.encode("ascii" if text.isascii() else "utf-8-sig", errors="replace")
    if str(file) == "-":
        sys.stdout.buffer.write(content)
        return
    target = Path(os.path.realpath(file))
    if target == Path(os.path.realpath(log.path)):
        raise InputError(f"{file} is the history itself. Choose another file.")
    try:
        if log.was_damaged and target.is_file():
            raise InputError(f"{file} is left as it is. If it is an export, import it to recover.")
        if file.exists() and not file.is_file():
            file.write_bytes(content)  # a pipe or a device must not be replaced
        else:
            write_whole(target, content)
    except OSError as error:
        raise InputError(f"Cannot write {file}: {cause_of(error)}. Choose another file.") from error
    print(f"Exported {_attempts(len(attempts))} to {textfile.sanitize(str(file))}.")


@history.command("import")
def import_(ctx: typer.Context, file: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Add the attempts in a CSV file, skipping those that you already have."""
    from trainer.history import importing

    text = textfile.read_text(file, importing.MOST_MEGABYTES)
    attempts = importing.read_attempts(text, str(file), cache(key_for))
    log = _log(ctx)
    new = importing.not_yet_in(log.attempts(with_tries=False), attempts)
    log.add(new)
    known = len(attempts) - len(new)
    print(f"Imported {_attempts(len(new))}." + f" Skipped {known:,} that you had." * bool(known))


@history.command()
def forget(
    ctx: typer.Context,
    last_game: Annotated[bool, typer.Option("--last-game", help="Your latest game.")] = False,
    last_drill: Annotated[bool, typer.Option("--last-drill", help="Your latest drill.")] = False,
    category: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="One category.", autocompletion=common.complete_category),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Everything.")] = False,
    yes: common.Yes = False,
) -> None:
    """Remove attempts from your record, after asking."""
    if sum((last_game, last_drill, category is not None, everything)) != 1:
        raise InputError("Choose one of --last-game, --last-drill, --category NAME and --all.")
    log = _log(ctx)
    chosen, what = log.attempts(with_tries=False), "your whole history"
    if category is not None and chosen:
        key, names = key_for(category), [attempt.category for attempt in chosen]
        name = category.strip().casefold()
        chosen = [a for a in chosen if a.category_key == key or a.category.casefold() == name]
        if not chosen:
            raise unknown("category in your history", category, names, "`stats --json` lists them.")
        what = chosen[-1].category
    elif last_game or last_drill:
        mode = "game" if last_game else "drill"
        chosen = _latest([attempt for attempt in chosen if attempt.mode == mode])
        what = f"your {mode} of {chosen[0].when[:16].replace('T', ' ')}" if chosen else ""
    if not chosen:
        print("There is nothing to forget.")
        return
    common.confirm(f"Forget {what} ({_attempts(len(chosen))})? It cannot be undone.", yes)
    log.forget(chosen)
    print(f"Forgot {_attempts(len(chosen))}.")


def _latest(attempts: list[Attempt]) -> list[Attempt]:
    """The last game's or drill's. Imported rows may name none; then their day stands in."""
    if not attempts:
        return []
    last = attempts[-1]
    return [a for a in attempts if a.game == last.game and (last.game or a.day == last.day)]
