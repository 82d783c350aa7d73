"""The person who plays: their record, and what the coach makes of it."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import cached_property
from pathlib import Path

from trainer.coach.estimates import Estimates, estimate
from trainer.coach.rating import Skill, skill_of
from trainer.decks.category import Category
from trainer.decks.library import Library
from trainer.history.attempt import Attempt
from trainer.history.log import Log, LogUnavailableError
from trainer.history.marks import Marks
from trainer.judge.rulings import Rulings
from trainer.play.messages import Banned, Event, Logged, Overruled
from trainer.storage import Warn


def _local_time() -> datetime:
    return datetime.now().astimezone()


class Player:
    """One profile's history, rulings and marks, with the estimates that follow from them."""

    def __init__(
        self,
        folder: Path,
        library: Library,
        warn: Warn,
        wall_clock: Callable[[], datetime] = _local_time,
    ) -> None:
        self.library = library
        self.log = Log(folder, warn)
        self.rulings = Rulings(folder, warn)
        self.marks = Marks(folder, warn)
        self.wall_clock = wall_clock
        self._warn = warn
        self._estimates: Estimates | None = None

    @cached_property
    def attempts(self) -> list[Attempt]:
        """The history as it was at the start, and everything played since."""
        try:
            return self.log.attempts(with_tries=False)
        except LogUnavailableError as error:
            self._warn(str(error))
            return []

    @property
    def estimates(self) -> Estimates:
        if self._estimates is None:
            themes = {key: category.theme for key, category in self.library.categories.items()}
            self._estimates = estimate(self.attempts, themes)
        return self._estimates

    @property
    def skill(self) -> Skill:
        return skill_of(self.attempts, self.estimates)

    @property
    def has_played(self) -> bool:
        return any(attempt.mode == "game" for attempt in self.attempts)

    def go_tos(self, category: Category, spares: int = 0) -> list[str]:
        """The category's go-to answer, then some spares. Empty if it has no answer to teach."""
        return category.hints(1 + spares)

    def remember(self, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, Logged):
                self._keep(event.attempt)
            elif isinstance(event, Overruled):
                self.rulings.rule(event.category.key, event.text, event.accepted)
            elif isinstance(event, Banned):
                self.marks.add("banned", event.category.key, self.wall_clock().date())

    def _keep(self, attempt: Attempt) -> None:
        attempts, self._estimates = self.attempts, None
        self.log.save(attempt)
        for place in reversed(range(len(attempts))):
            if attempts[place].game != attempt.game:
                break
            if attempts[place].id == attempt.id:
                attempts[place] = attempt
                return
        attempts.append(attempt)
