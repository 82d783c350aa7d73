"""The seats around the table, clockwise from the player at the bottom."""

from typing import NamedTuple

from trainer.rules.cards import Card
from trainer.ui.cards import CARD_WIDTH, SYMBOL_HEIGHT, card_face, framed
from trainer.ui.styled_text import BOLD, GOLD, Line, Page, fit, side_by_side, styled

# Six places: three along the top, three along the bottom. None is an empty chair.
_PLACES: dict[int, tuple[int | None, ...]] = {
    3: (1, None, 2, None, 0, None),
    4: (1, 2, 3, None, 0, None),
    5: (2, None, 3, 1, 0, 4),
    6: (2, 3, 4, 1, 0, 5),
}
_SEAT_HEIGHT = SYMBOL_HEIGHT + 3


class Seat(NamedTuple):
    """What is drawn at one player's place."""

    name: str
    card: Card | None
    score: str = ""
    piles: str = ""
    says: Line = []  # noqa: RUF012
    in_turn: bool = False
    lit: bool = False


def _seat(seat: Seat) -> Page:
    title = styled(f"▶ {seat.name} ", GOLD) if seat.in_turn else styled(f" {seat.name} ", BOLD)
    card = framed(card_face(seat.card), (title, seat.score), seat.piles, lit=seat.lit)
    return [*card, fit(seat.says, CARD_WIDTH, "center")]


def around(seats: list[Seat], middle: Page) -> Page:
    """The whole table: 18 rows of 80 cells."""
    empty = [fit([], CARD_WIDTH)] * _SEAT_HEIGHT
    aisle = [styled(" ")] * _SEAT_HEIGHT
    a, b, c, d, e, f = (empty if n is None else _seat(seats[n]) for n in _PLACES[len(seats)])
    return [
        *side_by_side(a, aisle, b, aisle, c),
        *(fit(line, align="center") for line in middle),
        *side_by_side(d, aisle, e, aisle, f),
    ]
