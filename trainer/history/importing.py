"""Reading an exported history back, also after a spreadsheet has saved it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import IO, Any, get_args

from trainer.decks.linking import current_key, key_for
from trainer.errors import InputError
from trainer.history import dates
from trainer.history.attempt import OUTCOMES, Attempt, CheckGroup, Input, Step, Try, Untimed
from trainer.history.export import REQUIRED, from_text
from trainer.history.rows import LARGEST_NUMBER, LONGEST_TEXT, read_tries
from trainer.storage import Warn
from trainer.tables import OpenQuoteError, Row, Table
from trainer.textfile import lines_of, sanitize

MOST_MEGABYTES = 500
_TEXTS = ("id", "answer", "game", "kind", "difficulty", "opponent", "cause", "taught", "unsent")
_TIMES = tuple(name for name in Attempt._fields if name.endswith("_ms"))
_COUNTS = ("own_card_slips", "stray_answers")
_FLAGS = {"": False, "0": False, "false": False, "no": False, "1": True, "true": True, "yes": True}
_GROUPED = re.compile(r"[1-9]\d{0,2}([,.'’ ])\d{3}(\1\d{3})*(?=([.,]0{1,2})?$)")
_key_for = lru_cache(maxsize=20_000)(key_for)


def read_attempts(text: IO[str], name: str, warn: Warn) -> Iterator[tuple[int, Attempt]]:
    """Each row's line and attempt, or an error that names the first bad line."""
    table = Table(lines_of(text), REQUIRED, name)
    rows = _whole_rows(table, name, lambda _: None)
    day_first = dates.days_come_first(table.by_column(row)["when"].strip() for row in rows)
    table = Table(lines_of(text), REQUIRED, name)
    for row in _whole_rows(table, name, warn):
        try:
            yield row.line, _attempt(table.by_column(row), day_first, table.separator)
        except ValueError as error:
            raise InputError(f"{name}, line {row.line}: {error}. Nothing was imported.") from error


def _whole_rows(table: Table, name: str, warn: Warn) -> Iterator[Row]:
    """Without a row of an export that breaks off. One written by hand may well be short."""
    header = table.header
    is_export = "id" in header and "coached" in header

    def leave_out(line: int) -> None:
        warn(f"{name}, line {line}: the row is cut off, so it is not imported.")

    try:
        for row in table.rows():
            is_short = is_export and len(row.cells) < len(header)
            if is_short and (
                not row.is_ended or header.index("id") < len(row.cells) <= header.index("coached")
            ):
                leave_out(row.line)
            else:
                yield row
    except OpenQuoteError as error:
        if not (is_export and error.is_last_line):
            raise
        leave_out(error.line)


def _text(row: dict[str, str], column: str) -> str:
    if not (cell := row.get(column, "")):
        return ""
    if len(text := from_text(cell)) > LONGEST_TEXT:
        raise ValueError(f"{column} is over {LONGEST_TEXT:,} characters; shorten it")
    return text if text.isprintable() else sanitize(text)


def _attempt(row: dict[str, str], day_first: bool | None, separator: str) -> Attempt:
    if row[""]:
        raise ValueError(
            "the row has more cells than the header; put quotes around text with commas"
        )
    spelled = _text(row, "when")
    try:
        when = dates.read_time(spelled, day_first)
    except ValueError as error:
        raise ValueError(f'when "{spelled[:40]}" {error}') from None
    mode = _one_of(row, "mode", tuple(OUTCOMES))
    if not (category := _text(row, "category")).strip():
        raise ValueError("the category is empty")
    fields: dict[str, Any] = {
        "when": when.isoformat(),
        "mode": mode,
        "category": category,
        "category_key": current_key(_text(row, "category_key")) or _key_for(category),
        "outcome": _one_of(row, "outcome", OUTCOMES[mode]),
        "untimed": _one_of(row, "untimed", get_args(Untimed)),
        "input": _one_of(row, "input", ("", *get_args(Input))) or "keys",
        "step": _one_of(row, "step", get_args(Step)),
        "check_group": _one_of(row, "check_group", get_args(CheckGroup)),
        "overruled": _FLAGS[_one_of(row, "overruled", tuple(_FLAGS))],
        "coached": _FLAGS[_one_of(row, "coached", tuple(_FLAGS))],
        "tries": _tries(row.get("tries", "").replace("\xa0", " ").strip()),
    }
    fields |= {column: _text(row, column) for column in _TEXTS}
    fields |= {column: _number(row, column, separator) for column in _TIMES}
    fields |= {column: _number(row, column, separator) or 0 for column in _COUNTS}
    if fields["total_ms"] is None and not fields["id"]:
        fields["untimed"] = fields["untimed"] or "imported"
    return Attempt(**fields)


def _one_of(row: dict[str, str], column: str, allowed: tuple[str, ...]) -> str:
    if (value := row.get(column, "")) in allowed:
        return value
    value = _text(row, column).casefold()
    value = re.sub(r"[ -]", "_", re.sub(r"(?<=^[01])[.,]0+$", "", value))
    if value not in allowed:
        choices = ", ".join(filter(None, allowed))
        raise ValueError(f'{column} "{value[:40]}" is not one of {choices}')
    return value


def _number(row: dict[str, str], column: str, separator: str) -> int | None:
    if not (cell := _text(row, column)):
        return None
    if len(cell) < 10 and cell.isascii() and cell.isdigit():
        return int(cell)
    digits = cell
    if grouped := _GROUPED.match(cell):
        # Only a spreadsheet with decimal commas, which saves with semicolons, groups with points.
        if grouped[1] == "." and separator != ";" and not cell.endswith(".000"):
            raise ValueError(f'{column} "{cell}" could be a fraction or thousands; write digits')
        if grouped[1] != "." or separator == ";":
            digits = re.sub(r"\D", "", grouped[0])
    is_number = re.fullmatch(r"\+?[0-9]+([.,][0-9]+)?([eE]\+?0?[0-8])?", digits)
    if not is_number or (number := float(digits.replace(",", "."))) > LARGEST_NUMBER:
        raise ValueError(f'{column} "{cell[:40]}" is not a number from 0 to {LARGEST_NUMBER:,}')
    if number < 60 and number % 1 and column in _TIMES:
        raise ValueError(f'{column} "{cell}" looks like seconds; write milliseconds')
    return round(number)


def _tries(cell: str) -> tuple[Try, ...]:
    if (tries := read_tries(cell or "[]")) is None:
        raise ValueError("tries is not as an export writes it; empty that cell")
    return tries
