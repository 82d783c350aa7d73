"""Every deck and category that the player can name: built in, added, or in a file."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from trainer.decks import builtin, linking, spelling
from trainer.decks.added_decks import AddedDecks
from trainer.decks.category import Answer, Category, Deck
from trainer.decks.drafts import Draft
from trainer.decks.merge import merge_decks, with_answers
from trainer.decks.own_categories import new_category, on_books
from trainer.errors import unknown
from trainer.folders import expanded
from trainer.storage import JsonStore, Warn
from trainer.textfile import sanitize


class Library:
    """Finds decks and categories by name."""

    def __init__(self, home: Path, warn: Warn | None) -> None:
        self.added_decks = AddedDecks(home, warn)
        self._additions = JsonStore(home / "added-answers.json", warn, linking.pages_by_current_key)
        self._files: list[Deck] = []
        self._first_spelled: dict[str, str] = {}

    @cached_property
    def decks(self) -> list[Deck]:
        own = [self.own_deck(name, drafts) for name, drafts in self.added_decks.decks().items()]
        return [*(self._with_additions(deck) for deck in builtin.decks()), *own]

    @cached_property
    def categories(self) -> dict[str, Category]:
        """By key, over all decks and any files that were opened."""
        return {category.key: category for category in merge_decks(self.decks + self._files)}

    def deck(self, name: str) -> Deck:
        """The deck with this name or, failing that, in this file."""
        for deck in reversed(self.decks):  # a player's deck keeps a name that is now built in
            if deck.name.casefold() == name.strip().casefold():
                return deck
        if re.search(r"[/\\]|\.\w{2,4}$|^-$", name) or os.path.lexists(name):
            return self.open_file(expanded(name))
        raise unknown("deck", name, (deck.name for deck in self.decks))

    def open_file(self, path: Path) -> Deck:
        from trainer.decks.deck_file import read_deck  # its formats would slow every launch

        deck = self.own_deck(sanitize(path.stem), read_deck(path))
        self._files.append(deck)
        self._forget_merges()
        return deck

    def open_files(self, names: Iterable[str]) -> None:
        """Make the categories of these decks known, for those that are files."""
        for name in names:
            self.deck(name)

    def in_play(self, names: Sequence[str]) -> tuple[Category, ...]:
        """The categories of the named decks; with none named, of all."""
        if not names:
            return tuple(self.categories.values())
        return merge_decks([self.deck(name) for name in names])

    def category(self, name: str) -> Category:
        known = self.categories
        if found := known.get(self.key_for(name)):
            return found
        names = (category.name for category in known.values())
        raise unknown("category", name, names, "`deck show NAME` lists a deck's categories.")

    def key_for(self, name: str) -> str:
        """A key has no vowel signs, so of two Hindi names that share one, the later keeps them."""
        key, spelled = linking.key_for(name), spelling.slug(name)
        if spelled.isascii() or self._first_spelled.setdefault(key, spelled) == spelled:
            return key
        return spelled if spelled != key else f"{key}-"

    def name_of(self, key: str) -> str:
        """A category's name; the key has to do if its deck is gone."""
        return self.categories[key].name if key in self.categories else key

    def add_answers(self, category: Category, answers: Iterable[str]) -> None:
        """Write answers into a category's book, for every later game."""
        for answer in answers:
            self._additions.write(category.key, sanitize(answer), True)
        self._files = [self._with_additions(deck) for deck in self._files]
        self.__dict__.pop("decks", None)
        self._forget_merges()

    def added_answers(self, category: Category) -> list[str]:
        return list(self._additions.pages.get(category.key, ()))

    def refreshed(self, categories: Iterable[Category]) -> tuple[Category, ...]:
        """These categories, with whatever has been added to their books."""
        return tuple(
            with_answers(category, [Answer(text) for text in self.added_answers(category)])
            for category in categories
        )

    def _forget_merges(self) -> None:
        self.__dict__.pop("categories", None)

    def _with_additions(self, deck: Deck) -> Deck:
        return Deck(deck.name, self.refreshed(deck.categories))

    def own_deck(self, name: str, drafts: list[Draft]) -> Deck:
        deck = Deck(name, tuple(map(self._category, drafts)))
        return self._with_additions(Deck(name, merge_decks([deck])))

    def _category(self, draft: Draft) -> Category:
        category, book = linking.linked(draft.name), linking.linked(draft.book)
        if category:
            return with_answers(book or category, draft.answers, draft.wrong)
        key = self.key_for(draft.name)
        category = on_books(key, draft.name, [book]) if book else new_category(draft.name, key)
        if draft.theme:
            themes = {c.theme.casefold(): c.theme for c in builtin.categories().values()}
            category = replace(category, theme=themes.get(draft.theme.casefold(), draft.theme))
        return with_answers(category, draft.answers, draft.wrong)
