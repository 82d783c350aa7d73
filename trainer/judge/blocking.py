"""All five layers, for callers that can wait. The model starts only if an answer needs it."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Self

from trainer.decks.category import Category
from trainer.judge.instant import judge_instantly
from trainer.judge.rulings import Rulings
from trainer.judge.verdict import Verdict

if TYPE_CHECKING:
    from asyncio import Runner

    from trainer.judge.model.client import ModelProcess


class BlockingJudge:
    """The whole judge as a context manager, which waits for the model."""

    def __init__(self, rulings: Rulings | None, make_model: Callable[[], ModelProcess]) -> None:
        self.seconds_loading = 0.0
        self._rulings = rulings
        self._make_model = make_model
        self._running: tuple[Runner, ModelProcess] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._running:
            runner, model = self._running
            with runner:
                runner.run(model.stop())

    def judge(self, category: Category, answer: str) -> Verdict:
        if verdict := judge_instantly(category, answer, self._rulings):
            return verdict
        runner, model = self._running or self._start()
        return runner.run(model.verdict(category, answer.strip()))

    def _start(self) -> tuple[Runner, ModelProcess]:
        start = time.perf_counter()
        from asyncio import Runner  # a listed answer should not wait for this import

        runner, model = self._running = Runner(), self._make_model()
        runner.run(model.loaded())
        self.seconds_loading = time.perf_counter() - start
        return runner, model
