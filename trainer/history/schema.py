"""The history file's layout, and bringing an older file up to date."""

import sqlite3
from contextlib import closing
from pathlib import Path

from trainer.storage import from_newer_version, spare_name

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
]


def _version(db: sqlite3.Connection, path: Path) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise from_newer_version(path)
    return version


def bring_up_to_date(db: sqlite3.Connection, path: Path) -> None:
    version = _version(db, path)
    if version == len(MIGRATIONS):
        return
    if version > 0:
        with closing(sqlite3.connect(spare_name(path, f"v{version}-backup"))) as backup:
            db.backup(backup)
    with db:
        db.execute("BEGIN IMMEDIATE")
        # Read again under the lock: another copy may have got here first.
        for step in MIGRATIONS[_version(db, path) :]:
            for statement in step:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
