"""The go-to answers that the player chose."""

from datetime import datetime
from pathlib import Path

from trainer.decks.linking import lines_by_current_key
from trainer.storage import JsonStore, Warn


class ChosenGoTos:
    """One profile's choices. What the coach taught is in the history."""

    def __init__(self, folder: Path, warn: Warn) -> None:
        self._store = JsonStore(folder / "go-tos.json", warn, lines_by_current_key)

    def of(self, key: str) -> str:
        return str(self._store.pages.get("chosen", {}).get(key, ""))

    def removed_at(self, key: str) -> float:
        """What was taught up to this Unix time is no longer the go-to answer."""
        when = self._store.pages.get("removed", {}).get(key)
        return when if isinstance(when, int | float) else 0

    def choose(self, key: str, answer: str) -> None:
        self._store.write("chosen", key, answer)

    def remove(self, key: str, when: datetime) -> None:
        self._store.write("removed", key, when.timestamp())
        self._store.write("chosen", key, None)
