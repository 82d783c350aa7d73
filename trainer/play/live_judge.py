"""The judge as a round needs it: at once from the books, and later from the model."""

from collections.abc import Callable

from trainer.decks.category import Category
from trainer.judge.instant import index_of, judge_instantly
from trainer.judge.model.client import ModelProcess
from trainer.judge.rulings import Rulings
from trainer.judge.verdict import UNKNOWN, Verdict
from trainer.play.messages import Ask

InBackground = Callable[[Callable[[], object]], object]


class LiveJudge:
    """All five layers, for a caller that must never wait."""

    def __init__(self, rulings: Rulings, model: ModelProcess, in_background: InBackground) -> None:
        self._rulings = rulings
        self._model = model
        self._in_background = in_background

    def prepare(self, category: Category) -> None:
        """Get a card's book ready before anyone can answer it."""
        self._model.prepare(category)
        self._in_background(lambda: index_of(category).speller)

    def judge(self, ask: Ask, later: Callable[[Verdict], object]) -> Verdict | None:
        """The verdict, or None if it will come through `later`."""
        verdict = judge_instantly(ask.category, ask.given.text, self._rulings)
        if verdict is None and ask.given.is_pass:
            verdict = Verdict(False, "book")
        if verdict is None and self._model.state != "ready":
            # Answering one's own card is the commonest slip, so it gets no benefit of the doubt.
            if self._is_own_card(ask):
                verdict = Verdict(False, "book")
            elif self._model.state == "absent":
                verdict = UNKNOWN
        if verdict:
            return self._explained(ask, verdict)

        def reply(verdict: Verdict) -> None:
            later(self._explained(ask, verdict))

        self._model.ask(ask.category, ask.given.text, reply)
        return None

    def _is_own_card(self, ask: Ask) -> bool:
        verdict = judge_instantly(ask.own, ask.given.text, self._rulings) if ask.own else None
        return verdict is not None and verdict.accepted

    def _explained(self, ask: Ask, verdict: Verdict) -> Verdict:
        is_slip = not verdict.accepted and self._is_own_card(ask)
        return verdict._replace(reason="own_card") if is_slip else verdict
