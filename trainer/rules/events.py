"""What happens at a table."""

from typing import Literal, NamedTuple

from trainer.decks.category import Category
from trainer.rules.cards import Card, Wild

Cause = Literal["flip", "wild", "cascade", "tie"]


class Start(NamedTuple):
    rules: str
    players: int
    cards: int


class Flip(NamedTuple):
    seat: int
    card: Card | Wild


class FaceOff(NamedTuple):
    seats: tuple[int, int]
    cause: Cause


class Tie(NamedTuple):
    category: Category


class Won(NamedTuple):
    seat: int
    loser: int
    category: Category  # on the card taken
    answer: str | None  # None if the loser gave the card up, or the bot knows no example
    ms: int


class End(NamedTuple):
    scores: list[int]


TableEvent = Start | Flip | FaceOff | Tie | Won | End
