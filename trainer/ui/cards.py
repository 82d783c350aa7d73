"""Drawing cards. Every symbol differs in shape, so that color is only ever an extra."""

import textwrap
from functools import cache

from rich.cells import cell_len
from rich.console import Console
from rich.style import Style
from rich.text import Text

from trainer.rules.cards import Card, Wild
from trainer.ui.styled_text import (
    DIM,
    FELT,
    GOLD,
    PAPER,
    Line,
    Page,
    fit,
    is_ascii_only,
    side_by_side,
    styled,
)

CARD_WIDTH, SYMBOL_HEIGHT = 26, 4
_TEXT_WIDTH = 14
# The color of each symbol, and the character that draws it in plain ASCII.
_SYMBOLS = {
    "plus": ("#c62828", "+"),
    "waves": ("#1565c0", "~"),
    "diamond": ("#b86e00", "#"),
    "ring": ("#00796b", "O"),
    "triangle": ("#2e7d32", "A"),
    "dots": ("#6a1b9a", "o"),
    "bars": ("#37474f", "|"),
    "heart": ("#d81b8c", "@"),
}
# In the same order; two of these rows make one row of the terminal.
_PICTURES = """
........  ........  ...##...  ..####..  ........  ........  ........  ........
...##...  .##...#.  ..####..  .##..##.  #.......  .##..##.  ##.##.##  .##..##.
...##...  #..###..  .######.  ##....##  ##......  .##..##.  ##.##.##  ########
.######.  ........  ########  ##....##  ####....  ........  ##.##.##  ########
.######.  ........  .######.  ##....##  #####...  ........  ##.##.##  .######.
...##...  .##...#.  ..####..  .##..##.  #######.  .##..##.  ##.##.##  ..####..
...##...  #..###..  ...##...  ..####..  ########  .##..##.  ##.##.##  ...##...
........  ........  ........  ........  ........  ........  ........  ........
"""


@cache
def symbol(name: str) -> Page:
    color, letter = _SYMBOLS[name]
    blocks = f" {letter * 3}" if is_ascii_only() else " ▄▀█"
    rows = _PICTURES.split()[list(_SYMBOLS).index(name) :: len(_SYMBOLS)]
    style = PAPER + Style(color=color, bold=False)
    return [
        styled(
            "".join(blocks[2 * (a == "#") + (b == "#")] for a, b in zip(*pair, strict=True)), style
        )
        for pair in zip(rows[0::2], rows[1::2], strict=True)
    ]


def _gap(width: int, style: Style = PAPER) -> Page:
    return [styled(" " * width, style)] * SYMBOL_HEIGHT


def _wrapped(text: str, width: int) -> list[str]:
    """textwrap breaks at hyphens, but only Rich knows that some characters are two cells wide."""
    if cell_len(text) == len(text):
        return textwrap.wrap(text, width)
    return [line.plain.rstrip() for line in Text(text).wrap(Console(), width)]


def label(text: str, width: int) -> Page:
    """A name wrapped into the middle of a card."""
    lines = _wrapped(text, width)
    lines[SYMBOL_HEIGHT - 1 :] = filter(None, [" ".join(lines[SYMBOL_HEIGHT - 1 :])])
    lines = [""] * ((SYMBOL_HEIGHT - len(lines)) // 2) + lines + [""] * SYMBOL_HEIGHT
    return [fit(styled(line, PAPER), width, "center", PAPER) for line in lines[:SYMBOL_HEIGHT]]


def framed(face: Page, top: tuple[Line, str], bottom: str, *, lit: bool = False) -> Page:
    """A border with words in it. A lit one is doubled, so that it shows without color too."""
    style = GOLD if lit else DIM
    top_left, top_right, bottom_left, bottom_right, across, side = "╔╗╚╝═║" if lit else "╭╮╰╯─│"
    width = sum(segment.cell_length for segment in face[0])
    title, corner = top
    rule = across * (width - sum(segment.cell_length for segment in title) - cell_len(corner))
    return [
        styled(top_left, style)
        + title
        + styled(rule, style)
        + styled(corner)
        + styled(top_right, style),
        *(styled(side, style) + line + styled(side, style) for line in face),
        styled(f"{bottom_left}{bottom:{across}>{width}}{bottom_right}", style),
    ]


def card_face(card: Card | None) -> Page:
    if card is None:
        return _gap(CARD_WIDTH - 2, FELT)
    return side_by_side(
        _gap(1), symbol(card.symbol), _gap(1), label(card.category.name, _TEXT_WIDTH)
    )


def wild_face(wild: Wild) -> Page:
    one, other = map(symbol, wild.symbols)
    return side_by_side(_gap(1), one, label("WILD", 6), other, _gap(1))


def draw_pile(count: int, caption: str) -> Page:
    back = "▒" * 9 if count else " " * 9
    rows = [back, f"{back[:2]}{count:^5}{back[:2]}", back, caption]
    return [fit(styled(row, DIM), 9, "center") for row in rows]
