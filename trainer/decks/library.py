"""Every deck and category that the player can name: built in, added, or in a file."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from trainer.decks import builtin, linking, spelling
from trainer.decks.added_decks import AddedDecks
from trainer.decks.category import Answer, Book, Category, Deck
from trainer.decks.deck_file import read_deck
from trainer.decks.drafts import Draft
from trainer.errors import unknown
from trainer.folders import expanded
from trainer.storage import JsonStore, Warn
from trainer.textfile import sanitize


class Library:
    def __init__(self, home: Path, warn: Warn) -> None:
        self.added_decks = AddedDecks(home, warn)
        self._additions = JsonStore(home / "added-answers.json", warn)
        self._files: list[Deck] = []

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
        for deck in self.decks:
            if deck.name.casefold() == name.strip().casefold():
                return deck
        if re.search(r"[/\\]|\.\w{2,4}$|^-$", name) or os.path.lexists(name):
            return self.open_file(expanded(name))
        raise unknown("deck", name, (deck.name for deck in self.decks))

    def open_file(self, path: Path) -> Deck:
        deck = self.own_deck(sanitize(path.stem), read_deck(path))
        self._files.append(deck)
        self._forget_merges()
        return deck

    def in_play(self, names: Sequence[str]) -> tuple[Category, ...]:
        """The categories of the named decks; with none named, of all."""
        if not names:
            return tuple(self.categories.values())
        return merge_decks([self.deck(name) for name in names])

    def category(self, name: str) -> Category:
        key = linking.key_for(name)
        if key in self.categories:
            return self.categories[key]
        names = (category.name for category in self.categories.values())
        raise unknown("category", name, names, "`deck show NAME` lists a deck's categories.")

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
        deck = Deck(name, tuple(map(_category, drafts)))
        return self._with_additions(Deck(name, merge_decks([deck])))


def _category(draft: Draft) -> Category:
    category = linking.linked(draft.name)
    if category is None:
        category = linking.new_category(draft.name)
        if draft.theme:
            themes = {c.theme.casefold(): c.theme for c in builtin.categories().values()}
            category = replace(category, theme=themes.get(draft.theme.casefold(), draft.theme))
    return with_answers(category, draft.answers, draft.wrong)


def with_answers(
    category: Category, answers: Sequence[Answer], wrong: Sequence[str] = ()
) -> Category:
    """The category with more in its book. Where the two disagree, the player is right."""
    if not answers and not wrong:
        return category

    def read_book() -> Book:
        book = category.book
        refused = set(map(spelling.key, wrong))
        said, unsaid = (
            tuple(answer for answer in part if spelling.key(answer.name) not in refused)
            for part in (book.answers, book.unsaid)
        )
        listed = {spelling.key(text) for answer in said + unsaid for text in answer.spellings}
        new = [a for a in answers if not listed.issuperset(map(spelling.key, a.spellings))]
        added = {spelling.key(text) for answer in new for text in answer.spellings}
        still_wrong = [text for text in book.wrong if spelling.key(text) not in added]
        all_wrong = tuple(dict.fromkeys([*still_wrong, *wrong]))
        return replace(book, answers=(*said, *new), unsaid=unsaid, wrong=all_wrong)

    return replace(category, read_book=read_book)


def _players_part(category: Category) -> tuple[list[Answer], list[str]]:
    """The right and wrong answers that are not built in, which must not undo another deck's."""
    base = builtin.categories().get(category.key)
    known = {*base.book.answers, *base.book.wrong} if base else set()
    book = category.book
    return [a for a in book.answers if a not in known], [w for w in book.wrong if w not in known]


def merge_decks(decks: Iterable[Deck]) -> tuple[Category, ...]:
    """Each category once, with the answers of every deck that has it."""
    found: dict[str, Category] = {}
    for deck in decks:
        for category in deck.categories:
            first = found.setdefault(category.key, category)
            if first is not category:
                found[category.key] = with_answers(first, *_players_part(category))
    return tuple(found.values())
