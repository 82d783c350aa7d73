"""From what was asked for to a table with cards and bots at it."""

from collections.abc import Container, Sequence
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
    voice: bool = False
    mic: str | None = None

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

    def filled(
        self, rng: Random, allowed: Sequence[Category], banned: Container[str] = ()
    ) -> tuple["Setup", str]:
        """With only the `allowed` categories, and built-in ones if those are too few; a notice."""
        size = self.cards or cards.FEWEST_CARDS
        missing = cards.categories_among(size) - len(allowed)
        if missing <= 0:
            return replace(self, categories=tuple(allowed)), ""
        spare = [category for category in _others(allowed) if category.key not in banned]
        if len(spare) < missing:
            raise InputError(
                f"Your bans leave too few categories for {size} cards. "
                "Lift some with `ban --remove NAME`."
            )
        notice = (
            f"This game needs {size} cards, so built-in categories fill your deck up: "
            f"{missing} added."
        )
        return replace(self, categories=(*allowed, *rng.sample(spare, missing))), notice

    def bots(self, rng: Random) -> list[Bot]:
        return list(map(Bot, rng.sample(CAST, len(self.presets)), self.presets))

    def table(self, dealt: Sequence[Category], players: int, rng: Random) -> Table:
        pack = cards.make_pack(dealt, self.card_count, rng)
        return Table(RULE_SETS[self.rules], pack, players, rng)


def _others(categories: Sequence[Category]) -> list[Category]:
    keys = {category.key for category in categories}
    return [category for key, category in builtin.categories().items() if key not in keys]


def outside(dealt: Sequence[Category], banned: Container[str] = ()) -> list[Category]:
    """Tie-breakers from outside a game; from inside it only if every category was dealt."""
    spare = [category for category in _others(dealt) if category.key not in banned]
    return spare if len(spare) >= 3 else list(dealt)
