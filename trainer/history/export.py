"""The history as CSV that is safe to open in a spreadsheet."""

import csv
import io
import json
import re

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


def to_csv(attempts: list[Attempt]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    writer.writerows([_cell(name, getattr(each, name)) for name in COLUMNS] for each in attempts)
    return text.getvalue()
