"""What a finished game or drill has to tell the player."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median, mode
from typing import NamedTuple

from trainer.coach import progress
from trainer.coach.rating import Skill, skill_of
from trainer.coach.reviews import needs_help
from trainer.decks.category import Category
from trainer.history.attempt import Attempt, Input
from trainer.play.drill import Drill
from trainer.play.player import Player
from trainer.play.race import Race
from trainer.play.round import Round
from trainer.play.submission import Submission


class Recap(NamedTuple):
    """One race, or one answer in it that can still be overruled or added to the book."""

    race: Race
    attempt: Attempt
    submission: Submission | None = None


@dataclass(frozen=True)
class RoundResults:
    """A finished round, read against the player's record."""

    player: Player
    round: Round
    drill: Round | None = None  # the one that came before this game, in the daily routine

    @property
    def kind(self) -> str:
        return self.round.prompt.kind if isinstance(self.round, Drill) else "game"

    @property
    def input(self) -> Input:
        """The one that most of the round was played with."""
        return mode([attempt.input for attempt in self.attempts] or [self.round.input])

    @property
    def attempts(self) -> list[Attempt]:
        return list(self.round.recorder.attempts.values())

    def recaps(self) -> Iterator[Recap]:
        for race, attempt in self.round.recorder.attempts.items():
            yield Recap(race, attempt)
            # A plain right answer needs a row only where the race's own row stands for a refusal.
            is_mixed = not all(each.accepted and not each.overruled for each in race.submissions)
            for each in race.submissions:
                if each.verdict and (is_mixed or each.verdict.by in ("model", "ruling")):
                    yield Recap(race, attempt, each)

    def needs_help(self, attempt: Attempt) -> bool:
        return needs_help(attempt, self.player.estimates)

    def misses(self) -> list[Category]:
        missed = (
            race
            for race, attempt in self.round.recorder.attempts.items()
            if self.needs_help(attempt)
        )
        banned = self.player.marks.marked("banned")
        return list(dict.fromkeys(r.category for r in missed if r.category.key not in banned))

    def bests(self) -> set[str]:
        return progress.new_bests(self.player.attempts, self.attempts)

    def median_seconds(self, kind: str | None = None) -> float | None:
        """Of the answers given, leaving out those that were copied from the screen."""
        input = self.input
        times = [
            attempt.total_ms / 1000
            for attempt in self.attempts
            if attempt.answered and attempt.total_ms and not attempt.coached
            if kind in (None, attempt.kind) and attempt.input == input
        ]
        return median(times) if times else None

    def skills(self) -> tuple[Skill, Skill]:
        """Before this round and after it."""
        earlier = [a for a in self.player.attempts if a.game != self.round.recorder.info.id]
        return skill_of(earlier, self.player.estimates, self.input), self.player.skill(self.input)

    def streak(self) -> int:
        return progress.streak(self.player.attempts, self.player.wall_clock().date())
