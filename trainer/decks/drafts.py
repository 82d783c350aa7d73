"""Categories as a player wrote them, before they are linked to the built-in ones."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches

from trainer.decks import builtin, linking, spelling
from trainer.decks.builtin import read_answer
from trainer.decks.category import Answer
from trainer.errors import InputError, unknown
from trainer.textfile import sanitize

MOST_CATEGORIES = 10_000
LONGEST_NAME, _LONGEST_ANSWER = 80, 100
_QUOTED = r'[ \t]*+["“]([^"“”\n]*+)["”][ \t]*+(?=[,;\n]|$)'
_ITEM = re.compile(rf"{_QUOTED}|([^,;\n]+)")
_SPACED_ITEM = re.compile(rf"{_QUOTED}|((?:[^,;\n]|(?<=\d),(?=\d{{3}}\b))+)")  # 1,000, 2,000
# Not the brackets of f(x) or of (500) Days of Summer, nor any inside quotation marks.
_BRACKETS = r"(?:\((?=[^()\n]*\w)[^()\n]*+\)|\[(?=[^][\n]*\w)[^][\n]*+\])"
_NOTE = re.compile(
    rf'["“][^"“”\n]*+["”]|((?<=[^\s,;]) ++{_BRACKETS}(?!\w)'
    rf"|(?:(?<![^\s,;])|(?<=\w\w\w)){_BRACKETS}(?=\.? *(?:[,;|\n]|$)))"
)
_PLACEHOLDER = re.compile(r"[-–—?.…_/*]+")


@dataclass
class Draft:
    """A category as a deck file gives it."""

    name: str
    theme: str = ""
    answers: list[Answer] = field(default_factory=list)
    wrong: list[str] = field(default_factory=list)
    book: str = ""  # the name of the built-in category that the file says to use


def split_answers(text: str) -> list[str]:
    """Split at commas, semicolons, spaced slashes and line ends, except inside quotation marks."""
    if '"' not in text:
        text = text.replace(" / ", ";")
    matches = (_SPACED_ITEM if ", " in text else _ITEM).finditer(text)
    items = [item for match in matches if (item := (match[1] or match[2] or "").strip())]
    if len(items) > 1 and items[-1].rstrip(".") == "etc":
        del items[-1]
    elif len(items) > 2:
        items[-1] = re.sub(r"^(and|or) |(?<=[a-z]{3})\.$", "", items[-1])
    return items


def _book_names() -> list[str]:
    return [category.name for category in builtin.categories().values()]


def is_like_a_book(name: str) -> bool:
    """Whether `name` is a built-in category's, or one misspelled."""
    return bool(linking.linked(name) or get_close_matches(name.title(), _book_names(), 1, 0.85))


class Drafts:
    """Collects a file's categories, merging any that it names twice."""

    def __init__(self, file: str, left_out: list[str] | None = None) -> None:
        self._left_out = [] if left_out is None else left_out
        self._found: dict[str, Draft] = {}
        self._waiting: list[tuple[int, str, list[str]]] = []
        self.file = file
        self._places: dict[tuple[str, str], int | None] = {}  # None for a wrong answer

    def error(self, line: int, problem: str) -> InputError:
        return InputError(f"{self.file}, line {line}: {problem}.")

    def note(self, line: int, left_out: str) -> None:
        self._left_out.append(f"line {line}: {sanitize(left_out)}")

    def without_notes(self, line: int, answers: str) -> str:
        """Text in brackets is a note, not an answer."""

        def replace(match: re.Match[str]) -> str:
            if match[1]:
                self.note(line, f"the note {match[1]}")
            return "" if match[1] else match[0]

        return _NOTE.sub(replace, answers) if "(" in answers or "[" in answers else answers

    def add(
        self,
        line: int,
        name: str,
        answers: list[str],
        wrong: Iterable[str] = (),
        theme: str = "",
        book: str = "",
    ) -> None:
        name = sanitize(name)
        if len(name) > LONGEST_NAME:
            raise self.error(line, f"the name is over {LONGEST_NAME} characters. Shorten it")
        if not (key := spelling.key(name)):
            if name or answers:
                problem = "the name has no letter or digit" if name else "the category has no name"
                raise self.error(line, f"{problem}. Give it one, or take the line out")
            return
        draft = self._found.setdefault(key, Draft(name))
        if draft.name.casefold() != name.casefold():
            self.note(line, f'the name "{name}", which counts as "{draft.name}" and joins it')
        if len(self._found) > MOST_CATEGORIES:
            raise self.error(line, f"a deck holds {MOST_CATEGORIES:,} categories at most. Split it")
        draft.theme = draft.theme or sanitize(theme)[:LONGEST_NAME]
        if book := sanitize(book):
            self._set_book(line, draft, book)
        signs = [text for text in map(str.strip, answers) if not any(map(str.isalnum, text))]
        if len(set(signs)) == 1 and _PLACEHOLDER.fullmatch(signs[0]):
            self.note(line, f'"{signs[0]}", which seems to stand for no answer')
            answers = [text for text in answers if text.strip() != signs[0]]
        self._waiting.append((line, key, [*answers, *(f"!{text}" for text in wrong)]))

    def _set_book(self, line: int, draft: Draft, book: str) -> None:
        if not (category := linking.linked(book)):
            way_out = "`deck show NAME` lists the categories that have one."
            problem = unknown("book", book, _book_names(), way_out)
            raise InputError(f"{self.file}, line {line}: {problem}")
        if draft.book not in ("", category.name):
            raise self.error(line, f"{draft.name} already uses the book {draft.book}. Keep one")
        draft.book = category.name

    def finished(self) -> list[Draft]:
        """The answers are left until now, so that too many categories are refused at once."""
        for line, key, texts in self._waiting:
            for text in texts:
                self._add_answer(line, key, sanitize(text))
        return list(self._found.values())

    def _add_answer(self, line: int, key: str, text: str) -> None:
        draft, is_wrong = self._found[key], text.startswith("!") and bool(text.strip("!"))
        text = text.lstrip("!") if is_wrong else text
        spellings = read_answer(text).spellings if text.strip("| ") else (text,)
        if max(map(len, spellings)) > _LONGEST_ANSWER:
            problem = f"an answer is over {_LONGEST_ANSWER} characters. Put commas between answers"
            raise self.error(line, problem)
        first, *aliases = [*filter(None, spellings)] or [""]
        if not (listed := spelling.answer_key(first)):
            return
        is_new = (key, listed) not in self._places
        place = self._places.setdefault((key, listed), None if is_wrong else len(draft.answers))
        if is_wrong != (place is None):
            raise self.error(line, f'"{first}" is both right and wrong for {draft.name}. Keep one')
        if place is None:
            draft.wrong += filter(None, spellings if is_new else ())
        elif is_new:
            draft.answers.append(Answer(first, tuple(filter(None, aliases))))
        else:
            name, known = draft.answers[place]
            if name.casefold() != first.casefold():
                self.note(line, f'"{first}", which counts as the same answer as "{name}"')
            draft.answers[place] = Answer(
                name, tuple(filter(None, dict.fromkeys([*known, *aliases])))
            )
