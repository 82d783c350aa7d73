"""Categories that the player pinned for practice or banned for good."""

from datetime import date
from pathlib import Path
from typing import Literal

from trainer.decks.linking import current_key
from trainer.storage import JsonStore, Pages, Warn

Mark = Literal["pinned", "banned"]


def _one_mark_each(pages: Pages) -> Pages:
    """Two of a player's names may now be one category. The later mark wins, or on one day a pin."""
    marks = sorted(
        (str(day), mark, current_key(key))
        for mark in ("pinned", "banned")
        for key, day in pages.get(mark, {}).items()
    )
    latest = {key: mark for _, mark, key in marks}
    days = {(mark, key): day for day, mark, key in marks}
    return pages | {
        mark: {
            key: days[mark, key]
            for key in map(current_key, pages.get(mark, {}))
            if latest[key] == mark
        }
        for mark in ("pinned", "banned")
    }


class Marks:
    """One profile's pins and bans."""

    def __init__(self, folder: Path, warn: Warn) -> None:
        self._store = JsonStore(folder / "marks.json", warn, _one_mark_each)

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
