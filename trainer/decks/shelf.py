"""The decks that the player has added, as stored."""

from hashlib import sha256
from pathlib import Path

from trainer.decks import spelling
from trainer.decks.category import Answer
from trainer.decks.drafts import Draft
from trainer.errors import InputError
from trainer.storage import Notebook, Warn, write_notebook


class Shelf:
    def __init__(self, home: Path, warn: Warn) -> None:
        self._folder = home / "decks"
        self._warn = warn

    def _path(self, name: str) -> Path:
        # No part of the name is trusted as a path; the digest tells apart names with one slug.
        digest = sha256(name.casefold().encode()).hexdigest()[:8]
        return self._folder / f"{spelling.slug(name)[:40]}-{digest}.json"

    def decks(self) -> dict[str, list[Draft]]:
        found = {}
        for path in sorted(self._folder.glob("*.json")):
            if pages := Notebook(path, self._warn).pages:
                try:
                    drafts = [
                        Draft(name, theme, [Answer(a, tuple(rest)) for a, rest in answers], wrong)
                        for name, (theme, answers, wrong) in pages["categories"].items()
                    ]
                    found[pages["deck"]["name"]] = drafts
                except (KeyError, TypeError, ValueError):
                    self._warn(f"{path} is not a deck as stored by `deck add`, so it is left out.")
        return found

    def put(self, name: str, drafts: list[Draft]) -> None:
        categories = {draft.name: (draft.theme, draft.answers, draft.wrong) for draft in drafts}
        try:
            write_notebook(self._path(name), {"deck": {"name": name}, "categories": categories})
        except OSError as error:
            raise InputError(
                f"Cannot save the deck in {self._folder}: {error.strerror}."
            ) from error

    def remove(self, name: str) -> None:
        try:
            self._path(name).unlink()
        except OSError as error:
            raise InputError(f"Cannot remove {self._path(name)}: {error.strerror}.") from error
