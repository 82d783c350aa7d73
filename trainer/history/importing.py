"""Reading an exported history back, also after a spreadsheet has saved it."""

import hashlib
import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable
from datetime import datetime
from typing import Any, get_args

from trainer import tables, textfile
from trainer.decks import spelling
from trainer.decks.linking import current_key
from trainer.errors import InputError
from trainer.history import dates
from trainer.history.attempt import OUTCOMES, Attempt, CheckGroup, Input, Step, Try, Untimed
from trainer.history.export import REQUIRED, from_text

MOST_MEGABYTES = 500
_LONGEST_TEXT = 1000
_MOST = 1_000_000_000
_TEXTS = ("id", "answer", "game", "kind", "difficulty", "opponent", "cause", "taught", "unsent")
_TIMES = tuple(name for name in Attempt._fields if name.endswith("_ms"))
_COUNTS = ("own_card_slips", "stray_answers")
_FLAGS = {"": False, "0": False, "false": False, "no": False, "1": True, "true": True, "yes": True}
_GROUPED = re.compile(r"[1-9]\d{0,2}([,.'’ ])\d{3}(\1\d{3})*(?=([.,]0{1,2})?$)")

KeyFor = Callable[[str], str]


def read_attempts(text: str, name: str, key_for: KeyFor) -> list[Attempt]:
    """Every row as an attempt, or an error that names the first bad line."""
    table = tables.Table(text.splitlines(keepends=True), REQUIRED, name)
    separator, rows = table.separator, [(row.line, table.by_column(row)) for row in table.rows()]
    day_first = dates.days_come_first([row["when"].strip() for _, row in rows])
    attempts = []
    first_seen: dict[str, tuple[int, str]] = {}
    for line, row in rows:
        try:
            attempt = _attempt(row, day_first, separator, key_for)
            other, key = first_seen.setdefault(attempt.id, (line, attempt.category_key))
            if attempt.id and key != attempt.category_key:
                raise ValueError(
                    f"line {other} has the same id; empty the id of a row that you add"
                )
        except ValueError as error:
            raise InputError(f"{name}, line {line}: {error}. Nothing was imported.") from error
        attempts.append(attempt)
    return attempts


def not_yet_in(log: list[Attempt], attempts: list[Attempt]) -> list[Attempt]:
    """The attempts that the log lacks. One with no id is known by its content, and given an id."""
    ids = {attempt.id for attempt in log}
    named = {attempt.id for attempt in attempts}
    unclaimed: dict[str, list[int]] = defaultdict(list)
    for attempt in log if "" in named else ():
        if attempt.id not in named:
            content, second = _content(attempt)
            unclaimed[content].append(second)
    seen: Counter[str] = Counter()
    new = []
    for attempt in attempts:
        if not attempt.id:
            content, second = _content(attempt)
            seen[whole := f"{content}{second}"] += 1
            if _claim(unclaimed[content], second):
                continue
            digest = hashlib.sha256(f"{whole}#{seen[whole]}".encode()).hexdigest()
            attempt = attempt._replace(id=f"i{digest[:20]}")
        if attempt.id not in ids:
            ids.add(attempt.id)
            new.append(attempt)
    return new


def _content(attempt: Attempt) -> tuple[str, int]:
    """What happened in which minute, and apart from that the second."""
    minute, second = divmod(int(datetime.fromisoformat(attempt.when).timestamp()), 60)
    what = (attempt.mode, attempt.category_key, attempt.outcome, attempt.total_ms)
    return repr((minute, *what, spelling.key(attempt.answer))), second


def _claim(seconds: list[int], second: int) -> bool:
    """Take this second from the list. Spreadsheets drop seconds, so 0 matches any."""
    for match in (second, 0, *(seconds[:1] if second == 0 else ())):
        if match in seconds:
            seconds.remove(match)
            return True
    return False


def _text(row: dict[str, str], column: str) -> str:
    if len(cell := row.get(column, "")) > _LONGEST_TEXT:
        raise ValueError(f"{column} is over {_LONGEST_TEXT:,} characters; shorten it")
    text = from_text(cell)
    return text if text.isprintable() else textfile.sanitize(text)


def _attempt(
    row: dict[str, str], day_first: bool | None, separator: str, key_for: KeyFor
) -> Attempt:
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
        "category_key": current_key(_text(row, "category_key")) or key_for(category),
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
    value = _text(row, column).casefold()
    value = re.sub(r"[ -]", "_", re.sub(r"(?<=^[01])[.,]0+$", "", value))
    if value not in allowed:
        choices = ", ".join(filter(None, allowed))
        raise ValueError(f'{column} "{value[:40]}" is not one of {choices}')
    return value


def _number(row: dict[str, str], column: str, separator: str) -> int | None:
    if not (cell := _text(row, column)):
        return None
    digits = cell
    if grouped := _GROUPED.match(cell):
        # Only a spreadsheet with decimal commas, which saves with semicolons, groups with points.
        if grouped[1] == "." and separator != ";" and not cell.endswith(".000"):
            raise ValueError(f'{column} "{cell}" could be a fraction or thousands; write digits')
        if grouped[1] != "." or separator == ";":
            digits = re.sub(r"\D", "", grouped[0])
    is_number = re.fullmatch(r"\+?[0-9]+([.,][0-9]+)?([eE]\+?0?[0-8])?", digits)
    if not is_number or (number := float(digits.replace(",", "."))) > _MOST:
        raise ValueError(f'{column} "{cell[:40]}" is not a number from 0 to {_MOST:,}')
    if number < 60 and number % 1 and column in _TIMES:
        raise ValueError(f'{column} "{cell}" looks like seconds; write milliseconds')
    return round(number)


def _tries(cell: str) -> tuple[Try, ...]:
    try:
        tries = tuple(Try(*each) for each in json.loads(cell or "[]"))
        if all(tuple(map(type, each)) == (str, int, bool, str, str) for each in tries):
            return tries
    except (ValueError, TypeError, RecursionError):
        pass
    raise ValueError("tries is not as an export writes it; empty that cell")
