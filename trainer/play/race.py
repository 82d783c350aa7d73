"""One contest: a face-off, a tie-breaker or a drill prompt.

How it stands is worked out afresh from the timestamps, so a slow verdict or an overruling
changes the result without anything being rolled back. Times count from the frame that showed it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf
from typing import Literal

from trainer.bots.bot import Bot, Plan
from trainer.decks.category import Category
from trainer.history.attempt import Input, Untimed
from trainer.judge.verdict import BENEFIT_OF_THE_DOUBT, Verdict
from trainer.play.clock import DUE
from trainer.play.messages import AnswerGiven, Ask, Overruled, Source
from trainer.play.submission import Submission
from trainer.rules.used_answers import UsedAnswers

YOU = "You"
BEAT = 1.3  # a result stays in view this long before the table moves on
_PATIENCE = 2.0  # for a verdict; then the player gets the benefit of the doubt
# After the bot has won: for a player who keeps typing, and for one who begins to speak.
_TO_FINISH, _TO_BEGIN = 30.0, 3.0
_TO_DISPUTE = 2.0
_TO_BE_HEARD = 6.0  # from the onset of speech to its words, at most
# A key, or the news of an onset, from before the bot's answer may still be on its way here.
_IN_FLIGHT = {"keys": 0.05, "voice": 0.3}

Result = Literal["won", "tied", "lost", "gave_up"]


@dataclass(eq=False)
class Race:
    """The player against a bot's plan; in a drill, the plan is just the time limit.

    Only its own methods change it. They take moments on the round's clock.
    """

    number: int
    category: Category
    own: Category | None
    plan: Plan
    opponent: Bot | None = None
    tie_window: float | None = None
    wins_dead_heat: bool = True  # the coin, tossed up front
    needs: int = 1  # right answers
    used: UsedAnswers | None = None
    slow_after: Mapping[Input, float] | None = None  # seconds; a slower answer is a miss too
    input: Input = field(default="keys", init=False)
    started: float = field(default=inf, init=False)
    elapsed: float = field(default=0.0, init=False)
    is_closed: bool = field(default=False, init=False)
    began: float | None = field(default=None, init=False)  # the player's first move
    submissions: list[Submission] = field(default_factory=list, init=False)  # as they arrived
    untimed: Untimed = field(default="", init=False)
    unsent: str = field(default="", init=False)
    _gave_up: float = field(default=inf, init=False)
    _speaking: list[float] = field(default_factory=list, init=False)  # onsets that await words

    @property
    def accepted(self) -> list[Submission]:
        return sorted((s for s in self.submissions if s.accepted), key=lambda s: s.seconds)

    @property
    def answer(self) -> Submission | None:
        """The right answer that finished the race."""
        accepted = self.accepted
        return accepted[self.needs - 1] if len(accepted) >= self.needs else None

    @property
    def pending(self) -> list[Submission]:
        return [each for each in self.submissions if each.judged is None]

    @property
    def gave_up(self) -> float:
        """When the player gave the card up; infinity if they did not."""
        return min([self._gave_up, *(each.seconds for each in self.submissions if each.gives_up)])

    @property
    def is_hearing(self) -> bool:
        return bool(self._speaking)

    @property
    def _limit(self) -> float:
        """The last moment at which an answer can still win or tie."""
        return self.plan.seconds + (self.tie_window or 0.0)

    @property
    def result(self) -> Result | None:
        mine = answer.seconds if (answer := self.answer) else inf
        gave_up = self.gave_up
        last = min(mine, gave_up, self._limit)  # nothing after this can change the result
        if any(each.seconds <= last for each in self.pending):
            return None
        if any(onset < last for onset in self._speaking):
            return None
        if mine == last:
            lead = self.plan.seconds - mine
            if self.tie_window is not None and lead <= self.tie_window:
                return "tied"
            return "won" if lead > 0 or self.wins_dead_heat else "lost"
        if gave_up < self.plan.seconds:
            return "gave_up"
        return "lost" if self.elapsed >= self._limit + _IN_FLIGHT[self.input] else None

    @property
    def is_miss(self) -> bool:
        answer = None if self.untimed else self.answer
        if answer and self.slow_after and answer.seconds > self.slow_after[answer.input]:
            return True
        return self.result in ("lost", "gave_up")

    def was_showing(self, moment: float) -> bool:
        return self.started <= moment and not (
            self.is_closed and moment >= self.started + self.elapsed - DUE
        )

    def closes_at(self, linger: float, typing_until: float | None) -> float:
        """When a decided race stops taking answers and disputes, on the round's clock."""
        result = self.result
        if result is None or self.pending or (self._speaking and not self.answer):
            return inf
        heard = max((each.heard for each in self.submissions), default=0.0)
        if result in ("won", "tied"):
            return self.started + heard + linger
        decided = self.gave_up if result == "gave_up" else self.plan.seconds
        close = max(decided + linger, heard + BEAT)
        if any(not each.accepted and each.seconds <= self._limit for each in self.submissions):
            close = max(close, max(decided, heard) + _TO_DISPUTE)
        if typing_until and not self.answer:
            close = max(close, min(typing_until - self.started, decided + _TO_FINISH))
        return self.started + close

    def next_moment(self) -> float:
        """When the race next changes by itself, short of closing, on the round's clock."""
        moments = [each.asked + _PATIENCE for each in self.pending]
        moments += [onset + _TO_BE_HEARD for onset in self._speaking]
        ahead = [self._limit + _IN_FLIGHT[self.input]]
        ahead += [self.plan.slip.seconds] if self.plan.slip else []
        return self.started + min(moments + [m for m in ahead if m > self.elapsed], default=inf)

    def start(self, now: float, input: Input) -> None:
        self.started, self.input = now, input

    def advance(self, now: float) -> None:
        self.elapsed = max(0.0, now - self.started + DUE)

    def stop_waiting(self) -> None:
        """Give up on words that are overdue, and give the benefit of the doubt for verdicts."""
        if any(self.elapsed >= onset + _TO_BE_HEARD for onset in self._speaking):
            self.spoil()
        for number, each in enumerate(self.submissions):
            if self.elapsed >= each.asked + _PATIENCE:
                self.hear(number, BENEFIT_OF_THE_DOUBT)

    def begin(self, source: Source, moment: float) -> None:
        seconds = moment - self.started
        self.began = seconds if self.began is None else min(self.began, seconds)
        if source == "voice" and self._takes_answers(seconds, source) and not self.is_closed:
            self._speaking.append(seconds)

    def drop(self, source: Source, moment: float) -> None:
        if source == "voice":
            self._speaking = [o for o in self._speaking if o > moment - self.started + DUE]

    def _takes_answers(self, seconds: float, source: Source) -> bool:
        last = self.plan.seconds + (_TO_BEGIN if source == "voice" else _TO_FINISH)
        return seconds < self.gave_up - DUE and seconds <= last

    def submit(self, given: AnswerGiven, moment: float) -> Ask | None:
        """The question for the judge, unless the answer came too late to count."""
        seconds = moment - self.started
        if not self._takes_answers(seconds, given.source):
            return None
        asked = max(seconds, self.elapsed - DUE)
        self.submissions.append(
            Submission(given.text, seconds, given.source, given.key_gap, asked, given.is_pass)
        )
        return Ask(self.number, len(self.submissions) - 1, self.category, self.own, given)

    def hear(self, number: int, verdict: Verdict) -> None:
        submission = self.submissions[number]
        if submission.judged is not None:
            return  # too late: the player already has the benefit of the doubt
        submission.judged, submission.heard = verdict, self.elapsed
        if verdict.accepted and self.used:
            spellings = (submission.text, submission.understood_as)
            submission.used_by = self.used.who_used(self.category, spellings) or ""
        if self.needs > 1:
            self._refuse_own_repeats()

    def _refuse_own_repeats(self) -> None:
        """Of two ways to say one answer the earlier counts, whichever verdict came first."""
        given = UsedAnswers()
        for each in self.accepted:
            if not each.overruled and given.who_used(self.category, each.spellings[:2]):
                each.used_by = YOU
            given.add(each.spellings, YOU)

    def overrule(self, submission: Submission) -> list[Overruled]:
        """Turn a verdict round, and return the ruling to remember, if there is one."""
        submission.overruled, submission.heard = not submission.overruled, self.elapsed
        # A repeat is about this game, not the category, and speech may have been misheard.
        if submission.used_by or submission.source == "voice":
            return []
        is_ruled = submission.verdict is not None and submission.verdict.by == "ruling"
        return [
            Overruled(self.category, submission.text, submission.accepted if is_ruled else None)
        ]

    def give_up(self, unsent: str = "") -> None:
        self._gave_up, self.unsent = min(self._gave_up, self.elapsed), self.unsent or unsent

    def pause(self) -> None:
        if self.started == inf or self.answer or self.pending:
            return
        if self.result is None:
            self.untimed = self.untimed or "paused"
        else:
            self.give_up()  # lost already: no finishing it after a break

    def spoil(self, since: float = inf) -> None:
        """The player may have said something that was not heard, so no time can be trusted."""
        decided = self.answer.seconds if self.answer else min(self.gave_up, self.plan.seconds)
        was_deaf = self.input == "voice" and self.started + decided > since
        if self.started < inf and (self.result is None or was_deaf):
            self.untimed = self.untimed or "unheard"
        self._speaking = []

    def close(self, unsent: str = "") -> None:
        self.is_closed, self.unsent = True, self.unsent or unsent
