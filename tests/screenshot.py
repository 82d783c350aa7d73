"""Play a real game up to a face-off, and save the screen: python -m tests.screenshot"""

from html import escape
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.terminal import ENTER, Terminal

PICTURE = Path(__file__).parent.parent / "docs" / "table.svg"
WIDE, HIGH = 10, 20  # a cell, in pixels
# Fonts leave gaps between block characters, so these are drawn: top and height, in cells.
BLOCKS = {"▀": (0, 0.5), "▄": (0.5, 0.5), "█": (0, 1)}


def box(column, row, columns, rows, color):
    place = f'x="{column * WIDE}" y="{row * HIGH:g}"'
    return f'<rect {place} width="{columns * WIDE}" height="{rows * HIGH:g}" fill="#{color}"/>'


def shapes(row, cells):
    for color, run in groupby(enumerate(cells), lambda each: each[1].bg):
        columns = [column for column, _ in run]
        yield box(columns[0], row, len(columns), 1, color)
    for column, cell in enumerate(cells):
        if cell.data in BLOCKS:
            top, height = BLOCKS[cell.data]
            yield box(column, row + top, 1, height, cell.fg)
        elif cell.data.strip():
            place = f'x="{column * WIDE}" y="{row * HIGH + 15}"'
            weight = ' font-weight="bold"' * cell.bold
            yield f'<text {place} fill="#{cell.fg}"{weight}>{escape(cell.data)}</text>'


def as_svg(screen):
    size = f'viewBox="0 0 {screen.columns * WIDE} {screen.lines * HIGH}" width="800"'
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16.6"'
    rows = (
        "".join(shapes(row, [screen.buffer[row][column] for column in range(screen.columns)]))
        for row in range(screen.lines)
    )
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font} shape-rendering="crispEdges">'
    return "\n".join([head, *rows, "</svg>\n"])


def main():
    options = ("--bots", "5", "--difficulty", "easy", "--deck", "starter", "--seed", "5")
    with TemporaryDirectory() as home, Terminal(*options, env={"ANOMIA_HOME": home}) as terminal:
        terminal.see("Enter start")
        terminal.see_no("model loading")
        terminal.start()
        while category := terminal.next_face_off():
            terminal.watch(1.5)
            answer = category.book.answers[0].name
            terminal.send(answer[:-1])
            terminal.watch(0.5)
            if "WILD" in terminal.text and "pile 0" not in terminal.text:
                PICTURE.write_text(as_svg(terminal.screen), encoding="utf-8")
                return
            terminal.send(answer[-1] + ENTER)
            terminal.see_no("Your category")
    raise SystemExit("The game ended with no full table and wild to show. Try another seed.")


if __name__ == "__main__":
    main()
