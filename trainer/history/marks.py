"""Categories that the player pinned for practice or banned for good."""

from datetime import date
from pathlib import Path
from typing import Literal

from trainer.decks.linking import lines_by_current_key
from trainer.storage import JsonStore, Warn

Mark = Literal["pinned", "banned"]


class Marks:
    """One profile's pins and bans."""

    def __init__(self, folder: Path, warn: Warn) -> None:
        self._store = JsonStore(folder / "marks.json", warn, lines_by_current_key)

    def marked(self, mark: Mark) -> dict[str, str]:
        """The day of each mark, by category key."""
        return {key: str(day) for key, day in self._store.pages.get(mark, {}).items()}

    def add(self, mark: Mark, key: str, day: date) -> None:
        other: Mark = "banned" if mark == "pinned" else "pinned"
        if key in self.marked(other):
            self.remove(other, key)
        self._store.write(mark, key, day.isoformat())

    def remove(self, mark: Mark, key: str) -> None:
        self._store.write(mark, key, None)
