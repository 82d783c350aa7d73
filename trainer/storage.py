"""Small stored files, written so that a crash or a newer version never costs the player one."""

import json
import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from trainer.errors import InputError

Warn = Callable[[str], None]
Pages = dict[str, dict[str, Any]]
FORMAT = 1
_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program is holding it",
    sqlite3.SQLITE_CANTOPEN: "it cannot be opened or made in its folder",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_READONLY: "it or its folder is read-only",
}
_WAIT = 5.0  # seconds, for another copy's turn to end


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft that then replaces `path` in one step, so that a reader never sees half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(b"")
        yield draft
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_to_disk(path: Path, blocks: Iterable[bytes]) -> None:
    with path.open("wb") as file:
        file.writelines(blocks)
        file.flush()
        os.fsync(file.fileno())


def write_whole(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        write_to_disk(draft, [content])


@contextmanager
def one_at_a_time(folder: Path) -> Iterator[None]:
    """Keep other copies of the program out of this block."""
    folder.mkdir(parents=True, exist_ok=True)
    # SQLite's lock works on every system, and ends with the process however that ends.
    with closing(sqlite3.connect(folder / ".lock", timeout=_WAIT)) as lock:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield


def cause_of(error: Exception) -> str:
    """Why a file could not be used, in words that fit into a sentence."""
    if isinstance(error, FileExistsError | NotADirectoryError):
        return "a file is where its folder should be"
    if cause := _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
        return cause
    return (isinstance(error, OSError) and error.strerror) or str(error).rstrip(".")


def spare_name(path: Path, label: str) -> Path:
    """A name beside `path` that no file has, and that no search for its kind finds."""
    stamp = time.strftime("%Y%m%d-%H%M%S")
    while (spare := path.with_name(f"{path.name}.{label}-{stamp}")).exists():
        stamp += "x"
    return spare


def from_newer_version(path: Path) -> InputError:
    return InputError(
        f"{path} was written by a newer anomia-train and is left untouched. Upgrade to open it."
    )


def write_store(path: Path, pages: Pages) -> None:
    write_whole(path, json.dumps({"format": FORMAT, "pages": pages}, indent=1).encode())


class JsonStore:
    """A versioned JSON file of pages by name; a page maps text to a plain value."""

    def __init__(
        self, path: Path, warn: Warn | None, update: Callable[[Pages], Pages] = dict
    ) -> None:
        """`update` brings what is read up to date.

        With nobody to `warn`, a damaged file is left where it is, for a run that can say so.
        """
        self._update = update
        self.path = path
        self._warn = warn or (lambda _: None)
        self._sets_aside = warn is not None
        self._unsaved: dict[tuple[str, str], Any] = {}
        self.pages: Pages = {}
        try:
            self.pages = self._read()
        except OSError as error:
            self._warn(f"Going on without {path}: {cause_of(error)}.")

    def _read(self) -> Pages:
        try:
            stored = json.loads(self.path.read_bytes())
            if stored["format"] > FORMAT:
                raise from_newer_version(self.path)
            return self._update(
                {name: dict(page.items()) for name, page in stored["pages"].items()}
            )
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            if self._sets_aside:
                aside = self.path.rename(spare_name(self.path, "corrupt"))
                self._warn(f"{self.path.name} was damaged. It is kept as {aside}.")
            return {}

    def write(self, page: str, line: str, value: Any) -> None:
        """Set a value; None deletes it. The next write retries a failed one, as `save_all` does."""
        self.write_all(page, {line: value})

    def write_all(self, page: str, lines: Mapping[str, Any]) -> None:
        failing = bool(self._unsaved)
        self._unsaved.update({(page, line): value for line, value in lines.items()})
        self.pages = self._with_unsaved(self.pages)
        if (trouble := self.flush()) and not failing:
            unsaved_stores.append(self)
            self._warn(f"Not saving {self.path.name}: {trouble}.")

    def flush(self) -> str | None:
        """Write what is unsaved. Returns the cause if that fails."""
        if self._unsaved:
            try:
                with one_at_a_time(self.path.parent):
                    self.pages = self._with_unsaved(self._read())  # another copy may have written
                    write_store(self.path, self.pages)
            except (OSError, sqlite3.Error, InputError) as error:
                return cause_of(error)
            self._unsaved.clear()
        return None

    def _with_unsaved(self, pages: Pages) -> Pages:
        for (page, line), value in self._unsaved.items():
            if value is None:
                pages.get(page, {}).pop(line, None)
            else:
                pages.setdefault(page, {})[line] = value
        return {name: lines for name, lines in pages.items() if lines}


unsaved_stores: list[JsonStore] = []  # those with a write that failed


def save_all() -> None:
    """Try every failed write once more. Raises an error that names what is lost after all."""
    troubles = {store.path: cause for store in unsaved_stores if (cause := store.flush())}
    unsaved_stores.clear()
    if troubles:
        lost = (f"Your changes to {path} were not saved: {why}." for path, why in troubles.items())
        raise InputError(" ".join(lost))
