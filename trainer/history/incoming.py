"""The attempts of an import, held on disk while they are compared with the history."""

import hashlib
import pickle
import sqlite3
from collections.abc import Iterable, Iterator
from datetime import datetime

from trainer.decks import spelling
from trainer.errors import InputError
from trainer.history.attempt import Attempt

_LAYOUT = """
    CREATE TABLE given (id UNIQUE, line, key, content, second, attempt);
    CREATE TABLE seen (content, second, times, PRIMARY KEY (content, second));
    CREATE TABLE known (id PRIMARY KEY, content, second);
    CREATE INDEX known_by_content ON known (content, second);
"""


class Incoming:
    """Iterates over the attempts that the history lacks. One with no id is known by its content."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._db = sqlite3.connect("")  # a temporary file that SQLite deletes
        self._db.executescript(_LAYOUT)
        self._has_unnamed = False
        self.rows = 0

    def close(self) -> None:
        self._db.close()

    def add(self, line: int, attempt: Attempt) -> None:
        self.rows += 1
        content: tuple[str | None, int | None] = (None, None)
        if not attempt.id:
            content, self._has_unnamed = _content(attempt), True
            attempt = attempt._replace(id=self._new_id(*content))
        row = (attempt.id, line, attempt.category_key, *content, pickle.dumps(attempt))
        if not self._db.execute("INSERT OR IGNORE INTO given VALUES (?,?,?,?,?,?)", row).rowcount:
            first = self._db.execute("SELECT line, key FROM given WHERE id = ?", (attempt.id,))
            other, key = first.fetchone()
            if line and key != attempt.category_key:
                raise InputError(
                    f"{self._name}, line {line}: line {other} has the same id; "
                    "empty the id of a row that you add. Nothing was imported."
                )

    def _new_id(self, content: str | None, second: int | None) -> str:
        """The same for the same row in any import, and another for each repeat of it."""
        self._db.execute(
            "INSERT INTO seen VALUES (?, ?, 1) ON CONFLICT (content, second) "
            "DO UPDATE SET times = times + 1",
            (content, second),
        )
        count = "SELECT times FROM seen WHERE content = ? AND second = ?"
        (times,) = self._db.execute(count, (content, second)).fetchone()
        return f"i{hashlib.sha256(f'{content}{second}#{times}'.encode()).hexdigest()[:20]}"

    def leave_out(self, history: Iterable[Attempt]) -> None:
        """Note the attempts that the player has already."""
        self._db.execute("DELETE FROM known")
        rows = ((a.id, *(_content(a) if self._has_unnamed else (None, None))) for a in history)
        self._db.executemany("INSERT OR IGNORE INTO known VALUES (?, ?, ?)", rows)

    def settle(self) -> int:
        """Drop what is known, and return how many attempts are new."""
        db = self._db
        db.execute("CREATE TABLE had AS SELECT id FROM given WHERE id IN (SELECT id FROM known)")
        db.execute("DELETE FROM given WHERE id IN had")
        if self._has_unnamed:
            db.execute("DELETE FROM known WHERE id IN had")
            db.execute("DELETE FROM had")
            unnamed = "SELECT id, content, second FROM given WHERE content NOT NULL ORDER BY rowid"
            for id, content, second in db.execute(unnamed):
                if self._claim(content, second):
                    db.execute("INSERT INTO had VALUES (?)", (id,))
            db.execute("DELETE FROM given WHERE id IN had")
        count: int = db.execute("SELECT count(*) FROM given").fetchone()[0]
        return count

    def _claim(self, content: str, second: int) -> bool:
        """Use up a known attempt with this content. Spreadsheets drop seconds, so 0 matches any."""
        match = "SELECT id FROM known WHERE content = ? AND second BETWEEN ? AND ? LIMIT 1"
        return any(
            self._db.execute(f"DELETE FROM known WHERE id = ({match})", (content, *span)).rowcount
            for span in ((second, second), (0, 0 if second else 59))
        )

    def __iter__(self) -> Iterator[Attempt]:
        rows = self._db.execute("SELECT attempt FROM given ORDER BY rowid")
        return (pickle.loads(attempt) for (attempt,) in rows)


def _content(attempt: Attempt) -> tuple[str, int]:
    """What happened in which minute, and apart from that the second."""
    minute, second = divmod(int(datetime.fromisoformat(attempt.when).timestamp()), 60)
    what = (attempt.mode, attempt.category_key, attempt.outcome, attempt.total_ms)
    return repr((minute, *what, spelling.key(attempt.answer))), second
