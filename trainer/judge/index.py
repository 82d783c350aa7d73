"""A category's answer book, laid out for looking typed answers up."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from trainer.decks import builtin, spelling
from trainer.decks.category import Answer, Book, Category
from trainer.judge import lexicon
from trainer.judge.typos import Speller

_NOT_SURNAMES = frozenset({"jr", "sr", "ii", "iii", "iv", "brothers", "sisters"})


class Entry(NamedTuple):
    """A listed answer, and whether the book calls it right."""

    answer: Answer
    right: bool


class BookIndex:
    """Finds which listed answer a typed one spells."""

    def __init__(self, category: Category) -> None:
        book = category.book
        self._optional = book.optional
        self._name_words = frozenset(spelling.words(category.name))
        self._entries: dict[str, Entry] = {}
        # First come wins, so a book's own word outranks what it includes or what is derived.
        derived: list[tuple[str, Entry]] = []
        self._add(book, derived)
        for wrong in book.wrong:
            self._entries.setdefault(spelling.key(wrong), Entry(Answer(wrong), right=False))
        for other in builtin.included(category):
            self._add(other.book, derived)
        self._exact = frozenset(self._entries)
        for key, entry in [*self._entries.items(), *derived]:
            for form in (key, *spelling.singulars(key)):
                if len(form) > 2:
                    self._entries.setdefault(form, entry)
        self._entries.pop("", None)
        self._own_names = {form for name in _names(category) for form in spelling.forms(name)}

    def _add(self, book: Book, derived: list[tuple[str, Entry]]) -> None:
        for answer in book.right:
            entry = Entry(answer, right=True)
            for text in answer.spellings:
                words = spelling.words(text)
                self._entries.setdefault("".join(words), entry)
                if len(words) > 1:
                    if not self._optional.isdisjoint(words) and self._stands_bare(text, words):
                        derived.append((self._bare(words), entry))
                    if book.people and text is answer.name and _ends_in_surname(words):
                        derived.append((words[-1], entry))

    def _stands_bare(self, text: str, words: list[str]) -> bool:
        """A kidney bean is "kidney" and Lake Placid "placid", but a cake pop is not "pop"."""
        describes = text.islower() and words[0] in self._name_words & self._optional
        return not (describes and lexicon.is_common(self._bare(words)))

    def _bare(self, words: list[str]) -> str:
        return "".join(self._needed(words))

    def _needed(self, words: list[str]) -> list[str]:
        optional = self._optional
        return [word for word in words if optional.isdisjoint((word, *spelling.singulars(word)))]

    def _readings(self, words: list[str]) -> Iterator[str]:
        for key in ("".join(words), self._bare(words)):
            yield key
            yield from spelling.singulars(key)
        if len(words) > 1:  # "brothers in law", "passion fruits"
            yield "".join((spelling.singulars(word) or [word])[0] for word in words)
        for word in self._optional:  # "oaktree"
            key = "".join(words)
            if key.endswith(word) and len(key) > len(word) + 2:
                yield key.removesuffix(word)

    def look_up(self, text: str) -> Entry | None:
        """The right or wrong answer that `text` spells, if the book has it."""
        # "A" may be no article ("a capella"), and a joiner may be typed solid ("macandcheese").
        solid = "".join(map(spelling.key, text.split()))
        for key in (*self._readings(spelling.words(text)), solid, *_unjoined(solid)):
            if entry := self._entries.get(key):
                return entry
        return None

    def find(self, text: str) -> Answer | None:
        """The right answer that `text` spells, if the book has it."""
        entry = self.look_up(text)
        return entry.answer if entry and entry.right else None

    def lists_exactly(self, key: str) -> bool:
        return key in self._exact and self._entries[key].right

    def is_own_name(self, text: str) -> bool:
        """Whether `text` only says the category back. A book may list a word of its name."""
        forms = spelling.forms(text)
        if self._own_names.isdisjoint(forms):
            return False
        listed = [self._entries[form].answer for form in forms if self.lists_exactly(form)]
        # Only its article sets The Band apart from "band".
        return not any(
            _article(each) in ("", _article(text))
            for answer in listed
            for each in answer.spellings
            if spelling.key(each) in forms
        )

    @cached_property
    def speller(self) -> Speller:
        return Speller(list(self._entries))

    def find_typo(self, words: list[str]) -> Entry | None:
        readings = [words]
        if (needed := self._needed(words)) and needed != words:
            readings.append(needed)
        # Without its s, a real word would pass for a slip: "walrus" must not become "walru".
        if (singular := spelling.singulars(words[-1])) and not all(map(lexicon.is_common, words)):
            readings.append([*words[:-1], singular[0]])
        for reading in readings:
            if meant := self.speller.meant(reading):
                return self._entries[meant]
        return None


def _ends_in_surname(words: list[str]) -> bool:
    return words[-1] not in _NOT_SURNAMES and "the" not in words  # Alexander the Great has none


def _article(text: str) -> str:
    first = text.casefold().split()[0]
    return first if first in spelling.ARTICLES else ""


def _unjoined(solid: str) -> list[str]:
    if len(solid) < 8:
        return []
    return [solid.replace("and", "", 1), solid.removeprefix("the")]


def _names(category: Category) -> list[str]:
    bare = category.name.removeprefix("Type of ")
    nouns = category.book.optional.intersection(spelling.words(bare)[-1:])  # "band" for Rock Band
    return [category.name, bare, *category.also, *bare.split(" or "), *nouns]
