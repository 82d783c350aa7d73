"""Answers a round's requests to the judge: at once from the books, later from the model."""

from collections.abc import Callable

from trainer.judge.instant import judge_instantly
from trainer.judge.model.client import ModelProcess
from trainer.judge.rulings import Rulings
from trainer.judge.verdict import UNKNOWN, Verdict
from trainer.play.messages import Ask, Judged


class Referee:
    def __init__(
        self, rulings: Rulings, model: ModelProcess, later: Callable[[Judged], None]
    ) -> None:
        self._rulings = rulings
        self._model = model
        self._later = later

    def hear(self, ask: Ask) -> Judged | None:
        """The verdict, or None if it will come through `later`."""
        verdict = judge_instantly(ask.category, ask.text, self._rulings)
        if verdict is None and self._model.state != "ready":
            # Answering one's own card is the commonest slip, so it gets no benefit of the doubt.
            if self._is_own_card(ask):
                verdict = Verdict(False, "book")
            elif self._model.state == "absent":
                verdict = UNKNOWN
        if verdict:
            return self._judged(ask, verdict)
        self._model.ask(ask.category, ask.text, lambda v: self._later(self._judged(ask, v)))
        return None

    def _is_own_card(self, ask: Ask) -> bool:
        verdict = judge_instantly(ask.own, ask.text, self._rulings) if ask.own else None
        return verdict is not None and verdict.accepted

    def _judged(self, ask: Ask, verdict: Verdict) -> Judged:
        if not verdict.accepted and self._is_own_card(ask):
            verdict = verdict._replace(reason="own_card")
        return Judged(ask.race, ask.number, verdict)
