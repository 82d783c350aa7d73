"""One contest: a face-off, a tie-breaker or a drill prompt.

How it stands is worked out afresh from the timestamps, so a slow verdict or an overruling
changes the result without anything being rolled back. Times count from the frame that showed it.
"""

from dataclasses import dataclass, field
from math import inf
from typing import Literal

from trainer.bots.bot import Bot, Plan
from trainer.decks.category import Category
from trainer.history.attempt import Attempt, Outcome, Try, Untimed
from trainer.judge.verdict import Verdict
from trainer.play.answer_line import MID_WORD, AnswerLine

PATIENCE = 2.0  # for a verdict; then the player gets the benefit of the doubt
BEAT = 1.3  # a result stays in view this long before the table moves on
_TO_FINISH = 3.0  # for a player who is mid-word when the bot wins
_TO_DISPUTE = 2.0
_IN_FLIGHT = 0.05  # a key stamped before the bot's answer may still be on its way here

Result = Literal["won", "tied", "lost", "gave_up"]


@dataclass
class Submission:
    """One answer from the player."""

    text: str
    seconds: float
    pasted: bool = False
    key_gap: float | None = None
    verdict: Verdict | None = None
    heard: float = 0.0  # when the verdict came, or was last overruled
    overruled: bool = False

    @property
    def accepted(self) -> bool:
        return self.verdict is not None and self.verdict.accepted

    @property
    def reason(self) -> str:
        return self.verdict.reason if self.verdict else ""

    @property
    def understood_as(self) -> str:
        return (self.verdict and self.verdict.understood_as) or self.text

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.text, self.understood_as, *(self.verdict.aliases if self.verdict else ()))


@dataclass(eq=False)
class Race:
    """The player against a bot's plan; in a drill, the plan is just the time limit."""

    number: int
    category: Category
    own: Category | None
    plan: Plan
    facts: Attempt  # what is known before it starts
    opponent: Bot | None = None
    tie_window: float | None = None
    wins_dead_heat: bool = True  # the coin, tossed up front
    needs: int = 1  # right answers
    started: float | None = None  # on the round's clock
    first_key: float | None = None
    said: list[Submission] = field(default_factory=list)
    gave_up: float | None = None
    untimed: Untimed = ""
    shown: frozenset[str] = frozenset()  # answers that the player has just been given
    ended: float | None = None

    @property
    def accepted(self) -> list[Submission]:
        return [said for said in self.said if said.accepted]

    @property
    def answer(self) -> Submission | None:
        """The right answer that finished the race."""
        accepted = self.accepted
        return accepted[self.needs - 1] if len(accepted) >= self.needs else None

    @property
    def pending(self) -> list[Submission]:
        return [said for said in self.said if said.verdict is None]

    @property
    def _limit(self) -> float:
        """The last moment at which an answer can still win or tie."""
        return self.plan.seconds + (self.tie_window or 0.0)

    def result(self, now: float) -> Result | None:
        answer = self.answer
        mine = answer.seconds if answer else inf
        gave_up = inf if self.gave_up is None else self.gave_up
        if any(said.seconds <= min(mine, gave_up, self._limit) for said in self.pending):
            return None
        if mine <= min(gave_up, self._limit):
            lead = self.plan.seconds - mine
            if self.tie_window is not None and lead <= self.tie_window:
                return "tied"
            return "won" if lead > 0 or self.wins_dead_heat else "lost"
        if gave_up < self.plan.seconds:
            return "gave_up"
        return "lost" if now >= self._limit + _IN_FLIGHT else None

    def closes_at(self, now: float, line: AnswerLine, start: float, linger: float) -> float:
        """When a decided race stops taking answers and disputes."""
        result = self.result(now)
        if result is None or self.pending:
            return inf
        heard = max((said.heard for said in self.said), default=0.0)
        if result in ("won", "tied"):
            return heard + linger
        decided = self.gave_up if result == "gave_up" and self.gave_up else self.plan.seconds
        close = max(decided + linger, heard + BEAT)
        if any(not said.accepted and said.seconds <= self._limit for said in self.said):
            close = max(close, max(decided, heard) + _TO_DISPUTE)
        if line.text and not self.answer:
            close = max(close, min(line.last_key - start + MID_WORD, decided + _TO_FINISH))
        return close

    def takes_answers(self, now: float) -> bool:
        return self.gave_up is None and now <= self.plan.seconds + _TO_FINISH

    def next_moment(self, now: float) -> float:
        """When the race next changes by itself, short of closing."""
        moments = [said.seconds + PATIENCE for said in self.pending]
        ahead = [self._limit + _IN_FLIGHT, *([self.plan.slip.seconds] if self.plan.slip else [])]
        return min(moments + [moment for moment in ahead if moment > now], default=inf)

    def attempt(self, now: float) -> Attempt:
        answer, outcome = self.answer, self._outcome(now)
        untimed = self.untimed
        if any(said.pasted for said in self.accepted[: self.needs]):
            untimed = "pasted"
        if outcome == "unjudged":
            untimed = "unjudged"
        chance = min(now, self.plan.seconds, inf if self.gave_up is None else self.gave_up)
        return self.facts._replace(
            outcome=outcome,
            answer=answer.text if answer else "",
            first_key_ms=None if untimed else _ms(self.first_key),
            total_ms=None if untimed else _ms(answer.seconds if answer else chance),
            untimed=untimed,
            key_gap_ms=_ms(answer.key_gap) if answer and not untimed else None,
            own_card_slips=sum(said.reason == "own_card" for said in self.said),
            overruled=any(said.overruled for said in self.said),
            coached=answer is not None and answer.understood_as in self.shown,
            tries=tuple(
                Try(said.text, round(said.seconds * 1000), *_judged(said.verdict))
                for said in self.said
                if said.verdict
            ),
        )

    def _outcome(self, now: float) -> Outcome:
        answer = self.answer
        counted = [said for said in self.said if not answer or said.seconds <= answer.seconds]
        if any(said.reason in ("doubt", "unknown") for said in counted):
            return "unjudged"
        if self.opponent is None:
            return "answered" if answer else "blank"
        result = self.result(now) or "lost"
        return "late" if answer and result == "lost" else result


def _judged(verdict: Verdict) -> tuple[bool, str, str]:
    return verdict.accepted, verdict.by, verdict.reason


def _ms(seconds: float | None) -> int | None:
    return None if seconds is None else round(seconds * 1000)
