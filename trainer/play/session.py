"""One run of the program: it makes every round, and says what may follow each."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import cache, partial
from random import Random
from typing import NamedTuple

from trainer.coach.estimates import estimate
from trainer.coach.picks import Picker
from trainer.coach.rating import skill_of
from trainer.decks.category import Category
from trainer.errors import InputError
from trainer.history.attempt import Attempt, Input
from trainer.judge.own_answers import OwnAnswers
from trainer.play.drill import Drill
from trainer.play.drill_plans import TITLES, DrillRequest, check_prompts, prompts_for
from trainer.play.game import Game
from trainer.play.losses import best_habit
from trainer.play.player import Player
from trainer.play.recorder import RoundInfo
from trainer.play.results import RoundResults
from trainer.play.setup import Setup, outside
from trainer.rules.used_answers import UsedAnswers

_JUST_NOW = timedelta(minutes=20)
_SPARES = 2  # go-to answers to fall back on, where each answer counts only once


class NothingToCheckError(InputError):
    """No trained categories have held-back ones to be compared with yet."""


def _new_id() -> str:
    return f"r{secrets.token_hex(6)}"


class Choice(NamedTuple):
    """A round that the player can go on to."""

    label: str
    make: Callable[[], Game | Drill]


class Session:
    """The rounds that follow one another, and what carries between them."""

    def __init__(self, player: Player, setup: Setup, rng: Random | None = None) -> None:
        self.player = player
        self.setup = setup
        self.rng = rng or Random(setup.seed)
        # Each game has chance of its own, so that how one goes never changes the next one's cards.
        self._game_seeds = Random(self.rng.random())
        self.notice = ""  # about the latest game's deck
        self.request = DrillRequest()  # what "another drill" means
        self._used = UsedAnswers()  # they carry into "play again"
        self._earlier_bans = set(player.marks.marked("banned"))

    @property
    def categories(self) -> tuple[Category, ...]:
        return self._answerable(self.setup.categories)

    @property
    def input(self) -> Input:
        return "voice" if self.setup.voice else "keys"

    @property
    def shows_hints(self) -> bool:
        if self.setup.hints is not None:
            return self.setup.hints
        is_easy = all(preset.name == "easy" for preset in self.setup.presets)
        return is_easy or not self.player.has_played

    def game(self) -> Game:
        banned = self.player.marks.marked("banned")
        rng = Random(self._game_seeds.random())
        setup, self.notice = self.setup.filled(rng, self._allowed(self.categories), banned)
        dealt = self._deal(setup, rng)
        estimates, earlier = self.player.estimates, list(self.player.attempts)
        keys = [category.key for category in dealt]
        start = cache(partial(skill_of, earlier, estimates))

        def even_latency(played: Iterable[Attempt], input: Input) -> float:
            skill = start(input)
            for attempt in played:
                skill = skill.after(attempt, estimates)
            return skill.even_latency(estimates, keys)

        seats = [None, *setup.bots(rng)]
        table = setup.table(dealt, len(seats), rng)
        used = self._used if setup.no_repeats else None
        return Game(self._info(), table, seats, outside(dealt, banned), rng, used, even_latency)

    def drill(self, request: DrillRequest | None = None) -> Drill:
        """With no request, the kind that the player asked for at the start."""
        request = request or self.request
        if request.kind == "check":
            return self._check()
        # A category that is asked for by name is played despite a ban, unless the ban is new.
        new_bans = self.player.marks.marked("banned").keys() - self._earlier_bans
        named = self._answerable([c for c in request.categories if c.key not in new_bans])
        within = [category for category in self.categories if request.theme in ("", category.theme)]
        if request.categories or request.theme:  # what the player asks for is never held back
            picker = self._picker(named if request.categories else self._allowed(within))
        else:
            picker = self._holding_back(self._allowed(within), fewest=1)
        go_to = self.player.go_tos.of
        prompts, spare = prompts_for(request._replace(categories=named), picker, go_to)
        return Drill(self._info(), TITLES[request.kind], prompts, spare)

    def _check(self) -> Drill:
        known = self.player.unbanned
        groups = self.player.holdout.to_check(known, self.rng)
        if not groups:
            raise NothingToCheckError(
                "It is too early for a check. It needs weak categories that you trained on an "
                "earlier day, and others that were held back. A few days of `daily` provide them."
            )
        cards = self._answerable([known[key] for key in groups])
        prompts = check_prompts({category: groups[category.key] for category in cards})
        return Drill(RoundInfo(_new_id(), self.player.wall_clock), TITLES["check"], prompts)

    def choices_after(self, results: RoundResults) -> dict[str, Choice]:
        """By the letter that picks each."""

        def follow_up() -> Drill:
            missed = tuple(results.misses())
            return self.drill(DrillRequest("misses", missed) if missed else DrillRequest())

        drill = Choice("drill the misses" if results.misses() else "drill weak spots", follow_up)
        if isinstance(results.round, Game):
            choices = {"n": Choice("play again", self.game), "d": drill}
            if best := best_habit(results.attempts):
                train = partial(self.drill, DrillRequest(best[0].drill))
                choices["t"] = Choice("train the habit", train)
            return choices
        again = Choice("another drill", self.drill)
        if results.kind == "check":
            again = Choice("daily", partial(self.drill, DrillRequest("daily")))
        return {"n": again, "d": drill, "g": Choice("play a game", self.game)}

    def _allowed(self, categories: Iterable[Category]) -> list[Category]:
        banned = self.player.marks.marked("banned")
        return [category for category in categories if category.key not in banned]

    def _picker(self, categories: Sequence[Category]) -> Picker:
        if not categories:
            raise InputError("You banned every category here. Lift a ban with `ban --remove NAME`.")
        return self.player.picker(categories, self.input, self.rng)

    def _holding_back(self, categories: Sequence[Category], fewest: int) -> Picker:
        """A picker that leaves out what is held back, after drawing lots for what is newly weak."""
        player, keys = self.player, {category.key for category in categories}
        player.lots.add(player.holdout.draw(keys, player.estimates, self.rng))
        holdout = player.holdout
        rest = [category for category in categories if category.key not in holdout.held_back]
        picker = self._picker(rest if len(rest) >= fewest else categories)
        return replace(picker, untaught=holdout.untaught())

    def _answerable(self, categories: Sequence[Category]) -> tuple[Category, ...]:
        """With what was added to their books, and without those that nothing fits."""
        player = self.player
        own = OwnAnswers(lambda: player.attempts, player.rulings)
        fresh = list(map(own.add_to, player.library.refreshed(categories)))
        found = tuple(category for category in fresh if category.is_answerable)
        if fresh and not found:
            raise InputError(f'Nothing fits "{fresh[0].name}", so it cannot be played.')
        return found

    def _info(self) -> RoundInfo:
        player, now = self.player, self.player.wall_clock()
        recent = player.attempts[-200:]
        just_before = [a for a in recent if now - datetime.fromisoformat(a.when) < _JUST_NOW]
        go_tos = partial(player.go_tos.of, spares=_SPARES if self.setup.no_repeats else 0)
        estimates = player.estimates  # as they are now: fitting them again would hold up a race

        def needs_reminder(category: Category, attempt: Attempt) -> bool:
            usual = estimates.for_input(attempt.input).usual
            return player.go_tos.needs_reminder(category, attempt, usual)

        return RoundInfo(_new_id(), player.wall_clock, go_tos, just_before, needs_reminder)

    def _deal(self, setup: Setup, rng: Random) -> list[Category]:
        if setup.named_decks:
            return rng.sample(setup.categories, setup.category_count)
        if setup.seed is not None:  # the same cards for every profile: those of a new player
            picker = Picker(setup.categories, estimate([], {}), {}, date.min, rng)
        else:
            picker = self._holding_back(setup.categories, fewest=setup.category_count)
        return picker.deal(setup.category_count)
