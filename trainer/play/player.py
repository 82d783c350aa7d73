"""The person at the keyboard: their record, and the games and drills made for them from it."""

import secrets
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime, timedelta
from functools import cached_property
from pathlib import Path
from random import Random

from trainer.coach.estimates import Estimates, estimate
from trainer.coach.picks import Picker
from trainer.coach.rating import Skill, skill_of
from trainer.coach.reviews import needs_help
from trainer.decks.category import Category
from trainer.decks.library import Library
from trainer.errors import InputError
from trainer.history.attempt import Attempt
from trainer.history.log import Log, LogUnavailableError
from trainer.history.marks import Marks
from trainer.judge.rulings import Rulings
from trainer.play.game import Game
from trainer.play.messages import Banned, Event, Logged, Overruled
from trainer.play.round import RoundInfo
from trainer.play.setup import Setup, outside
from trainer.rules.used_answers import UsedAnswers
from trainer.storage import Warn

_JUST_NOW = timedelta(minutes=20)


def _local_time() -> datetime:
    return datetime.now().astimezone()


class Player:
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

    def picker(self, categories: Sequence[Category], rng: Random) -> Picker:
        banned = self.marks.marked("banned")
        allowed = [category for category in categories if category.key not in banned]
        if not allowed:
            raise InputError("You banned every category here. Lift a ban with `ban --remove NAME`.")
        pinned = self.marks.marked("pinned")
        return Picker(allowed, self.estimates, pinned, self.wall_clock().date(), rng)

    def info(self) -> RoundInfo:
        now = self.wall_clock()
        shown: dict[str, frozenset[str]] = {}
        for attempt in self.attempts[-60:]:
            category = self.library.categories.get(attempt.category_key)
            recent = now - datetime.fromisoformat(attempt.when) < _JUST_NOW
            if category and recent and needs_help(attempt, self.estimates):
                shown[category.key] = frozenset(category.hints())
        return RoundInfo(f"r{secrets.token_hex(6)}", now, shown)

    def game(self, setup: Setup, rng: Random, used: UsedAnswers | None = None) -> Game:
        dealt = self._deal(setup, rng)
        estimates, start = self.estimates, self.skill
        keys = [category.key for category in dealt]

        def even_latency(played: Iterable[Attempt]) -> float:
            skill = start
            for attempt in played:
                skill = skill.after(attempt, estimates)
            return skill.even_latency(estimates, keys)

        seats = [None, *setup.bots(rng)]
        table = setup.table(dealt, len(seats), rng)
        used = (used or UsedAnswers()) if setup.no_repeats else None
        return Game(self.info(), table, seats, outside(dealt), rng, used, even_latency)

    def _deal(self, setup: Setup, rng: Random) -> list[Category]:
        banned, count = self.marks.marked("banned"), setup.category_count
        allowed = [category for category in setup.categories if category.key not in banned]
        if len(allowed) < count:  # a ban never makes a deck unplayable
            barred = [category for category in setup.categories if category.key in banned]
            return allowed + rng.sample(barred, count - len(allowed))
        if setup.named_decks:
            return rng.sample(allowed, count)
        seen = Counter(attempt.category_key for attempt in self.attempts)
        return self.picker(allowed, rng).deal(count, seen)
