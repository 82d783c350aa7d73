"""One run of the program: the rounds that follow one another, and what carries between them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from trainer.coach.picks import Pick, Picker
from trainer.decks.category import Category
from trainer.play import drill_plans
from trainer.play.drill import Drill, Prompt
from trainer.play.game import Game
from trainer.play.player import Player
from trainer.play.setup import Setup
from trainer.rules.used_answers import UsedAnswers

_DRILL_LENGTH, _VARIETY_LENGTH = 20, 4


class Session:
    def __init__(self, player: Player, setup: Setup) -> None:
        self.player = player
        self.setup = setup
        self.rng = Random(setup.seed)
        self.notice = ""  # about the latest game's deck
        self.drill: Callable[[], Drill] = self.weak_drill  # the kind that was asked for
        self.game_follows = False  # the daily routine goes straight from its drill to a game
        self._used = UsedAnswers()  # they carry into "play again"

    @property
    def categories(self) -> tuple[Category, ...]:
        return self.player.library.refreshed(self.setup.categories)

    @property
    def shows_hints(self) -> bool:
        if self.setup.hints is not None:
            return self.setup.hints
        is_easy = all(preset.name == "easy" for preset in self.setup.presets)
        return is_easy or not self.player.has_played

    def game(self) -> Game:
        self.game_follows = False
        setup, self.notice = replace(self.setup, categories=self.categories).filled(self.rng)
        return self.player.game(setup, self.rng, self._used)

    def weak_drill(self, count: int | None = None) -> Drill:
        count = count or _DRILL_LENGTH
        picks = self._picker.weak_drill(count)
        return self._drill("Weak spots", self._prompts(picks, "weak"), count)

    def chosen_drill(self, categories: Sequence[Category], kind: str, count: int | None) -> Drill:
        """The player's own choice, going round again if there are fewer than `count`."""
        size = len(categories)
        count = count or (max(size, 5) if kind == "category" else min(size, _DRILL_LENGTH))
        order = self.rng.sample(self.player.library.refreshed(categories), len(categories))
        picks = [Pick(c, "your choice") for c in islice(cycle(order), max(count, len(order)))]
        return self._drill("Your choice", self._prompts(picks, kind), count)

    def spot_drill(self, count: int | None) -> Drill:
        prompts = drill_plans.spotting(self._picker.categories, count or _DRILL_LENGTH, self.rng)
        return self._drill("Spotting", prompts)

    def variety_drill(self, categories: Sequence[Category], count: int | None) -> Drill:
        count = count or len(categories) or _VARIETY_LENGTH
        picks = [Pick(category, "your choice") for category in categories]
        return self._drill(
            "Variety", drill_plans.variety(picks or self._picker.weak_drill(count)), count
        )

    def daily(self) -> Drill:
        self.game_follows = True
        return self._drill("Daily", drill_plans.daily(self._picker))

    def follow_up(self, missed: list[Category]) -> Drill:
        """A drill on what was just missed or, with no misses, on the weak spots."""
        if not missed:
            return self.weak_drill()
        picks = [Pick(c, "you missed it just now") for c in self.player.library.refreshed(missed)]
        return self._drill("Your misses", self._prompts(picks, "misses"))

    @property
    def _picker(self) -> Picker:
        return self.player.picker(self.categories, self.rng)

    def _prompts(self, picks: Sequence[Pick], kind: str) -> list[Prompt]:
        return drill_plans.from_picks(picks, kind, self.player.estimates)

    def _drill(self, title: str, prompts: Sequence[Prompt], count: int | None = None) -> Drill:
        """The first `count` prompts; the rest stand in for skips."""
        count = count or len(prompts)
        return Drill(self.player.info(), title, prompts[:count], prompts[count:])
