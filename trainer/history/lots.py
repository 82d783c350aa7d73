"""The lots that decide which weak categories are trained and which are held back."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from trainer.decks.linking import lines_by_current_key
from trainer.storage import JsonStore, Warn


class Lot(NamedTuple):
    """What was drawn for one category. Those of a block were found weak one after another."""

    day: str
    block: int
    held_back: bool


class Lots:
    """One profile's lots. They are kept because they cannot be drawn again from the history."""

    def __init__(self, folder: Path, warn: Warn) -> None:
        self._store = JsonStore(folder / "lots.json", warn, lines_by_current_key)

    def all(self) -> dict[str, Lot]:
        """By category key, oldest first."""
        lots = {}
        for key, line in self._store.pages.get("lots", {}).items():
            with suppress(ValueError, KeyError, TypeError):  # a damaged one is drawn afresh
                day = date.fromisoformat(line["day"]).isoformat()
                lots[key] = Lot(day, int(line["block"]), bool(line["held_back"]))
        return dict(sorted(lots.items(), key=lambda item: item[1].block))

    def add(self, lots: Mapping[str, Lot]) -> None:
        self._store.write_all("lots", {key: lot._asdict() for key, lot in lots.items()})

    def clear(self) -> None:
        self._store.write_all("lots", dict.fromkeys(self.all()))
