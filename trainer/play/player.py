"""The person who plays: their record, and what the coach makes of it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import cached_property
from pathlib import Path
from random import Random

from trainer.coach.estimates import Estimates, estimate
from trainer.coach.go_to import GoTos
from trainer.coach.holdout import Holdout
from trainer.coach.picks import Pick, Picker
from trainer.coach.rating import Skill, skill_of
from trainer.decks.category import Category
from trainer.decks.library import Library
from trainer.history.attempt import Attempt, Input
from trainer.history.go_tos import ChosenGoTos
from trainer.history.log import Log, LogUnavailableError
from trainer.history.lots import Lots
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
        self.chosen = ChosenGoTos(folder, warn)
        self.lots = Lots(folder, warn)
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

    @cached_property
    def by_category(self) -> dict[str, list[Attempt]]:
        found = defaultdict(list)
        for attempt in self.attempts:
            found[attempt.category_key].append(attempt)
        return dict(found)

    @property
    def estimates(self) -> Estimates:
        if self._estimates is None:
            themes = {key: category.theme for key, category in self.library.categories.items()}
            self._estimates = estimate(self.attempts, themes)
        return self._estimates

    def skill(self, input: Input) -> Skill:
        return skill_of(self.attempts, self.estimates, input)

    @property
    def go_tos(self) -> GoTos:
        return GoTos(self.chosen, self.by_category, self.rulings)

    @property
    def holdout(self) -> Holdout:
        pinned = self.marks.marked("pinned")
        return Holdout(self.lots.all(), self.by_category, pinned, self.wall_clock().date())

    def picker(self, categories: Sequence[Category], input: Input, rng: Random) -> Picker:
        pinned, today = self.marks.marked("pinned"), self.wall_clock().date()
        estimates = self.estimates.for_input(input)
        return Picker(categories, estimates, pinned, today, rng, self.by_category)

    @property
    def unbanned(self) -> dict[str, Category]:
        banned = self.marks.marked("banned")
        return {key: each for key, each in self.library.categories.items() if key not in banned}

    @property
    def is_check_due(self) -> bool:
        return self.holdout.is_check_due(self.unbanned)

    def due_today(self) -> list[Pick]:
        held_back = self.holdout.held_back
        categories = [each for key, each in self.unbanned.items() if key not in held_back]
        return self.picker(categories, self.estimates.input, Random()).due()

    @property
    def has_played(self) -> bool:
        return any(attempt.mode == "game" for attempt in self.attempts)

    def remember(self, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, Logged):
                self._keep(event.attempt)
            elif isinstance(event, Overruled):
                self.rulings.rule(event.category.key, event.text, event.accepted)
            elif isinstance(event, Banned):
                self.marks.add("banned", event.category.key, self.wall_clock().date())

    def _keep(self, attempt: Attempt) -> None:
        for attempts in (self.by_category.setdefault(attempt.category_key, []), self.attempts):
            _put(attempt, attempts)
        self._estimates = None
        self.log.save(attempt)


def _put(attempt: Attempt, attempts: list[Attempt]) -> None:
    """At the end, or in place of its earlier self."""
    for place in reversed(range(len(attempts))):
        if attempts[place].game != attempt.game:
            break
        if attempts[place].id == attempt.id:
            attempts[place] = attempt
            return
    attempts.append(attempt)
