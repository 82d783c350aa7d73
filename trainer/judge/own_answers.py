"""In a category with no book, the player's own accepted answers are its examples and hints."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

from trainer.decks import spelling
from trainer.decks.category import Answer, Category
from trainer.decks.merge import with_answers
from trainer.history.attempt import Attempt
from trainer.history.log import Log, LogUnavailableError
from trainer.judge.rulings import Rulings
from trainer.storage import Warn


class OwnAnswers:
    """The accepted answers in a history, which is read only if a category needs them."""

    def __init__(self, attempts: Callable[[], Sequence[Attempt]], rulings: Rulings) -> None:
        self._attempts = attempts
        self._rulings = rulings

    @classmethod
    def stored_in(cls, folder: Path, rulings: Rulings, warn: Warn) -> "OwnAnswers":
        def attempts() -> list[Attempt]:
            try:
                return Log(folder, warn).attempts(with_tries=False)
            except LogUnavailableError as error:
                warn(str(error))
                return []

        return cls(attempts, rulings)

    @cached_property
    def _given(self) -> dict[str, Counter[str]]:
        given: dict[str, Counter[str]] = defaultdict(Counter)
        for attempt in self._attempts():
            was_misheard = attempt.overruled and attempt.input == "voice"
            if attempt.answered and attempt.answer and not was_misheard:
                given[attempt.category_key][attempt.answer] += 1
        return given

    def add_to(self, category: Category) -> Category:
        """Commonest first, and none that the player has since ruled out or listed as wrong."""
        if category.built_in or category.includes or category.is_decided_by_rule:
            return category
        answers: dict[str, Answer] = {}
        for text, _ in self._given.get(category.key, Counter()).most_common():
            ruling = self._rulings.find(category.key, text)
            if ruling is None or ruling.accepted:
                answers.setdefault(spelling.answer_key(text), Answer(text))
        for text in category.book.wrong if answers else ():
            answers.pop(spelling.answer_key(text), None)
        return with_answers(category, list(answers.values()))
