"""What games and drills share: the answer line, verdicts, disputes, pauses and the record.

A round is a synchronous state machine. Its clock is the caller's, less the time spent paused.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from trainer.decks.category import Category
from trainer.history.attempt import Attempt, Mode
from trainer.judge.verdict import BENEFIT_OF_THE_DOUBT, Verdict
from trainer.play.answer_line import AnswerLine
from trainer.play.messages import Ask, Command, Event, Input, Judged, Logged, Overruled, Typed
from trainer.play.race import BEAT, PATIENCE, Race, Submission
from trainer.rules.used_answers import UsedAnswers

YOU = "You"
AWAY_AFTER = 30.0  # seconds with no key
_DUE = 1e-6  # a deadline must count as reached even after rounding


@dataclass(frozen=True)
class RoundInfo:
    """What names and dates a round's attempts."""

    id: str
    began: datetime  # the wall-clock time of the round's first input
    shown: Mapping[str, frozenset[str]] = field(default_factory=dict)  # just now, by category


class Feedback(NamedTuple):
    """The response to the player's latest move, for the screen to put into words."""

    kind: Literal["answer", "no_match", "match_open", "nothing_to_overrule"]
    race: Race | None = None
    said: Submission | None = None
    used_by: str = ""


class Round(ABC):
    has_player = True

    def __init__(self, info: RoundInfo) -> None:
        self.info = info
        self.line = AnswerLine()
        self.race: Race | None = None
        self.races: list[Race] = []
        self.attempts: dict[Race, Attempt] = {}
        self.feedback: Feedback | None = None
        self.paused: Literal["", "asked", "away"] = ""
        self.awaits_frame = True
        self.is_over = False
        self.used: UsedAnswers | None = None
        self.now = 0.0
        self.stray_answers = 0
        self._events: list[Event] = []
        self._first_input: float | None = None
        self._offset = 0.0  # the caller's clock, less this round's
        self._last_key = 0.0
        self._shown_at = 0.0
        self._unattended: list[Race] = []
        self._disputable: Feedback | None = None

    @abstractmethod
    def _deadline(self) -> float:
        """When the round next moves by itself, outside the player's races."""

    @abstractmethod
    def _move_on(self) -> None:
        """That deadline has come."""

    @abstractmethod
    def _frame_shown(self) -> None: ...

    @abstractmethod
    def _race_closed(self, race: Race) -> None: ...

    @abstractmethod
    def _command(self, command: Command) -> None:
        """A key with no fixed meaning. Enter and Space on an empty line both come as "enter"."""

    def _linger(self, race: Race) -> float:
        """How long a decided race stays in view."""
        return BEAT

    def handle(self, signal: Input, at: float) -> list[Event]:
        if self._first_input is None:
            self._first_input = self._offset = at
        if self.paused:
            self._offset = at - self.now
        stamp = at - self._offset
        # A key can be stamped earlier than a tick that was handled before it.
        self.now = max(self.now, stamp)
        if isinstance(signal, Judged):
            self._hear(self.races[signal.race], signal.number, signal.verdict)
        elif self.paused:
            if signal in ("resume", "was_here"):
                self._resume(signal == "was_here")
        elif signal == "shown":
            self._show()
        elif signal != "tick" and not self.is_over:
            self._key(signal, stamp)
        if not (self.paused or self.awaits_frame or self.is_over):
            self._advance()
        events, self._events = self._events, []
        return events

    def next_deadline(self) -> float | None:
        """When to send "tick", on the caller's clock."""
        if self.paused or self.awaits_frame or self.is_over:
            return None
        if race := self.race:
            elapsed = self.elapsed(race)
            deadline = (race.started or 0.0) + min(race.next_moment(elapsed), self._closes_at(race))
        else:
            deadline = self._deadline()
        if self.has_player:
            deadline = min(deadline, self._last_key + AWAY_AFTER)
        return deadline + self._offset

    def elapsed(self, race: Race) -> float:
        if race.ended is not None:
            return race.ended
        return 0.0 if race.started is None else self.now - race.started + _DUE

    def overrule(self, race: Race, said: Submission) -> list[Event]:
        """Turn a verdict round. A closed race keeps its winner; only its record changes."""
        if said.verdict is None or said.reason == "unreadable":
            return []
        accepted = not said.accepted
        events: list[Event] = []
        if said.reason != "repeat":  # a repeat is about this game, not about the category
            events.append(Overruled(race.category, said.text, accepted))
        said.verdict = Verdict(accepted, "ruling", said.text if accepted else None)
        said.overruled, said.heard = not said.overruled, self.elapsed(race)
        return events + self._record(race)

    def _facts(self, mode: Mode, category: Category, kind: str) -> Attempt:
        waited = self.now + self._offset - (self._first_input or 0.0)
        when = self.info.began + timedelta(seconds=waited)
        facts = Attempt(
            id=f"{self.info.id}-{len(self.races) + 1}",
            when=when.isoformat(timespec="seconds"),
            mode=mode,
            category=category.name,
            category_key=category.key,
            outcome="unjudged",
            game=self.info.id,
            kind=kind,
            stray_answers=self.stray_answers,
        )
        self.stray_answers = 0
        return facts

    def _open(self, race: Race) -> None:
        race.shown |= self.info.shown.get(race.category.key, frozenset())
        self.race = race
        self.races.append(race)

    def _table_changed(self) -> None:
        self.line.cut_off()
        self.awaits_frame = True

    def _finish(self) -> None:
        self.is_over = True
        if self.stray_answers and self.attempts:
            last = next(reversed(self.attempts))
            strays = last.facts.stray_answers + self.stray_answers
            last.facts = last.facts._replace(stray_answers=strays)
            self._events += self._record(last)

    def _show(self) -> None:
        if self.awaits_frame:
            self.awaits_frame, self._shown_at = False, self.now
            if self.race and self.race.started is None:
                self.race.started = self.now
            self._frame_shown()

    def _key(self, key: Command | Typed, stamp: float) -> None:
        self._last_key = self.now
        if key == "pause":
            self._pause("asked")
        elif key == "overrule":
            self._dispute()
        elif self.awaits_frame or stamp < self._shown_at:
            # Pressed before this table showed, so it is no answer to it.
            if isinstance(key, Typed) and key.text.strip():
                self.line.accepts(stamp)
                self.line.type(key.text, key.pasted)
                self.line.cut_off()
        elif isinstance(key, Typed) or key in ("enter", "backspace", "clear"):
            if self.line.accepts(stamp, ends_word=key == "enter"):
                self._edit(key, stamp)
        elif key == "give_up":
            self._give_up()
        else:
            self._command(key)

    def _edit(self, key: Command | Typed, stamp: float) -> None:
        line, race = self.line, self.race
        if not line.text and key in ("enter", Typed(" ")):
            self._command("enter")
        elif isinstance(key, Typed):
            line.type(key.text, key.pasted)
            if race and race.first_key is None:
                race.first_key = stamp - self._shown_at
        elif key == "enter":
            self._submit(stamp - self._shown_at)
        else:
            line.erase(1 if key == "backspace" else len(line.text) or 1)

    def _submit(self, seconds: float) -> None:
        said = Submission(self.line.text.strip(), seconds, self.line.pasted, self.line.key_gap)
        self.line.clear()
        race = self.race
        if race is None:
            self._stray_answer()
        elif race.takes_answers(seconds):
            self._events.append(
                Ask(race.number, len(race.said), race.category, race.own, said.text)
            )
            race.said.append(said)
            self.feedback = self._disputable = Feedback("answer", race, said)

    def _stray_answer(self) -> None:
        self.stray_answers += 1
        self.feedback = Feedback("no_match")

    def _give_up(self) -> None:
        race = self.race
        if race is None:
            self.feedback = Feedback("no_match")
        elif race.result(self.elapsed(race)) is None and race.gave_up is None:
            race.gave_up = self.elapsed(race)
            self.line.cut_off()

    def _hear(self, race: Race, number: int, verdict: Verdict) -> None:
        said = race.said[number]
        if said.verdict is not None:
            return  # too late: the player already has the benefit of the doubt
        used_by = ""
        if verdict.accepted and not race.answer:
            used_by = self._who_used(race, (said.text, verdict.understood_as or said.text))
            if used_by:
                verdict = verdict._replace(accepted=False, reason="repeat")
        said.verdict, said.heard = verdict, self.elapsed(race)
        if self.feedback and self.feedback.said is said:
            self.feedback = self._disputable = Feedback("answer", race, said, used_by)

    def _who_used(self, race: Race, spellings: tuple[str, ...]) -> str:
        given = UsedAnswers()
        for said in race.accepted:
            given.add(said.spellings, YOU)
        earlier = self.used.who_used(race.category, spellings) if self.used else None
        return earlier or given.who_used(race.category, spellings) or ""

    def _dispute(self) -> None:
        last = self._disputable
        events = self.overrule(last.race, last.said) if last and last.race and last.said else []
        self._events += events
        turned = last and last.said and last.said.verdict and last.said.verdict.by == "ruling"
        self.feedback = last if turned else Feedback("nothing_to_overrule")

    def _pause(self, why: Literal["asked", "away"]) -> None:
        self.paused = why
        race = self.race
        if race and race.started is not None and not race.answer and not race.pending:
            undecided = race.result(self.elapsed(race)) is None
            if undecided and not race.untimed:
                race.untimed = "paused"
            elif not undecided and race.gave_up is None:
                race.gave_up = self.elapsed(race)  # lost already: no finishing it after a break
        if why == "away":
            self._unattended = [
                race
                for race in self.attempts
                if not race.untimed
                and not race.answer
                and (race.started or 0.0) + min(self.elapsed(race), race.plan.seconds)
                > self._last_key + BEAT
            ]
            self._set_unattended("away")

    def _resume(self, was_here: bool) -> None:
        if was_here:
            self._set_unattended("")
        self.paused, self._unattended, self._last_key = "", [], self.now

    def _set_unattended(self, untimed: Literal["", "away"]) -> None:
        for race in self._unattended:
            race.untimed = untimed
            self._events += self._record(race)

    def _closes_at(self, race: Race) -> float:
        return race.closes_at(self.elapsed(race), self.line, self._shown_at, self._linger(race))

    def _advance(self) -> None:
        if self.has_player and self.now + _DUE >= self._last_key + AWAY_AFTER:
            self._pause("away")
        elif race := self.race:
            elapsed = self.elapsed(race)
            for number, said in enumerate(race.said):
                if said.verdict is None and elapsed >= said.seconds + PATIENCE:
                    self._hear(race, number, BENEFIT_OF_THE_DOUBT)
            self._events += self._record(race)
            if elapsed >= self._closes_at(race):
                self._close(race)
        elif self.now + _DUE >= self._deadline():
            self._move_on()

    def _close(self, race: Race) -> None:
        race.ended, self.race = self.elapsed(race), None
        self._race_closed(race)

    def _record(self, race: Race) -> list[Event]:
        """Log the race once it is decided, before the screen says so, and again if it changes."""
        elapsed = self.elapsed(race)
        if race not in self.attempts and race.result(elapsed) is None:
            return []
        attempt = race.attempt(elapsed)
        earlier = self.attempts.get(race)
        undecided = race.result(elapsed) is None
        if attempt == earlier or (undecided and earlier and attempt.tries == earlier.tries):
            return []
        self.attempts[race] = attempt
        return [Logged(attempt)]
