"""`history`."""

import os
import sqlite3
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from typing import IO, Annotated

import typer

from trainer import textfile
from trainer.cli import common
from trainer.decks.linking import key_for
from trainer.errors import InputError, unknown
from trainer.history.attempt import Attempt
from trainer.history.log import Log
from trainer.history.lots import Lots
from trainer.history.rows import RowReader
from trainer.storage import cause_of, replacing, spare_name, write_to_disk

history = typer.Typer(help="Export, import or forget your record.")
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_MOST_IN_MEMORY = 50_000_000  # bytes of an export
_CLOCK_SKEW = timedelta(minutes=5)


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
    from tempfile import SpooledTemporaryFile

    from trainer.history.export import blocks_to_save, write_csv

    if file.suffix.casefold() in _WORKBOOKS:
        raise InputError("An export is CSV, which any spreadsheet opens. End its name in .csv.")
    log = _log(ctx)
    if os.path.realpath(file) == os.path.realpath(log.path):
        raise InputError(f"{file} is the history itself. Choose another file.")
    with SpooledTemporaryFile(_MOST_IN_MEMORY) as rows:

        def write(attempts: Iterable[Attempt]) -> int:
            try:
                return write_csv(attempts, rows)
            except OSError as error:
                raise _no_temporary_space(error) from error

        count = log.read(write)
        if str(file) == "-":
            sys.stdout.buffer.writelines(blocks_to_save(rows))
            return
        try:
            kept = _save(rows, file)
        except OSError as error:
            problem = f"Cannot write {file}: {cause_of(error)}. Choose another file."
            raise InputError(problem) from error
    print(f"Exported {_attempts(count)} to {textfile.sanitize(str(file))}.")
    if kept:
        common.warn(f"{file} held something that this export lacks, so it is kept as {kept}.")


def _save(rows: IO[bytes], file: Path) -> Path | None:
    """Returns where the file's old content went, if the export does not have it all."""
    from trainer.history.export import blocks_to_save, holds_all_of

    if file.exists() and not file.is_file():
        with file.open("wb") as device:  # a pipe or a device must not be replaced
            device.writelines(blocks_to_save(rows))
        return None
    target = Path(os.path.realpath(file))
    with replacing(target) as draft:
        write_to_disk(draft, blocks_to_save(rows))
        if not target.exists():
            return None
        with target.open("rb") as old:
            is_spare = holds_all_of(rows, old)
        return None if is_spare else target.rename(spare_name(target, "before"))


def _no_temporary_space(error: Exception) -> InputError:
    return InputError(
        f"Cannot write a temporary file: {cause_of(error)}. Make room, or set TMPDIR to a folder "
        "that has some."
    )


@history.command("import")
def import_(ctx: typer.Context, file: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Add the attempts in a CSV file or a history file, skipping those that you already have."""
    from trainer.history.incoming import Incoming

    log = _log(ctx)
    with closing(Incoming(str(file))) as incoming:
        try:
            for line, attempt in _read(file):
                incoming.add(line, attempt)
            log.read(incoming.leave_out, with_tries=False)
            new = incoming.settle()
        except (sqlite3.Error, OSError) as error:
            raise _no_temporary_space(error) from error
        log.add(incoming)
    known = incoming.rows - new
    print(f"Imported {_attempts(new)}." + f" Skipped {known:,} that you had." * bool(known))


def _read(path: Path) -> Iterator[tuple[int, Attempt]]:
    """Each attempt with its line, which is 0 in a history file."""
    from trainer.history import importing, salvage

    with textfile.open_bytes(path, importing.MOST_MEGABYTES) as file:
        if not salvage.is_history(file):
            text = textfile.decoded(file, str(path))
            yield from importing.read_attempts(text, str(path), common.warn)
            return
        reader = RowReader()
        yield from ((0, attempt) for attempt in salvage.salvage(file, path, reader))
    if not reader.sound:
        raise InputError(f"{path} holds no attempts that can be read.")
    if reader.damaged:
        common.warn(f"Leaving out damaged attempts in {path}: {reader.damaged}.")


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
    count = len(chosen) + log.damaged * everything
    if count:
        common.confirm(f"Forget {what} ({_attempts(count)})? It cannot be undone.", yes)
        if everything:
            log.forget_all()
            Lots(common.folder_of(ctx), common.warn).clear()  # they were drawn from this history
        else:
            log.forget(chosen)
    print(f"Forgot {_attempts(count)}." if count else "There is nothing to forget.")
    if (count or everything) and (copies := log.copies()):
        print("These older copies of your history stay until you delete them:")
        print(*(f"  {textfile.sanitize(str(copy))}" for copy in copies), sep="\n")


def _latest(attempts: list[Attempt]) -> list[Attempt]:
    """The last game's or drill's. Imported rows may name none; then their day stands in."""
    now = (datetime.now() + _CLOCK_SKEW).timestamp()
    past = (a for a in reversed(attempts) if datetime.fromisoformat(a.when).timestamp() <= now)
    last = next(past, None)
    if attempts and last is not attempts[-1]:
        common.warn(f"Passing over attempts dated in the future, up to {attempts[-1].day}.")
    if last is None:
        return []
    return [a for a in attempts if a.game == last.game and (last.game or a.day == last.day)]
