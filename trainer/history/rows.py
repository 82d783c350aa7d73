"""Attempts as rows of the history file.

SQLite has no checksums, so damage shows only as a value that is never written. Whatever passes
the checks here can be exported and imported again.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from itertools import islice, repeat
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
_ENDINGS = {(mode, outcome) for mode in OUTCOMES for outcome in OUTCOMES[mode]}
_make = partial(tuple.__new__, Attempt)
_BATCH = 200
_MOST_SHARED = 50_000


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


def _text(stored: bytes, allowed: tuple[str, ...] = ()) -> str:
    text = bytes.decode(stored)
    _require(text in allowed if allowed else len(text) <= LONGEST_TEXT)
    return text


def _name(stored: bytes) -> str:
    _require(sanitize(text := _text(stored)))
    return text


def _count(stored: int) -> int:
    _require(isinstance(stored, int) and 0 <= stored <= LARGEST_NUMBER)
    return stored


def _flag(stored: int) -> bool:
    _require(stored in (0, 1))
    return bool(stored)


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
        self.query = f"SELECT {_COLUMNS}{', tries' * with_tries} FROM attempts"
        self.sound = self.damaged = 0
        ms = _Shared(lambda stored: None if stored is None else _count(stored))
        choices = {"untimed": Untimed, "input": Input, "step": Step, "check_group": CheckGroup}
        readers: dict[str, Callable[[Sequence[Any]], Iterable[Any]]] = {
            "id": _ids,
            "when": _times,
            "category": _Shared(_name),
            "category_key": _Shared(lambda stored: current_key(_name(stored))),
            # Spoiled tries are not worth the whole attempt.
            "tries": lambda column: [read_tries(stored) or () for stored in column],
            **dict.fromkeys(("own_card_slips", "stray_answers"), _Shared(_count)),
            **dict.fromkeys(("overruled", "coached"), _Shared(_flag)),
            **{name: ms for name in Attempt._fields if name.endswith("_ms")},
            **{n: _Shared(partial(_text, allowed=get_args(kind))) for n, kind in choices.items()},
        }
        text = _Shared(_text)
        self._readers = [readers.get(name, text) for name in Attempt._fields]

    def attempts(self, rows: Iterator[tuple[Any, ...]]) -> Iterator[Attempt]:
        while batch := list(islice(rows, _BATCH)):
            yield from self._sound_among(batch)

    def _sound_among(self, rows: list[tuple[Any, ...]]) -> list[Attempt]:
        """Reads a column at a time, which is several times quicker than a row at a time."""
        try:
            stored = zip(*rows, strict=True)
            columns = [read(column) for read, column in zip(self._readers, stored, strict=False)]
            fields = dict(zip(Attempt._fields, columns, strict=False))
            _require(_ENDINGS.issuperset(zip(fields["mode"], fields["outcome"], strict=True)))
        except (ValueError, TypeError):
            if len(rows) == 1:
                self.damaged += 1
                return []
            return [attempt for row in rows for attempt in self._sound_among([row])]
        self.sound += len(rows)
        fields.setdefault("tries", repeat(()))
        return list(map(_make, zip(*fields.values(), strict=False)))
