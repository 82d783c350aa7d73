"""The only public Python names. Everything else in the package may change."""

from collections.abc import Sequence
from typing import Self

from trainer import folders
from trainer.decks.library import Library
from trainer.errors import InputError
from trainer.judge.blocking import BlockingJudge
from trainer.judge.model.client import open_model
from trainer.judge.rulings import Rulings
from trainer.judge.verdict import Verdict
from trainer.stderr import warn

__all__ = ["InputError", "Judge", "Verdict"]


class Judge:
    """The judge that games use. Use it in a `with` block, which ends the model's process."""

    def __init__(self, decks: Sequence[str] = (), profile: str | None = None) -> None:
        self._library = Library(folders.home(), warn)
        self._library.open_files(decks)
        rulings = Rulings(folders.profile_folder(profile), warn)
        self._judge = BlockingJudge(rulings, lambda: open_model(warn))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._judge.__exit__()

    def judge(self, category: str, answer: str) -> Verdict:
        """Raises InputError if no deck has the category."""
        return self._judge.judge(self._library.category(category), answer)
