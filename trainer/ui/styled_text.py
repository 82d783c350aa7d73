"""Styles, and lines of styled text. Nothing here reads markup, so any text is only ever text."""

import os
import sys
import textwrap
import unicodedata
from functools import cache
from typing import Literal

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style

from trainer.textfile import sanitize

WIDTH, HEIGHT = 80, 24
FELT_COLOR, PAPER_COLOR, RAIL_COLOR = "#0b4730", "#f7f1df", "#06281b"
FELT = Style(color="#eef5ee", bgcolor=FELT_COLOR)
BOLD = FELT + Style(bold=True)
DIM = FELT + Style(color="#93bca4")
GOLD = FELT + Style(color="#ffd95e", bold=True)
GOOD = FELT + Style(color="#9cf5a8", bold=True)
BAD = FELT + Style(color="#ffab9e", bold=True)
PAPER = Style(color="#1b1b1b", bgcolor=PAPER_COLOR, bold=True)
RAIL = Style(color="#b5d3c1", bgcolor=RAIL_COLOR)
RAIL_BOLD = RAIL + Style(color="#ffffff", bold=True)
RAIL_GOLD = RAIL + Style(color="#ffd95e", bold=True)

Line = list[Segment]
Page = list[Line]

_ASCII = str.maketrans(
    "╭╮╰╯─│╔╗╚╝═║▶✓✗★…·›▒▏█░●↑↓←→“”‘’–—┤└±", "++++-|####=#>+x*.->#_#.*^v<>\"\"''--|+~"
)


@cache
def is_ascii_only() -> bool:
    """Whether the terminal may not show Unicode. Python itself writes UTF-8 under LANG=C."""
    if "utf" not in (getattr(sys.__stdout__, "encoding", None) or "").lower():
        return True
    named = os.environ.get("LC_ALL") or os.environ.get("LANG")
    return named in ("C", "POSIX") and bool(sys.flags.utf8_mode)


INPUT_WORDS = {"keys": "typed", "voice": "spoken"}


def for_terminal(text: str) -> str:
    if text.isascii() or not is_ascii_only():
        return text
    bare = (unicodedata.normalize("NFD", c)[0] for c in text.translate(_ASCII))
    return "".join(c if c.isascii() else "?" * cell_len(c) for c in bare)


def styled(text: str, style: Style = FELT) -> Line:
    return [Segment(text, style)]


def fit(
    line: Line,
    width: int = WIDTH,
    align: Literal["left", "center", "right"] = "left",
    fill: Style = FELT,
) -> Line:
    """Exactly `width` cells: padded, or cut short with an ellipsis."""
    spare = width - Segment.get_line_length(line)
    if spare < 0:
        cut = Segment.adjust_line_length(line, width - 1)
        return [*cut, Segment("…", cut[-1].style if cut else fill)]
    left = {"left": 0, "center": spare // 2, "right": spare}[align]
    return [Segment(" " * left, fill), *line, Segment(" " * (spare - left), fill)]


def centered(text: str, style: Style = FELT) -> Line:
    return fit(styled(text, style), align="center")


def paragraph(text: str, style: Style = FELT, indent: int = 3) -> Page:
    lines = textwrap.wrap(text, WIDTH - 2 * indent)
    return [styled(" " * indent + line, style) for line in lines]


def side_by_side(*blocks: Page) -> Page:
    return [[segment for line in row for segment in line] for row in zip(*blocks, strict=True)]


def rail(left: Line, right: str = "", width: int = WIDTH) -> Line:
    """A bar across the top or bottom of the table."""
    room = width - cell_len(right) - 2
    return [*styled(" ", RAIL), *fit(left, room, fill=RAIL), *styled(f"{right} ", RAIL)]


def key_rail(*keys: tuple[str, str], width: int = WIDTH) -> Line:
    line = [s for key, use in keys for s in styled(key, RAIL_GOLD) + styled(f" {use}  ", RAIL)]
    return fit(styled(" ", RAIL) + line, width, fill=RAIL)


def padded(page: Page, height: int) -> Page:
    return page[:height] + [[]] * (height - len(page))


def quoted(text: str, most: int = 28) -> str:
    text = sanitize(text)
    return f"“{text}”" if cell_len(text) <= most else f"“{set_cell_size(text, most - 1)}…”"


def seconds(value: float) -> str:
    return f"{value:.1f} s"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
