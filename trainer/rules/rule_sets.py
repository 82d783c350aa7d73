"""Everything in which the rule sets differ. A new one is a class here, and nothing else."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, Protocol

from trainer.rules.cards import SYMBOLS, Card, Wild

if TYPE_CHECKING:
    from trainer.rules.table import Table

Pile = list[Card | Wild]


class RuleSet(Protocol):
    """What a rule set has to settle."""

    name: str
    tie_window: float | None  # seconds within which two right answers tie
    explained: str  # what a player who is new to it must know

    def deal(self, pack: Pile, players: int, first: int, rng: Random) -> list[Pile]:
        """The face-down piles."""

    def piles_for(self, table: Table, seat: int) -> list[Pile]:
        """The piles that this seat may draw from."""

    def play_wild(self, table: Table, seat: int, wild: Wild) -> None:
        """Do what the wild does, and pass the turn if it passes."""


class Classic:
    """Two central piles, wilds that stay, and ties."""

    name = "classic"
    tie_window: float | None = 0.1
    explained = (
        "a wild stays in the middle and makes its two symbols match each other. "
        "If two answers tie, a third card decides."
    )

    def deal(self, pack: Pile, players: int, first: int, rng: Random) -> list[Pile]:
        if players == 3:
            cut = set(rng.sample(SYMBOLS, 2))
            pack = [
                card
                for card in pack
                if cut.isdisjoint(card.symbols if isinstance(card, Wild) else [card.symbol])
            ]
        return [pack[0::2], pack[1::2]]

    def piles_for(self, table: Table, seat: int) -> list[Pile]:
        return table.draw_piles

    def play_wild(self, table: Table, seat: int, wild: Wild) -> None:
        if table.wild:
            table.set_aside.append(table.wild)
        table.wild = wild


class Neighbors:
    """A pile each, and wilds that set the flipper's neighbors against each other."""

    name = "neighbors"
    tie_window: float | None = None
    explained = (
        "everyone draws from their own pile. A wild makes the flipper's two neighbors face off, "
        "whatever their symbols. There are no ties."
    )

    def deal(self, pack: Pile, players: int, first: int, rng: Random) -> list[Pile]:
        return [pack[(seat - first) % players :: players] for seat in range(players)]

    def piles_for(self, table: Table, seat: int) -> list[Pile]:
        return [table.draw_piles[seat]]

    def play_wild(self, table: Table, seat: int, wild: Wild) -> None:
        table.set_aside.append(wild)
        left, right = table.neighbors(seat)
        if table.top(left) and table.top(right):
            table.force_face_off(left, right)
        table.pass_turn()


RULE_SETS: dict[str, RuleSet] = {rules.name: rules for rules in (Classic(), Neighbors())}
