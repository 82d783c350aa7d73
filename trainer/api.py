"""The only public Python names. Everything else in the package may change."""

from collections.abc import Sequence
from functools import cache
from typing import Self

from trainer import folders
from trainer.decks.library import Library
from trainer.errors import InputError
from trainer.judge.blocking import BlockingJudge
from trainer.judge.model.client import open_model
from trainer.judge.own_answers import OwnAnswers
from trainer.judge.rulings import Rulings
from trainer.judge.verdict import Verdict
from trainer.stderr import warn

__all__ = ["InputError", "Judge", "Verdict"]


class Judge:
    """The judge that games use. Use it in a `with` block, which ends the model's process."""

    def __init__(self, decks: Sequence[str] = (), profile: str | None = None) -> None:
        library, folder = Library(folders.home(), warn), folders.profile_folder(profile)
        library.open_files(decks)
        rulings = Rulings(folder, warn)
        own = OwnAnswers.stored_in(folder, rulings, warn)
        self._category = cache(lambda name: own.add_to(library.category(name)))
        self._judge = BlockingJudge(rulings, lambda: open_model(warn))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._judge.__exit__()

    def judge(self, category: str, answer: str) -> Verdict:
        """Raises InputError if no deck has the category."""
        return self._judge.judge(self._category(category), answer)
