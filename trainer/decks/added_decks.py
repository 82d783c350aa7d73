"""The decks that the player has added, as stored."""

from hashlib import sha256
from pathlib import Path

from trainer.decks import spelling
from trainer.decks.category import Answer
from trainer.decks.drafts import Draft
from trainer.errors import InputError
from trainer.storage import JsonStore, Pages, Warn, cause_of, write_store


def _deck(pages: Pages) -> tuple[str, list[Draft]]:
    """Raises if the pages hold anything but plain text in the right places."""
    drafts = [
        Draft(name, theme, [Answer(first, tuple(rest)) for first, rest in answers], list(wrong))
        for name, (theme, answers, wrong) in pages["categories"].items()
    ]
    for draft in drafts:
        draft.book = pages.get("books", {}).get(draft.name, "")
    texts = [pages["deck"]["name"]]
    for draft in drafts:
        texts += [draft.name, draft.theme, draft.book, *draft.wrong]
        texts += [text for answer in draft.answers for text in answer.spellings]
    if not "".join(texts).isprintable():
        raise ValueError
    return texts[0], drafts


class AddedDecks:
    """The decks stored by `deck add`, a file each."""

    def __init__(self, home: Path, warn: Warn | None) -> None:
        self._folder = home / "decks"
        self._warn = warn

    def _say(self, trouble: str) -> None:
        if self._warn:
            self._warn(trouble)

    def _path(self, name: str) -> Path:
        # No part of the name is trusted as a path; the digest tells apart names with one slug.
        digest = sha256(name.casefold().encode()).hexdigest()[:8]
        return self._folder / f"{spelling.old_slug(name)[:40]}-{digest}.json"

    def _files(self) -> list[Path]:
        try:
            return list(self._folder.glob("*.json"))
        except OSError as error:
            self._say(f"Going on without {self._folder}: {cause_of(error)}.")
            return []

    def decks(self) -> dict[str, list[Draft]]:
        found = {}
        for path in self._files():
            if pages := JsonStore(path, self._warn).pages:
                try:
                    name, drafts = _deck(pages)
                    found[name] = drafts
                except (KeyError, TypeError, ValueError):
                    self._say(f"{path} is not a deck as stored by `deck add`, so it is left out.")
        return dict(sorted(found.items(), key=lambda deck: deck[0].casefold()))

    def put(self, name: str, drafts: list[Draft]) -> None:
        categories = {draft.name: (draft.theme, draft.answers, draft.wrong) for draft in drafts}
        books = {draft.name: draft.book for draft in drafts if draft.book}
        pages: Pages = {"deck": {"name": name}, "categories": categories, "books": books}
        try:
            write_store(self._path(name), pages)
        except OSError as error:
            raise InputError(
                f"Cannot save the deck in {self._folder}: {cause_of(error)}. "
                "Mend that, or play the file itself with --deck."
            ) from error

    def remove(self, name: str) -> None:
        try:
            self._path(name).unlink()
        except OSError as error:
            raise InputError(f"Cannot remove {self._path(name)}: {cause_of(error)}.") from error
