"""From what was asked for to a table with cards and bots at it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from trainer.bots.bot import Bot
from trainer.bots.cast import CAST
from trainer.bots.presets import Preset
from trainer.decks import builtin
from trainer.decks.category import Category
from trainer.errors import InputError
from trainer.rules import cards
from trainer.rules.rule_sets import RULE_SETS
from trainer.rules.table import Table


@dataclass(frozen=True)
class Setup:
    """A game as it was asked for."""

    presets: tuple[Preset, ...]  # one for each bot
    categories: tuple[Category, ...]
    rules: str = "classic"
    no_repeats: bool = False
    cards: int | None = None
    named_decks: bool = False  # then the deal is plain, not tilted toward weak spots
    hints: bool | None = None
    seed: int | None = None

    def __post_init__(self) -> None:
        # A deck that is too small is filled up, so the fewest cards can always be had.
        most = max(cards.FEWEST_CARDS, cards.most_cards(len(self.categories)))
        if self.cards is not None and not cards.FEWEST_CARDS <= self.cards <= most:
            raise InputError(
                f"--cards must be from {cards.FEWEST_CARDS} to {most} with these decks, "
                f"not {self.cards}."
            )

    @property
    def card_count(self) -> int:
        return self.cards or min(cards.USUAL_CARDS, cards.most_cards(len(self.categories)))

    @property
    def category_count(self) -> int:
        return min(len(self.categories), cards.categories_among(self.card_count))

    def filled(self, rng: Random) -> tuple["Setup", str]:
        """With built-in categories added if there are too few for a game, and a notice if so."""
        missing = cards.categories_among(cards.FEWEST_CARDS) - len(self.categories)
        if missing <= 0:
            return self, ""
        keys = {category.key for category in self.categories}
        spare = [category for key, category in builtin.categories().items() if key not in keys]
        notice = (
            f"A game needs {cards.FEWEST_CARDS} cards, so built-in categories fill your deck up: "
            f"{missing} added."
        )
        return replace(self, categories=(*self.categories, *rng.sample(spare, missing))), notice

    def bots(self, rng: Random) -> list[Bot]:
        return list(map(Bot, rng.sample(CAST, len(self.presets)), self.presets))

    def table(self, dealt: Sequence[Category], players: int, rng: Random) -> Table:
        pack = cards.make_pack(dealt, self.card_count, rng)
        return Table(RULE_SETS[self.rules], pack, players, rng)


def outside(dealt: Sequence[Category]) -> list[Category]:
    """Tie-breakers from outside a game; from inside it only if every category was dealt."""
    keys = {category.key for category in dealt}
    spare = [category for key, category in builtin.categories().items() if key not in keys]
    return spare if len(spare) >= 3 else list(builtin.categories().values())
