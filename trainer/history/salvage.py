"""Reading every attempt that is left in a history file, however damaged the file is."""

import re
import shutil
import sqlite3
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

from trainer.history import schema
from trainer.history.attempt import Attempt
from trainer.history.rows import RowReader

# From https://www.sqlite.org/fileformat.html
_MAGIC = b"SQLite format 3\0"
_PAGE = 4096
_TABLE_LEAF = b"\x0d"  # the first byte of a page that holds rows
# Such a page's first free space, its 1 to 100 rows, where they start, and its unused bytes.
_LEAF_HEADER = re.compile(rb"\x0d[\0-\x0f].\0[\x01-\x64][\0-\x0f].[\0-\x3c]", re.DOTALL)
_PAGE_COUNT = slice(28, 32)  # in the header; with 0 there, the file's size counts
_Rows = Generator[tuple[Any, ...], None, None]


def is_history(file: IO[bytes]) -> bool:
    """Whether it has SQLite's header or, if that is lost, a page of rows near its start."""
    start = file.read(100 * _PAGE)
    file.seek(0)
    pages = (start[at : at + 8] for at in range(_PAGE, len(start), _PAGE))
    return start.startswith(_MAGIC) or any(map(_LEAF_HEADER.match, pages))


def salvage(file: IO[bytes], name: Path, reader: RowReader) -> Iterator[Attempt]:
    """Works on a copy. An attempt may come twice."""
    with TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        with copy.open("wb") as target:
            shutil.copyfileobj(file, target)
        rows = _rows_if_whole(copy, name, reader.query) or _rows_by_page(copy, reader.query)
        with closing(rows):
            yield from reader.attempts(rows)


def _rows_if_whole(copy: Path, name: Path, query: str) -> _Rows | None:
    """A whole file is read the usual way, since its unused pages may hold deleted rows."""
    with closing(sqlite3.connect(copy)) as db, suppress(sqlite3.Error, UnicodeDecodeError):
        schema.bring_up_to_date(db, name, back_up=False)
        if db.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]:
            return _rows(copy, query)
    return None


def _rows(copy: Path, query: str) -> _Rows:
    with closing(sqlite3.connect(copy)) as db:
        db.text_factory = bytes
        yield from db.execute(query)


def _rows_by_page(copy: Path, query: str) -> _Rows:
    """Under a new first page, each page of rows is made the whole table in turn."""
    leaves = {}
    with copy.open("r+b") as file:
        for number, page in enumerate(iter(lambda: file.read(_PAGE), b""), 1):
            if number > 1 and page.startswith(_TABLE_LEAF) and len(page) == _PAGE:
                leaves[number] = min(int.from_bytes(page[3:5]), 100)  # how many rows it has
        file.seek(0)
        file.write(_first_page(copy.with_name("empty")))
    if not leaves:
        return
    with closing(sqlite3.connect(copy, isolation_level=None)) as db:
        db.text_factory = bytes
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        for number, count in leaves.items():
            db.executescript(
                f"""PRAGMA writable_schema = ON; UPDATE sqlite_master SET rootpage = {number};
                PRAGMA writable_schema = RESET"""
            )
            for place in range(count):  # one at a time, since a bad row ends a query
                with suppress(sqlite3.Error, MemoryError):
                    yield from db.execute(f"{query} NOT INDEXED LIMIT 1 OFFSET ?", (place,))


def _first_page(path: Path) -> bytes:
    """The header and the layout of the table, with no index."""
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA page_size = {_PAGE}")
        schema.bring_up_to_date(db, path)
        db.executescript(
            "PRAGMA writable_schema = ON; DELETE FROM sqlite_master WHERE type = 'index'"
        )
    page = bytearray(path.read_bytes()[:_PAGE])
    page[_PAGE_COUNT] = bytes(4)
    return bytes(page)
