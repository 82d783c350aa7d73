"""What happens at a table."""

from typing import Literal, NamedTuple

from trainer.decks.category import Category
from trainer.rules.cards import Card, Wild

Cause = Literal["flip", "wild", "cascade", "tie"]


class Start(NamedTuple):
    """A game begins."""

    rules: str
    players: int
    cards: int


class Flip(NamedTuple):
    """A seat turns a card over."""

    seat: int
    card: Card | Wild


class FaceOff(NamedTuple):
    """Two seats match, and must race."""

    seats: tuple[int, int]
    cause: Cause


class Tie(NamedTuple):
    """A face-off needs a tie-breaker."""

    category: Category


class Won(NamedTuple):
    """A seat takes another's card."""

    seat: int
    loser: int
    category: Category  # on the card taken
    answer: str | None  # None if the loser gave the card up, or the bot knows no example
    ms: int


class End(NamedTuple):
    """Nothing is left to draw or settle."""

    scores: list[int]


TableEvent = Start | Flip | FaceOff | Tie | Won | End
