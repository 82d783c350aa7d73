"""The SQLite log of attempts. Trouble with the file never stops a game or destroys a record."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from trainer.errors import InputError
from trainer.history.attempt import Attempt
from trainer.history.rows import SAVE, RowReader, to_row
from trainer.history.schema import DamageError, MigrationError, bring_up_to_date, is_damage
from trainer.storage import Warn, cause_of, one_at_a_time, replacing, spare_name

T = TypeVar("T")
_Work = Callable[[sqlite3.Connection], T]
_WAIT_IN_PLAY, _WAIT = 1.0, 15.0  # seconds, for another copy's lock


class LogUnavailableError(InputError):
    """The disk, or another copy's lock, keeps the history from being used just now."""


class Log:
    """One profile's attempts."""

    def __init__(self, folder: Path, warn: Warn) -> None:
        self.path = folder / "history.sqlite3"
        self._warn = warn
        self.unsaved: dict[str, Attempt] = {}
        self.damaged = 0  # how many attempts the last reading left out

    def attempts(self, *, with_tries: bool = True) -> list[Attempt]:
        """Every attempt, oldest first. Leaving the tries out is several times quicker."""
        return self.read(list, with_tries=with_tries)

    def read(self, use: Callable[[Iterator[Attempt]], T], *, with_tries: bool = True) -> T:
        """Hand every attempt to `use`, oldest first. It starts again after a repair."""
        if not os.path.lexists(self.path):
            return use(iter(()))

        def work(db: sqlite3.Connection) -> T:
            db.text_factory = bytes  # so that a bad byte spoils only its own row
            db.execute("BEGIN")  # so that the count is of the same rows
            (stored,) = db.execute("SELECT count(*) FROM attempts NOT INDEXED").fetchone()
            reader = RowReader(with_tries)
            result = use(reader.attempts(db.execute(f"{reader.query} ORDER BY epoch, rowid")))
            if reader.sound + reader.damaged != stored:
                raise DamageError
            if reader.damaged > self.damaged:
                self._warn(f"Leaving out damaged attempts in {self.path}: {reader.damaged}.")
            self.damaged = reader.damaged
            return result

        return self._or_fail("read", work)

    def copies(self) -> list[Path]:
        """The backups and the damaged files that are kept beside the history."""
        return sorted(self.path.parent.glob(f"{self.path.name}.*"))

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
                self._use(lambda db: db.executemany(SAVE, map(to_row, self.unsaved.values())), wait)
            except (sqlite3.Error, OSError, InputError) as error:
                return cause_of(error)
            self.unsaved.clear()
        return None

    def add(self, attempts: Iterable[Attempt]) -> None:
        """Add all of these, or none. They may be gone through twice."""
        self._or_fail("write", lambda db: db.executemany(SAVE, map(to_row, attempts)))

    def forget(self, attempts: Iterable[Attempt]) -> None:
        ids = [(attempt.id, attempt.id.encode()) for attempt in attempts]  # damage can make a blob
        delete = "DELETE FROM attempts WHERE id IN (?, ?)"
        self._or_fail("write", lambda db: db.executemany(delete, ids))

    def forget_all(self) -> None:
        """The damaged attempts go too."""
        self._or_fail("write", lambda db: db.execute("DELETE FROM attempts"))

    def _or_fail(self, verb: str, work: _Work[T]) -> T:
        try:
            return self._use(work, _WAIT, only_reads=verb == "read")
        except (sqlite3.Error, OSError) as error:
            raise LogUnavailableError(
                f"Cannot {verb} {self.path}: {cause_of(error)}. It is as it was; "
                "check the disk and the folder, or set ANOMIA_HOME to another."
            ) from error

    def _use(self, work: _Work[T], wait: float, only_reads: bool = False) -> T:
        try:
            return self._in_transaction(work, wait, only_reads)
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
        with one_at_a_time(self.path.parent):
            try:  # another copy may have made a new file by now
                return self._in_transaction(work, wait, only_reads)
            except sqlite3.Error as error:
                if not is_damage(error):
                    raise
            self._rebuild()
        return self._in_transaction(work, wait, only_reads)

    def _in_transaction(self, work: _Work[T], wait: float, only_reads: bool) -> T:
        # A connection for each use holds no lock between face-offs, so copies can share the file.
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.path, timeout=wait)) as db:
            db.execute("PRAGMA secure_delete = ON")  # what is forgotten must leave the disk
            try:
                bring_up_to_date(db, self.path)
            except MigrationError:
                if not only_reads:
                    raise
                with closing(sqlite3.connect(":memory:")) as copy:  # as on a full disk
                    db.backup(copy)
                    bring_up_to_date(copy, self.path, back_up=False)
                    return work(copy)
            with db:
                return work(db)

    def _rebuild(self) -> None:
        """Set the damaged file aside, for a new one with every attempt that can be read."""
        from trainer.history.salvage import salvage

        with replacing(self.path) as draft:
            with closing(sqlite3.connect(draft)) as db, self.path.open("rb") as damaged:
                bring_up_to_date(db, draft)
                with db:
                    db.executemany(SAVE, map(to_row, salvage(damaged, self.path, RowReader())))
                (saved,) = db.execute("SELECT count(*) FROM attempts").fetchone()
            aside = self.path.rename(spare_name(self.path, "corrupt"))
        self._warn(
            f"Your history was damaged, and is kept as {aside}. Attempts saved from it: {saved:,}. "
            "If you have an export, import it to bring back any others."
        )
