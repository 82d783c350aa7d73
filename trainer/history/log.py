"""The SQLite log of attempts. Trouble with the file never stops a game or destroys a record."""

import json
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from trainer.errors import InputError
from trainer.history.attempt import Attempt, Try
from trainer.history.schema import bring_up_to_date
from trainer.storage import Warn, spare_name

T = TypeVar("T")
_COLUMNS = ", ".join(f'"{name}"' for name in Attempt._fields[:-1])
_PLACES = ", ".join("?" * (len(Attempt._fields) + 1))
_SAVE = f"INSERT OR REPLACE INTO attempts ({_COLUMNS}, tries, epoch) VALUES ({_PLACES})"
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_WAIT_IN_PLAY, _WAIT = 1.0, 15.0  # seconds, for another copy's lock


class LogUnavailableError(InputError):
    """The disk, or another copy's lock, keeps the history from being used just now."""


class Log:
    def __init__(self, folder: Path, warn: Warn) -> None:
        self.path = folder / "history.sqlite3"
        self._warn = warn
        self.unsaved: dict[str, Attempt] = {}

    def attempts(self, *, with_tries: bool = True) -> list[Attempt]:
        """Every attempt, oldest first. Leaving the tries out is several times quicker."""
        if not self.path.exists():
            return []
        columns = f"{_COLUMNS}, tries" if with_tries else _COLUMNS

        def read(db: sqlite3.Connection) -> list[Attempt]:
            rows = db.execute(f"SELECT {columns} FROM attempts ORDER BY epoch, rowid")
            if with_tries:
                return [_attempt(row) for row in rows]
            return [tuple.__new__(Attempt, (*row, ())) for row in rows]

        return self._or_fail("read", read)

    def save(self, attempt: Attempt) -> None:
        """Add or mend one attempt. What cannot be saved now is tried again with the next."""
        failing = bool(self.unsaved)
        self.unsaved[attempt.id] = attempt
        trouble = self.flush(wait=0 if failing else _WAIT_IN_PLAY)
        if trouble and not failing:
            self._warn(f"Not saving your history: {trouble}.")

    def flush(self, wait: float = _WAIT) -> str | None:
        """Write what is unsaved. Returns the cause if that fails."""
        if self.unsaved:
            try:
                self._use(lambda db: db.executemany(_SAVE, map(_row, self.unsaved.values())), wait)
            except (sqlite3.Error, OSError, InputError) as error:
                return _cause(error)
            self.unsaved.clear()
        return None

    def add(self, attempts: list[Attempt]) -> None:
        """Add all of these, or none."""
        self._or_fail("write", lambda db: db.executemany(_SAVE, map(_row, attempts)))

    def forget(self, attempts: Iterable[Attempt]) -> None:
        def delete(db: sqlite3.Connection) -> None:
            db.execute("PRAGMA secure_delete = ON")
            db.executemany("DELETE FROM attempts WHERE id = ?", ids)

        ids = [(attempt.id,) for attempt in attempts]
        self._or_fail("write", delete)

    def _or_fail(self, verb: str, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return self._use(work, _WAIT)
        except (sqlite3.Error, OSError) as error:
            raise LogUnavailableError(
                f"Cannot {verb} {self.path}: {_cause(error)}. Nothing was changed."
            ) from error

    def _use(self, work: Callable[[sqlite3.Connection], T], wait: float) -> T:
        try:
            return self._in_transaction(work, wait)
        except (sqlite3.DatabaseError, json.JSONDecodeError) as error:
            # An error with no code is text that cannot be decoded, which is damage too.
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF not in _DAMAGED:
                raise
        aside = spare_name(self.path, "corrupt")
        self.path.rename(aside)
        self._warn(f"Your history was damaged, so a new one starts. The old is kept as {aside}.")
        return self._in_transaction(work, wait)

    def _in_transaction(self, work: Callable[[sqlite3.Connection], T], wait: float) -> T:
        # A connection for each use holds no lock between face-offs, so copies can share the file.
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.path, timeout=wait)) as db:
            bring_up_to_date(db, self.path)
            with db:
                return work(db)


def _cause(error: Exception) -> str:
    return (isinstance(error, OSError) and error.strerror) or str(error).rstrip(".")


def _row(attempt: Attempt) -> tuple[object, ...]:
    epoch = datetime.fromisoformat(attempt.when).timestamp()
    return (*attempt[:-1], json.dumps(attempt.tries), epoch)


def _attempt(row: tuple[Any, ...]) -> Attempt:
    return Attempt._make((*row[:-1], tuple(Try(*each) for each in json.loads(row[-1]))))
