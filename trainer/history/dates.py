"""The times in an imported history, however a spreadsheet has spelled them."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta

from dateutil import parser

# At the start, or after a weekday or a time of day.
_DAY_AND_MONTH = re.compile(r"(?:\d+:[\d:]+)?\D*(\d{1,2})([/.-])(\d{1,2})\2(\d{2}|\d{4})(?!\d)")
_SERIAL = re.compile(r"[3-7]\d{4}([.,]\d+)?")  # days since 1900, as spreadsheets count


def days_come_first(cells: Iterable[str]) -> bool | None:
    """Whether 01/02/2026 is in February, if the file's other dates settle it."""
    found = {match.groups()[:3] for cell in cells if (match := _DAY_AND_MONTH.match(cell))}
    day_first = any(int(first) > 12 or mark == "." for first, mark, _ in found)
    month_first = any(int(second) > 12 for _, _, second in found)
    return None if day_first == month_first else day_first


def read_time(cell: str, day_first: bool | None) -> datetime:
    """A time with its offset; one that states none is local. Raises ValueError with the cause."""
    match = _DAY_AND_MONTH.match(cell)
    if match and day_first is None and int(match[1]) != int(match[3]):
        raise ValueError("could be day/month or month/day; write it as 2026-01-31")
    try:
        when = _parse(cell, bool(match and day_first))
        if not 1970 <= when.year <= 2999:
            raise ValueError
        when = when if when.tzinfo else when.astimezone()
        offset = when.utcoffset() or timedelta()
        if offset % timedelta(minutes=1) or abs(offset) > timedelta(hours=14):
            raise ValueError
    except (ValueError, ArithmeticError, OSError):
        raise ValueError("is not a date; write it as 2026-01-31T18:30:00") from None
    return when


def _parse(cell: str, day_first: bool) -> datetime:
    if _SERIAL.fullmatch(cell):
        seconds = round(float(cell.replace(",", ".")) * 86400)
        return datetime(1899, 12, 30) + timedelta(seconds=seconds)
    try:
        return datetime.fromisoformat(cell)
    except ValueError:
        # dateutil takes GMT+1 to be behind GMT, as POSIX does; people mean ahead.
        cell = re.sub(r"(GMT|UTC)(?=[+-])", " ", cell[:60])
        # It also fills in what is missing, so two different fillings show a partial date.
        one, other = (
            parser.parse(cell, default=datetime(year, n, n), dayfirst=day_first, tzinfos=_zone)
            for year, n in ((2000, 1), (2004, 3))
        )
        if one != other:
            raise
        return one


def _zone(name: str | None, offset: int | None) -> int | None:
    if name and offset is None:
        raise ValueError(name)  # CST is three different zones
    return offset
