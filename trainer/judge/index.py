"""A category's answer book, laid out for looking typed answers up."""

from collections.abc import Iterator
from functools import cached_property

from trainer.decks import builtin, spelling
from trainer.decks.category import Answer, Book, Category
from trainer.judge import lexicon, subject
from trainer.judge.entry import Entry
from trainer.judge.numbers import with_digits
from trainer.judge.typos import Speller

_NOT_SURNAMES = frozenset({"jr", "sr", "ii", "iii", "iv", "brothers", "sisters"})


class BookIndex:
    """Finds which listed answer a typed one spells. `alone` leaves out the included books."""

    def __init__(self, category: Category, alone: bool = False) -> None:
        book = category.book
        self._optional = book.optional
        self._name_words = frozenset(spelling.words(category.name))
        self.nouns = subject.nouns(category.name)
        self._entries: dict[str, Entry] = {}
        # First come wins, so a book's own word outranks what it includes or what is derived.
        derived: list[tuple[str, Entry]] = []
        self._numbered: list[tuple[str, int]] = []
        self._add(category, book, derived)
        for wrong in book.wrong:
            self._entries.setdefault(spelling.answer_key(wrong), Entry(Answer(wrong), right=False))
        self._included: dict[Category, frozenset[str]] = {}
        self._included_indexes: dict[Category, BookIndex] = {}
        for other in () if alone else builtin.included(category):
            other_book = other.read_book()  # `.book` would keep it in memory
            self._included[other] = other_book.optional
            self._add(other, other_book, derived)
        self._entries.pop("", None)
        self._derived: dict[str, Entry] = {}
        for key, entry in derived:
            if len(key) > 2 or (len(key) == 2 and not key.isalpha()):
                self._derived.setdefault(key, entry)
        self._own_names = {form for name in _names(category) for form in spelling.forms(name)}

    def _add(self, category: Category, book: Book, derived: list[tuple[str, Entry]]) -> None:
        is_person = book.people or category.theme == "People"
        is_place = category.theme == "Places" or category.name.endswith("City")
        for place, answer in enumerate(book.right):
            entry = Entry(answer, True, place >= len(book.answers), is_person, is_place)
            for text in answer.spellings:
                words = spelling.words(text)
                self._entries.setdefault("".join(words) or spelling.signs(text), entry)
                if (digits := with_digits(words)) is not words:
                    derived.append(("".join(digits), entry))
                    if len(digits) > 1 and digits[-1].isdecimal() and len(digits[-1]) < 3:
                        self._numbered.append(("".join(digits[:-1]), int(digits[-1])))
                if len(words) < 2:
                    continue
                if not self._optional.isdisjoint(words) and self._stands_bare(text, words):
                    derived.append((self._bare(words), entry))
                    derived.append((self._bare(digits), entry))
                if book.people and text is answer.name and _ends_in_surname(words):
                    derived.append((words[-1], entry))
                    derived.append((words[0] + words[-1], entry))

    def _stands_bare(self, text: str, words: list[str]) -> bool:
        """A kidney bean is "kidney" and Lake Placid "placid", but a cake pop is not "pop"."""
        describes = text.islower() and words[0] in self._name_words & self._optional
        return not (describes and lexicon.is_common(self._bare(words)))

    def _bare(self, words: list[str]) -> str:
        return "".join(self._needed(words))

    def _needed(self, words: list[str]) -> list[str]:
        optional = self._optional
        return [word for word in words if optional.isdisjoint((word, *spelling.singulars(word)))]

    def _get(self, key: str) -> Entry | None:
        return self._entries.get(key) or self._derived.get(key)

    def _inflected(self, key: str) -> Entry | None:
        """What is listed as the singular or the plural of `key`."""
        forms = (*spelling.singulars(key), *(spelling.plurals(key) if len(key) > 2 else ()))
        if len(key) == 3 and lexicon.is_ordinary(key):  # "gas" is no plural of Ga, though "tvs" is
            forms = forms[len(spelling.singulars(key)) :]
        return next(filter(None, map(self._get, forms)), None)

    def _keys(self, text: str) -> Iterator[str]:
        """Each way of reading `text` as a key, the most literal first."""
        words = spelling.words(text)
        key = "".join(words) or spelling.signs(text)
        yield key
        yield self._bare(words)
        if (digits := with_digits(words)) != words:
            yield "".join(digits)
            yield self._bare(digits)
        if len(words) > 1 or key.endswith("men"):  # "brothers in law", "doormen"
            yield "".join(map(_singular, words))
        for word in self._optional:  # "oaktree"
            if key.endswith(word) and len(key) > len(word) + 2:
                yield key.removesuffix(word)
        # "A" may be no article ("a capella"), and a joiner may be typed solid ("macandcheese").
        yield (solid := "".join(map(spelling.key, text.split())))
        if len(solid) >= 8:
            yield solid.replace("and", "", 1)
            yield solid.removeprefix("the")

    def look_up(self, text: str) -> Entry | None:
        """The right or wrong answer that `text` spells, if the book has it."""
        for key in dict.fromkeys(self._keys(text)):
            if entry := self._get(key):
                return entry
            if (entry := self._inflected(key)) and not entry.is_bent_by(key):
                return entry
        words = spelling.words(text)
        for other, optional in self._included.items() if len(words) > 1 else ():
            if not optional.isdisjoint(words):  # "chicken noodle soup" for Food
                if other not in self._included_indexes:
                    self._included_indexes[other] = BookIndex(other, alone=True)
                # Only a word that was added: the soup is a food, but "chicken noodle" need not be.
                index = self._included_indexes[other]
                if (entry := index._entries.get(index._bare(words))) and entry.right:
                    return entry
        return None

    def find(self, text: str) -> Answer | None:
        """The right answer that `text` spells, if the book has it."""
        entry = self.look_up(text)
        return entry.answer if entry and entry.right else None

    def spelled_exactly(self, text: str) -> Entry | None:
        return self._entries.get(spelling.answer_key(text))

    def lists_exactly(self, key: str) -> bool:
        return key in self._entries and self._entries[key].right

    def is_bent_name(self, key: str) -> bool:
        """Whether `key` is an ordinary word that only a plural sets apart from a listed name."""
        entry = self._inflected(key)
        return entry is not None and entry.is_bent_by(key)

    def numbers_after(self, key: str) -> set[int]:
        """The small numbers with which a name is listed: 1 and 2 for "worldwar"."""
        return {number for name, number in self._numbered if name == key}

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
        return Speller(self._entries, self._derived)

    def find_typo(self, words: list[str]) -> Entry | None:
        tries = [words]
        if (needed := self._needed(words)) and needed != words:
            tries.append(needed)
        # Without its s, a real word would pass for a slip: "walrus" must not become "walru".
        if (singular := spelling.singulars(words[-1])) and not all(map(lexicon.is_common, words)):
            tries.append([*words[:-1], singular[0]])
        for each in tries:
            for key in self.speller.meant(each):
                entry = self._get(key) or self._inflected(key)
                if entry and entry.has_labels_of(words):
                    return entry
        return None


def _singular(word: str) -> str:
    if word.endswith("men") and (entry := lexicon.look_up(word)) and "p" in entry.kinds:
        return word.removesuffix("en") + "an"
    forms = spelling.singulars(word) or [word]
    return next(filter(lexicon.is_common, forms), forms[0]) if len(forms) > 1 else forms[0]


def _ends_in_surname(words: list[str]) -> bool:
    return words[-1] not in _NOT_SURNAMES and "the" not in words  # Alexander the Great has none


def _article(text: str) -> str:
    first = text.casefold().split()[0]
    return first if first in spelling.ARTICLES else ""


def _names(category: Category) -> list[str]:
    bare = category.name.removeprefix("Type of ")
    nouns = category.book.optional.intersection(spelling.words(bare)[-1:])  # "band" for Rock Band
    return [category.name, bare, *category.also, *bare.split(" or "), *nouns]
