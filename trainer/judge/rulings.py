"""Verdicts that the player overruled. They come first from then on."""

from pathlib import Path
from typing import NamedTuple

from trainer.decks import spelling
from trainer.decks.linking import pages_by_current_key
from trainer.storage import JsonStore, Warn


class Ruling(NamedTuple):
    """The player's last word on one answer."""

    category_key: str
    answer: str
    accepted: bool


class Rulings:
    """One profile's rulings."""

    def __init__(self, folder: Path, warn: Warn) -> None:
        self._store = JsonStore(folder / "rulings.json", warn, pages_by_current_key)

    def all(self) -> list[Ruling]:
        return [
            Ruling(category_key, answer, bool(accepted))
            for category_key, page in self._store.pages.items()
            for answer, accepted in page.items()
        ]

    def has_any(self, category_key: str) -> bool:
        return category_key in self._store.pages

    def find(self, category_key: str, answer: str) -> Ruling | None:
        if page := self._store.pages.get(category_key):
            forms = set(spelling.forms(answer))
            for ruled, accepted in page.items():
                if not forms.isdisjoint(spelling.forms(ruled)):
                    return Ruling(category_key, ruled, bool(accepted))
        return None

    def rule(self, category_key: str, answer: str, accepted: bool | None) -> None:
        """None takes a ruling back."""
        earlier = self.find(category_key, answer)
        self._store.write(category_key, earlier.answer if earlier else answer, accepted)

    def forget(self, ruling: Ruling) -> None:
        self._store.write(ruling.category_key, ruling.answer, None)
