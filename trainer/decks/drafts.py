"""Categories as a player wrote them, before they are linked to the built-in ones."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from trainer.decks import spelling
from trainer.decks.builtin import read_answer
from trainer.decks.category import Answer
from trainer.errors import InputError
from trainer.textfile import sanitize

MOST_CATEGORIES = 10_000
_LONGEST_NAME, _LONGEST_ANSWER = 80, 100
_QUOTED = r'[ \t]*+["“]([^"“”\n]*+)["”][ \t]*+(?=[,;\n]|$)'
_ITEM = re.compile(rf"{_QUOTED}|([^,;\n]+)")
_SPACED_ITEM = re.compile(rf"{_QUOTED}|((?:[^,;\n]|(?<=\d),(?=\d{{3}}\b))+)")  # 1,000, 2,000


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


class Drafts:
    """Collects a file's categories, merging any that it names twice."""

    def __init__(self, file: str) -> None:
        self._found: dict[str, Draft] = {}
        self._waiting: list[tuple[int, str, list[str]]] = []
        self._file = file
        self._places: dict[tuple[str, str], int | None] = {}  # None for a wrong answer

    def error(self, line: int, problem: str) -> InputError:
        return InputError(f"{self._file}, line {line}: {problem}.")

    def add(
        self, line: int, name: str, answers: list[str], wrong: Iterable[str] = (), theme: str = ""
    ) -> None:
        name = sanitize(name)
        if len(name) > _LONGEST_NAME:
            raise self.error(line, f"the name is over {_LONGEST_NAME} characters. Shorten it")
        if not (key := spelling.key(name)):
            if name or answers:
                problem = "the name has no letter or digit" if name else "the category has no name"
                raise self.error(line, f"{problem}. Give it one, or take the line out")
            return
        draft = self._found.setdefault(key, Draft(name))
        if len(self._found) > MOST_CATEGORIES:
            raise self.error(line, f"a deck holds {MOST_CATEGORIES:,} categories at most. Split it")
        draft.theme = draft.theme or sanitize(theme)[:_LONGEST_NAME]
        self._waiting.append((line, key, [*answers, *(f"!{text}" for text in wrong)]))

    def finished(self) -> list[Draft]:
        """The answers are left until now, so that too many categories are refused at once."""
        for line, key, texts in self._waiting:
            for text in texts:
                self._add_answer(line, key, sanitize(text))
        return list(self._found.values())

    def _add_answer(self, line: int, key: str, text: str) -> None:
        draft, is_wrong = self._found[key], text.startswith("!")
        spellings = read_answer(text.lstrip("!")).spellings
        if max(map(len, spellings)) > _LONGEST_ANSWER:
            problem = f"an answer is over {_LONGEST_ANSWER} characters. Put commas between answers"
            raise self.error(line, problem)
        first, *aliases = spellings
        if not (listed := spelling.key(first)):
            return
        is_new = (key, listed) not in self._places
        place = self._places.setdefault((key, listed), None if is_wrong else len(draft.answers))
        if is_wrong != (place is None):
            raise self.error(line, f'"{first}" is both right and wrong for {draft.name}. Keep one')
        if place is None:
            draft.wrong += filter(None, spellings if is_new else ())
        elif is_new:
            draft.answers.append(Answer(first, tuple(filter(None, aliases))))
        elif aliases:
            name, known = draft.answers[place]
            draft.answers[place] = Answer(
                name, tuple(filter(None, dict.fromkeys([*known, *aliases])))
            )
