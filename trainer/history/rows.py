"""Attempts as rows of the history file.

SQLite has no checksums, so damage shows only as a value that is never written. Whatever passes
the checks here can be exported and imported again.
"""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from itertools import chain, islice, repeat
from typing import Any, get_args

from trainer.decks.linking import current_key
from trainer.history.attempt import OUTCOMES, Attempt, CheckGroup, Input, Step, Try, Untimed
from trainer.textfile import sanitize

LONGEST_TEXT = 1000
LARGEST_NUMBER = 1_000_000_000
_COLUMNS = ", ".join(f'"{name}"' for name in Attempt._fields[:-1])
_PLACES = ", ".join("?" * (len(Attempt._fields) + 1))
SAVE = f"INSERT OR REPLACE INTO attempts ({_COLUMNS}, tries, epoch) VALUES ({_PLACES})"
_WHEN = re.compile(
    r"(?:19[7-9]|2\d\d)\d-\d\d-\d\dT[\d:.]{8,15}(?:[+-](?:(?:0\d|1[0-3]):[0-5]\d|14:00))?"
)
_CHOICES = {
    "untimed": get_args(Untimed),
    "input": get_args(Input),
    "step": get_args(Step),
    "check_group": get_args(CheckGroup),
}
# Fields whose values keep coming in the same combinations. Each group is fetched as one text,
# because what a long history takes to read depends on the number of columns.
_GROUPS = (
    ("category", "category_key", "taught", "unsent"),
    (
        *("mode", "outcome", "kind", "difficulty", "opponent", "cause", *_CHOICES),
        *("own_card_slips", "stray_answers", "overruled", "coached"),
    ),
)
_make = partial(tuple.__new__, Attempt)
_BATCH = 200
_MOST_SHARED = 30_000


def to_row(attempt: Attempt) -> tuple[object, ...]:
    epoch = datetime.fromisoformat(attempt.when).timestamp()
    return (*attempt[:-1], json.dumps(attempt.tries), epoch)


def read_tries(text: str | bytes) -> tuple[Try, ...] | None:
    """None if they are not as they are written."""
    with suppress(ValueError, TypeError, RecursionError):
        tries = tuple(Try(*each) for each in json.loads(text))
        if all(tuple(map(type, each)) == (str, int, bool, str, str) for each in tries):
            return tries
    return None


def _require(is_sound: object) -> None:
    if not is_sound:
        raise ValueError


def _text(stored: bytes) -> str:
    _require(len(text := bytes.decode(stored)) <= LONGEST_TEXT)
    return text


def _ms(stored: int | None) -> int | None:
    _require(stored is None or (isinstance(stored, int) and 0 <= stored <= LARGEST_NUMBER))
    return stored


def _group(names: tuple[str, ...], stored: bytes) -> tuple[object, ...]:
    values: dict[str, Any] = dict(zip(names, map(_text, stored.split(b"\x1f")), strict=True))
    for name, text in values.items():
        if name in _CHOICES:
            _require(text in _CHOICES[name])
        elif name in ("own_card_slips", "stray_answers"):
            values[name] = _ms(int(text))
        elif name in ("overruled", "coached"):
            values[name] = bool(("0", "1").index(text))
        elif name == "outcome":
            _require(text in OUTCOMES.get(values["mode"], ()))
        elif name in ("category", "category_key"):
            _require(sanitize(text))
            values[name] = current_key(text) if name == "category_key" else text
    return tuple(sys.intern(v) if isinstance(v, str) else v for v in values.values())


def _ids(column: Sequence[bytes]) -> list[str]:
    ids = list(map(bytes.decode, column))
    _require(all(ids) and "".join(ids).isprintable() and max(map(len, ids)) <= LONGEST_TEXT)
    return ids


def _times(column: Sequence[bytes]) -> list[str]:
    times = list(map(bytes.decode, column))
    _require(all(map(_WHEN.fullmatch, times)) and all(map(datetime.fromisoformat, times)))
    return times


class _Shared(dict[Any, Any]):
    """Reads each distinct value once, so that attempts share it."""

    def __init__(self, read: Callable[[Any], Any]) -> None:
        self._read = read

    def __missing__(self, stored: Any) -> Any:
        if len(self) > _MOST_SHARED:
            self.clear()
        self[stored] = value = self._read(stored)
        return value

    def __call__(self, column: Sequence[Any]) -> list[Any]:
        return list(map(self.__getitem__, column))


class RowReader:
    """Turns the rows of `query`, with their text as bytes, into attempts. It counts the damaged."""

    def __init__(self, with_tries: bool = True) -> None:
        self.sound = self.damaged = 0
        apart = {"tries", *chain(*_GROUPS)}
        ms, text = _Shared(_ms), _Shared(_text)
        self._readers: dict[str, Callable[[Sequence[Any]], Iterable[Any]]] = {
            name: ms if name.endswith("_ms") else text
            for name in Attempt._fields
            if name not in apart
        }
        self._readers |= {"id": _ids, "when": _times}
        if with_tries:  # spoiled tries are not worth the whole attempt
            self._readers["tries"] = lambda column: [read_tries(each) or () for each in column]
        self._groups = {names: _Shared(partial(_group, names)) for names in _GROUPS}
        columns = [f'"{name}"' for name in self._readers]
        for names in _GROUPS:
            pattern = "\x1f".join(["%s"] * len(names))
            columns.append(f"printf('{pattern}', {', '.join(names)})")
        self.query = f"SELECT {', '.join(columns)} FROM attempts"

    def attempts(self, rows: Iterator[tuple[Any, ...]]) -> Iterator[Attempt]:
        while batch := list(islice(rows, _BATCH)):
            yield from self._sound_among(batch)

    def _sound_among(self, rows: list[tuple[Any, ...]]) -> list[Attempt]:
        """Reads a column at a time, which is several times quicker than a row at a time."""
        columns = zip(*rows, strict=True)
        try:
            fields = {name: read(next(columns)) for name, read in self._readers.items()}
            for names, read in self._groups.items():
                fields.update(zip(names, zip(*read(next(columns)), strict=True), strict=True))
        except (ValueError, TypeError):
            if len(rows) == 1:
                self.damaged += 1
                return []
            return [attempt for row in rows for attempt in self._sound_among([row])]
        self.sound += len(rows)
        fields.setdefault("tries", repeat(()))
        return list(map(_make, zip(*map(fields.__getitem__, Attempt._fields), strict=False)))
