"""The history as CSV that is safe to open in a spreadsheet."""

import codecs
import csv
import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from typing import IO

from trainer.history.attempt import Attempt

REQUIRED = ("when", "mode", "category", "answer", "outcome", "first_key_ms", "total_ms")
# Newer columns come last, so that a script which counts columns keeps working.
_NEWER = ("input", "taught", "step", "check_group", "unsent")
COLUMNS = (*REQUIRED, *(name for name in Attempt._fields if name not in REQUIRED + _NEWER), *_NEWER)

# What a spreadsheet would run, or turn into a number, a date or a truth value.
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?![a-z])"
_NOT_TEXT = re.compile(
    rf"[-=+@#＝＋－＠\s].*|.*\s|true|false|(?=.*\d)([\W\d]|e|[ap]m?|{_MONTH})+",
    re.IGNORECASE | re.DOTALL,
)
_WHOLE_NUMBER = re.compile(r"0|[1-9][0-9]{0,9}")  # comes back from a spreadsheet as it went in
_BLOCK = 1_000_000


@lru_cache(maxsize=20_000)
def as_text(cell: str) -> str:
    """`cell`, behind an apostrophe if a spreadsheet would not leave it alone."""
    is_safe = not _NOT_TEXT.fullmatch(cell.lstrip("'")) or _WHOLE_NUMBER.fullmatch(cell)
    return cell if is_safe else f"'{cell}"


def from_text(cell: str) -> str:
    """Undo `as_text`, or else drop stray spaces. The apostrophe of "'tis" stays."""
    is_guarded = cell.startswith("'") and _NOT_TEXT.fullmatch(cell.lstrip("'"))
    return cell[1:] if is_guarded else cell.strip()


def _cell(name: str, value: object) -> object:
    if name == "tries":
        return json.dumps(value) if value else ""
    if isinstance(value, str):
        return value if name == "when" else as_text(value)
    return int(value) if isinstance(value, bool) else value


def write_csv(attempts: Iterable[Attempt], file: IO[bytes]) -> int:
    """Write them in place of whatever the file held, and return how many there were."""
    file.seek(0)
    file.truncate()
    writer = csv.writer(codecs.getwriter("utf-8")(file))
    writer.writerow(COLUMNS)
    count = 0
    for attempt in attempts:
        writer.writerow([_cell(name, getattr(attempt, name)) for name in COLUMNS])
        count += 1
    return count


def blocks_to_save(file: IO[bytes]) -> Iterator[bytes]:
    """Excel needs a BOM to read UTF-8. Plain ASCII goes without, for the sake of scripts."""
    file.seek(0)
    if not all(map(bytes.isascii, iter(partial(file.read, _BLOCK), b""))):
        yield codecs.BOM_UTF8
    file.seek(0)
    yield from iter(partial(file.read, _BLOCK), b"")


def holds_all_of(new: IO[bytes], old: IO[bytes]) -> bool:
    """Whether the old file is empty, or an export whose every line is in the new one.

    Both are in order of time. An older version's lines lack the last columns.
    """
    new.seek(0)
    lines = iter(partial(old.readline, _BLOCK), b"")
    for number, line in enumerate(lines):
        start = line.removeprefix(codecs.BOM_UTF8).rstrip(b"\r\n")
        if number == 0 and not start.startswith(",".join(REQUIRED).encode()):
            return False
        if not any(each.startswith(start) for each in new):
            return False
    return True
