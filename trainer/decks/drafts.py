"""Categories as a player wrote them, before they are linked to the built-in ones."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from trainer.decks import spelling
from trainer.decks.builtin import read_answer
from trainer.decks.category import Answer
from trainer.errors import InputError
from trainer.textfile import plain

MOST_CATEGORIES = 10_000
_LONGEST_NAME, _LONGEST_ANSWER = 80, 100
_ITEM = re.compile(r'\s*["“]([^"”\n]*)["”]\s*(?=[,;\n]|$)|([^,;\n]+)')


@dataclass
class Draft:
    name: str
    theme: str = ""
    answers: list[Answer] = field(default_factory=list)
    wrong: list[str] = field(default_factory=list)


def split_answers(text: str) -> list[str]:
    """Split at commas, semicolons and line ends, except inside quotation marks."""
    return [
        item for match in _ITEM.finditer(text) if (item := (match[1] or match[2] or "").strip())
    ]


class Drafts:
    """Collects a file's categories, merging any that it names twice."""

    def __init__(self, file: str) -> None:
        self.found: dict[str, Draft] = {}
        self._file = file
        self._listed: set[tuple[str, str]] = set()

    def error(self, line: int, problem: str) -> InputError:
        return InputError(f"{self._file}, line {line}: {problem}.")

    def add(
        self, line: int, name: str, answers: list[str], wrong: Iterable[str] = (), theme: str = ""
    ) -> None:
        name = plain(name)
        if len(name) > _LONGEST_NAME:
            raise self.error(line, f"the name is over {_LONGEST_NAME} characters. Shorten it")
        if not (key := spelling.key(name)):
            if name or answers:
                raise self.error(
                    line, "the category has no name. Give it one, or take the line out"
                )
            return
        draft = self.found.setdefault(key, Draft(name))
        if len(self.found) > MOST_CATEGORIES:
            raise self.error(line, f"a deck holds {MOST_CATEGORIES:,} categories at most. Split it")
        draft.theme = draft.theme or plain(theme)[:_LONGEST_NAME]
        for text in map(plain, (*answers, *(f"!{text}" for text in wrong))):
            first, aliases = read_answer(text.lstrip("!"))
            if max(map(len, (first, *aliases))) > _LONGEST_ANSWER:
                problem = f"an answer is over {_LONGEST_ANSWER} characters. Put commas between them"
                raise self.error(line, problem)
            if (listed := spelling.key(first)) and (key, listed) not in self._listed:
                self._listed.add((key, listed))
                if text.startswith("!"):
                    draft.wrong.append(first)
                else:
                    draft.answers.append(Answer(first, tuple(filter(None, aliases))))
