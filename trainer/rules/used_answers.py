"""The answers that are used up when repeats are banned."""

from collections.abc import Iterable
from functools import lru_cache

from trainer.decks import spelling
from trainer.decks.category import Answer, Category

_forms = lru_cache(maxsize=8192)(spelling.forms)


class UsedAnswers:
    """Who has given which answer, where each counts only once."""

    def __init__(self) -> None:
        self._users: dict[str, str] = {}

    def add(self, spellings: Iterable[str], who: str) -> None:
        """Ban one answer in all of its spellings."""
        for text in spellings:
            for form in _forms(text):
                self._users.setdefault(form, who)

    def _user(self, spellings: Iterable[str]) -> str | None:
        for text in spellings:
            for form in _forms(text):
                if form in self._users:
                    return self._users[form]
        return None

    def is_used(self, answer: Answer) -> bool:
        return self._user(answer.spellings) is not None

    def is_lifted(self, category: Category) -> bool:
        answers = category.book.answers
        return bool(answers) and all(map(self.is_used, answers))

    def who_used(self, category: Category, spellings: Iterable[str]) -> str | None:
        """Who gave this answer before, if that bars it from this category."""
        who = self._user(spellings)
        return None if who is None or self.is_lifted(category) else who
