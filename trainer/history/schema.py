"""The history file's layout, and bringing an older file up to date."""

import sqlite3
from contextlib import closing
from pathlib import Path

from trainer.history.attempt import Attempt
from trainer.storage import cause_of, from_newer_version, replacing

# Step N takes a file from version N to N + 1. A released step is never edited: add another.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE attempts (
            id TEXT NOT NULL UNIQUE,
            "when" TEXT NOT NULL,
            mode TEXT NOT NULL,
            category TEXT NOT NULL,
            category_key TEXT NOT NULL,
            outcome TEXT NOT NULL,
            answer TEXT NOT NULL,
            first_key_ms INTEGER,
            total_ms INTEGER,
            untimed TEXT NOT NULL,
            game TEXT NOT NULL,
            kind TEXT NOT NULL,
            difficulty TEXT NOT NULL,
            opponent TEXT NOT NULL,
            opponent_latency_ms INTEGER,
            opponent_ms INTEGER,
            cause TEXT NOT NULL,
            in_view_ms INTEGER,
            key_gap_ms INTEGER,
            own_card_slips INTEGER NOT NULL,
            stray_answers INTEGER NOT NULL,
            overruled INTEGER NOT NULL,
            coached INTEGER NOT NULL,
            tries TEXT NOT NULL,
            epoch REAL NOT NULL
        )""",
        "CREATE INDEX attempts_in_order ON attempts (epoch)",
    ),
    (
        "ALTER TABLE attempts ADD COLUMN input TEXT NOT NULL DEFAULT 'keys'",
        "ALTER TABLE attempts ADD COLUMN taught TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE attempts ADD COLUMN step TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE attempts ADD COLUMN check_group TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE attempts ADD COLUMN unsent TEXT NOT NULL DEFAULT ''",
    ),
]


class DamageError(sqlite3.DatabaseError):
    """SQLite can read the file, but it does not hold a sound history."""


class MigrationError(sqlite3.Error):
    """The file is as it was, and may well be sound."""


def is_damage(error: sqlite3.Error) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, DamageError) or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _version(db: sqlite3.Connection, path: Path) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise from_newer_version(path)
    return version


def bring_up_to_date(db: sqlite3.Connection, path: Path, *, back_up: bool = True) -> None:
    try:
        if _version(db, path) < len(MIGRATIONS):
            _migrate(db, path, back_up)
        columns = {name for _, name, *_ in db.execute("PRAGMA table_info(attempts)")}
    except UnicodeDecodeError:  # SQLite's own message quotes the garbled layout
        raise DamageError from None
    except sqlite3.OperationalError as error:
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) == sqlite3.SQLITE_ERROR:
            raise DamageError from error  # a layout or a header that makes no sense
        raise
    if not columns >= {*Attempt._fields, "epoch"}:
        raise DamageError


def _migrate(db: sqlite3.Connection, path: Path, back_up: bool) -> None:
    version = _version(db, path)
    try:
        with db:
            db.execute("BEGIN IMMEDIATE")
            version = _version(db, path)  # another copy may have got here first
            if back_up and 0 < version < len(MIGRATIONS):
                # One name for each version, so that a step that keeps failing cannot fill the disk.
                with (
                    replacing(path.with_name(f"{path.name}.v{version}-backup")) as draft,
                    closing(sqlite3.connect(path)) as old,
                    closing(sqlite3.connect(draft)) as backup,
                ):
                    old.backup(backup)
            for step in MIGRATIONS[version:]:
                for statement in step:
                    db.execute(statement)
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    except (sqlite3.Error, OSError) as error:
        if version == 0 or (isinstance(error, sqlite3.Error) and is_damage(error)):
            raise
        raise MigrationError(f"updating it to this version failed ({cause_of(error)})") from error
