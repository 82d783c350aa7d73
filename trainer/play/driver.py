"""The one loop that runs a round, for the screen and for the tests alike."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from math import inf

from trainer.decks.category import Category
from trainer.judge.verdict import Verdict
from trainer.play.live_judge import LiveJudge
from trainer.play.messages import Ask, Event, Input, Judged
from trainer.play.round import Round


class Driver:
    """Runs a round against the judge and the player's record."""

    def __init__(
        self,
        round: Round,
        judge: LiveJudge,
        remember: Callable[[list[Event]], object],
        now: Callable[[], float],  # on the clock that stamps the inputs
        stalled_after: float = inf,  # seconds, for a caller that sends something more often
    ) -> None:
        self.round = round
        self.on_change: Callable[[Input, list[Event]], object] = lambda message, events: None
        self._judge = judge
        self._remember = remember
        self._now = now
        self._stalled_after = stalled_after
        self._last_ran: tuple[float, datetime] | None = None
        self._prepared: list[Category] = []

    def send(self, message: Input, at: float | None = None) -> None:
        """`at` is when the input happened, which may be some time ago."""
        if self.round.is_over:
            return
        events = self._pause_if_stalled()
        events += self.round.handle(message, self._now() if at is None else at, self._now())
        for event in events:  # a verdict's own events join the list as it is read
            if not isinstance(event, Ask):
                continue
            if verdict := self._judge.judge(event, partial(self._hear, event)):
                events += self.round.handle(Judged(event.race, event.number, verdict), self._now())
        self._remember(events)  # saved before the screen confirms it
        self.prepare()
        self._last_ran = (self._now(), self._wall_clock()) if self.round.is_running else None
        self.on_change(message, events)

    def prepare(self) -> None:
        """Have the judge get ready for the cards that are new."""
        earlier, self._prepared = self._prepared, self.round.coming
        for category in self._prepared:
            if category not in earlier:
                self._judge.prepare(category)

    def _wall_clock(self) -> datetime:
        return self.round.recorder.info.wall_clock()

    def _pause_if_stalled(self) -> list[Event]:
        """After a stopped process or a laptop's sleep, pause as of the last moment that we ran."""
        if self._last_ran is None:
            return []
        at, when = self._last_ran
        # Only the wall clock goes on through sleep on every system.
        is_stalled = (self._wall_clock() - when).total_seconds() > self._stalled_after
        return self.round.handle("pause", at) if is_stalled else []

    def _hear(self, ask: Ask, verdict: Verdict) -> None:
        self.send(Judged(ask.race, ask.number, verdict))
