"""The SQLite log of attempts. Trouble with the file never stops a game or destroys a record."""

import json
import os
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from trainer.decks.linking import current_key
from trainer.errors import InputError
from trainer.history.attempt import Attempt, Try
from trainer.history.schema import bring_up_to_date, is_damage
from trainer.storage import Warn, cause_of, one_at_a_time, spare_name

T = TypeVar("T")
_COLUMNS = ", ".join(f'"{name}"' for name in Attempt._fields[:-1])
_PLACES = ", ".join("?" * (len(Attempt._fields) + 1))
_SAVE = f"INSERT OR REPLACE INTO attempts ({_COLUMNS}, tries, epoch) VALUES ({_PLACES})"
_NO_TIME = " OR ".join(f"{name} > 1e10" for name in Attempt._fields if name.endswith("_ms"))
# SQLite has no checksums, so a flipped bit shows only as a value that is never written.
# It sorts numbers before text, and text before blobs.
_SOUND = f"""({_NO_TIME} OR total_ms < 0) IS NOT TRUE AND own_card_slips < 1e10
    AND stray_answers < 1e10 AND category BETWEEN '' AND x'' AND answer BETWEEN '' AND x''
    AND "when" < x'' AND julianday("when") > 0"""
_WAIT_IN_PLAY, _WAIT = 1.0, 15.0  # seconds, for another copy's lock


class LogUnavailableError(InputError):
    """The disk, or another copy's lock, keeps the history from being used just now."""


class Log:
    def __init__(self, folder: Path, warn: Warn) -> None:
        self.path = folder / "history.sqlite3"
        self._warn = warn
        self.unsaved: dict[str, Attempt] = {}
        self.was_damaged = False

    def attempts(self, *, with_tries: bool = True) -> list[Attempt]:
        """Every attempt, oldest first. Leaving the tries out is several times quicker."""
        if not os.path.lexists(self.path):
            return []
        columns = f"{_COLUMNS}, tries" if with_tries else _COLUMNS

        def read(db: sqlite3.Connection) -> list[Attempt]:
            db.execute("BEGIN")  # so that the count is of the same rows
            (stored,) = db.execute("SELECT count(*) FROM attempts").fetchone()
            rows = db.execute(
                f"SELECT {columns} FROM attempts WHERE {_SOUND} ORDER BY epoch, rowid"
            )
            if with_tries:
                found = [_attempt(row) for row in rows]
            else:
                found = [tuple.__new__(Attempt, (*row, ())) for row in rows]
            if len(found) < stored:
                self._warn(f"Leaving out damaged attempts in {self.path}: {stored - len(found)}.")
            return _under_current_keys(found)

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
                return cause_of(error)
            self.unsaved.clear()
        return None

    def add(self, attempts: list[Attempt]) -> None:
        """Add all of these, or none."""
        self._or_fail("write", lambda db: db.executemany(_SAVE, map(_row, attempts)))

    def forget(self, attempts: Iterable[Attempt]) -> None:
        def delete(db: sqlite3.Connection) -> None:
            db.execute("PRAGMA secure_delete = ON")
            db.executemany("DELETE FROM attempts WHERE id = ?", ids)
            if not db.execute(f"SELECT 1 FROM attempts WHERE {_SOUND} LIMIT 1").fetchone():
                db.execute("DELETE FROM attempts")  # damaged rows go with the last sound one

        ids = [(attempt.id,) for attempt in attempts]
        self._or_fail("write", delete)

    def _or_fail(self, verb: str, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return self._use(work, _WAIT)
        except (sqlite3.Error, OSError) as error:
            raise LogUnavailableError(
                f"Cannot {verb} {self.path}: {cause_of(error)}. It is as it was; "
                "check the disk and the folder, or set ANOMIA_HOME to another."
            ) from error

    def _use(self, work: Callable[[sqlite3.Connection], T], wait: float) -> T:
        try:
            return self._in_transaction(work, wait)
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
        with one_at_a_time(self.path.parent):
            try:  # another copy may have begun a new file by now
                return self._in_transaction(work, wait)
            except sqlite3.Error as error:
                if not is_damage(error):
                    raise
            aside = self.path.rename(spare_name(self.path, "corrupt"))
        self.was_damaged = True
        self._warn(f"Your history was damaged, so a new one starts. The old is kept as {aside}.")
        return self._in_transaction(work, wait)

    def _in_transaction(self, work: Callable[[sqlite3.Connection], T], wait: float) -> T:
        # A connection for each use holds no lock between face-offs, so copies can share the file.
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.path, timeout=wait)) as db:
            bring_up_to_date(db, self.path)
            with db:
                return work(db)


def _under_current_keys(attempts: list[Attempt]) -> list[Attempt]:
    keys = {attempt.category_key for attempt in attempts}
    moved = {key: current_key(key) for key in keys if current_key(key) != key}
    return [
        a._replace(category_key=moved[a.category_key]) if a.category_key in moved else a
        for a in attempts
    ]


def _row(attempt: Attempt) -> tuple[object, ...]:
    epoch = datetime.fromisoformat(attempt.when).timestamp()
    return (*attempt[:-1], json.dumps(attempt.tries), epoch)


def _attempt(row: tuple[Any, ...]) -> Attempt:
    tries: tuple[Try, ...] = ()
    with suppress(ValueError, TypeError):  # one spoiled cell is not worth the whole history
        tries = tuple(Try(*each) for each in json.loads(row[-1]))
    return Attempt._make((*row[:-1], tries))
