"""What games and drills share: routing each input to its race, and moving time on."""

from abc import ABC, abstractmethod
from math import inf
from typing import Literal, NamedTuple

from trainer.decks.category import Category
from trainer.history import attempt
from trainer.play.answer_line import AnswerLine
from trainer.play.clock import Pause, RoundClock
from trainer.play.messages import (
    AnswerBegan,
    AnswerDropped,
    AnswerGiven,
    AnswerMessage,
    Command,
    Edit,
    Event,
    Input,
    Judged,
    Typed,
)
from trainer.play.race import BEAT, Race
from trainer.play.recorder import Recorder, RoundInfo
from trainer.play.submission import Submission

_TO_READ = 0.5  # seconds, at the very least


class Feedback(NamedTuple):
    """The response to the player's latest move, for the screen to put into words."""

    kind: Literal["answer", "no_match", "match_open", "nothing_to_overrule"]
    race: Race | None = None
    submission: Submission | None = None


class Round(ABC):
    """A game or a drill, as a synchronous state machine on a clock that the caller passes in."""

    has_player = True

    def __init__(self, info: RoundInfo) -> None:
        self.clock = RoundClock()
        self.line = AnswerLine()
        self.recorder = Recorder(info)
        self.race: Race | None = None
        self.races: list[Race] = []
        self.feedback: Feedback | None = None
        self.awaits_frame = True
        self.is_over = False
        self.input: attempt.Input = "keys"
        self._events: list[Event] = []
        self.shown_at = self._gave_up_at = 0.0
        self._disputable: Feedback | None = None

    @property
    @abstractmethod
    def coming(self) -> list[Category]:
        """The categories that the player may soon have to answer."""

    @property
    def asking(self) -> Category | None:
        """The category to listen for, if the screen shows one."""
        return self.race.category if self.race and self.is_running else None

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
        """A command whose meaning depends on the kind of round."""

    def _linger(self, race: Race) -> float:
        """How long a decided race stays in view."""
        return BEAT

    def handle(self, message: Input, at: float, now: float | None = None) -> list[Event]:
        """`at` is when the input happened, on the caller's clock, and `now` when it arrived."""
        before, moment = self.clock.now, self.clock.advance(at)
        if now and isinstance(message, AnswerMessage):
            self.clock.advance(now)  # the wait for a verdict counts from here
        if self.race:
            self.race.advance(self.clock.now)
        elif not self._expects_a_sign:
            self.clock.excuse(self.clock.now - before)
        if isinstance(message, Judged):
            self.races[message.race].hear(message.number, message.verdict)
            self._events += self.recorder.record(self.races[message.race])
        elif isinstance(message, AnswerMessage):
            self._answer(message, moment)
        elif message == "listening":
            self.input = "voice"
        elif message == "deaf":
            self._go_deaf(self.clock.now if moment == -inf else moment)
        elif self.clock.paused:
            if message in ("resume", "was_here"):
                self._events += self.recorder.settle_away(message == "was_here")
                self.clock.resume(at)
        elif message == "shown":
            self._show()
        elif message != "tick" and not self.is_over:
            self._key(message, moment)
        if self.is_running:
            self._advance()
        events, self._events = self._events, []
        return events

    def next_deadline(self) -> float | None:
        """When to send "tick", on the caller's clock."""
        if not self.is_running:
            return None
        race = self.race
        deadline = min(race.next_moment(), self._closes_at(race)) if race else self._deadline()
        if self._expects_a_sign:
            deadline = min(deadline, self.clock.away_at)
        return self.clock.for_caller(deadline)

    def overrule(self, race: Race, submission: Submission) -> list[Event]:
        """Turn a verdict round. A closed race keeps its winner; only its record changes."""
        return [*race.overrule(submission), *self.recorder.record(race)]

    @property
    def is_running(self) -> bool:
        return not (self.clock.paused or self.awaits_frame or self.is_over)

    @property
    def _expects_a_sign(self) -> bool:
        """Whether silence now counts as being away. Between races, a speaker has nothing to say."""
        return self.has_player and (self.input == "keys" or self.race is not None)

    def _open(self, race: Race) -> None:
        self.race = race
        self.races.append(race)

    def _table_changed(self) -> None:
        self.line.cut_off()
        self.awaits_frame = True

    def _finish(self) -> None:
        self.is_over = True
        self._events += self.recorder.finish()

    def _show(self) -> None:
        if self.awaits_frame:
            self.awaits_frame, self.shown_at = False, self.clock.now
            if self.race:
                self.race.start(self.clock.now, self.input)
                self.recorder.start(self.race)
            self._frame_shown()

    def _key(self, key: Command | Edit | Typed, moment: float) -> None:
        self.clock.see_player()
        is_early = self.awaits_frame or moment < self.shown_at  # so it is no reply to this table
        if key == "pause":
            self._pause("asked")
        elif key == "overrule":
            self._dispute()
        elif isinstance(key, Edit | Typed):
            if is_early:
                self.line.discard(key, moment)
            elif isinstance(message := self.line.press(key, moment), AnswerMessage):
                self._answer(message, moment)
            elif message:
                self._command(message)
        elif key == "give_up":
            if not is_early and self._is_deliberate(moment):
                self._give_up()
        elif not is_early:
            self._command(key)

    def _is_deliberate(self, moment: float) -> bool:
        """Whether a key that gives a card up is meant: not held down, nor too soon to read it."""
        earlier, self._gave_up_at = self._gave_up_at, moment
        has_begun = self.race is not None and self.race.began is not None
        return has_begun or moment - max(self.shown_at, earlier) >= _TO_READ

    def _answer(self, message: AnswerMessage, moment: float) -> None:
        self.clock.see_player()
        race = next((race for race in reversed(self.races) if race.was_showing(moment)), None)
        if race is None:
            if isinstance(message, AnswerGiven) and self.is_running and moment >= self.shown_at:
                self._stray_answer(message)
        elif isinstance(message, AnswerBegan):
            race.begin(message.source, moment)
        elif isinstance(message, AnswerDropped):
            race.drop(message.source, moment)
        elif ask := race.submit(message, moment):
            self._events.append(ask)
            self.feedback = self._disputable = Feedback("answer", race, race.submissions[-1])

    def _go_deaf(self, since: float) -> None:
        """A fault takes a while to show, so races that are over may have been spoiled too."""
        self.input = "keys"
        for race in self.races:
            race.spoil(since)
            self._events += self.recorder.record(race)

    def _stray_answer(self, given: AnswerGiven) -> None:
        self.recorder.stray_answers += 1
        self.feedback = Feedback("no_match")

    def _give_up(self) -> None:
        if self.race is None:
            self.feedback = Feedback("no_match")
        elif self.race.result is None:
            self.race.give_up(self.line.text)
            self.line.cut_off()

    def _dispute(self) -> None:
        self.feedback = Feedback("nothing_to_overrule")
        last = self._disputable
        if last and last.race and last.submission and last.submission.judged:
            self._events += self.overrule(last.race, last.submission)
            self.feedback = last

    def _pause(self, why: Pause) -> None:
        self.clock.pause(why)
        if self.race:
            self.race.pause()
        if why == "away":
            self._events += self.recorder.mark_away(self.clock.last_seen)

    def _closes_at(self, race: Race) -> float:
        return race.closes_at(self._linger(race), self.line.typing_until)

    def _advance(self) -> None:
        if self._expects_a_sign and self.clock.has_reached(self.clock.away_at):
            self._pause("away")
        elif race := self.race:
            race.stop_waiting()
            self._events += self.recorder.record(race)
            if self.clock.has_reached(self._closes_at(race)):
                self._close(race)
        elif self.clock.has_reached(self._deadline()):
            self._move_on()

    def _close(self, race: Race) -> None:
        race.close(self.line.text)
        self._events += self.recorder.record(race)
        self.race = None
        self._race_closed(race)
