"""Reading tables the way people and spreadsheets save them, a row at a time."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from trainer.errors import InputError
from trainer.textfile import sanitize

SEPARATORS = "\t,;|"
_LONGEST_CELL = 10_000_000
_MOST_TITLE_LINES = 50
_MOST_LINES_IN_A_CELL = 20


class Row(NamedTuple):
    """A row's cells, and the line on which it starts."""

    line: int
    cells: list[str]
    is_ended: bool = True  # False if the file stops before the row's line end


class OpenQuoteError(InputError):
    """A quotation mark is never closed."""

    def __init__(self, name: str, line: int, is_last_line: bool) -> None:
        super().__init__(f"{name}, line {line}: a quotation mark is never closed. Close it.")
        self.line, self.is_last_line = line, is_last_line


def split_rows(lines: Iterable[str], separator: str, name: str, start: int = 1) -> Iterator[Row]:
    """The rows that hold anything. The lines have their line ends, and the first is `start`."""
    csv.field_size_limit(_LONGEST_CELL)
    taken: list[str] = []

    def take() -> Iterator[str]:
        for line in lines:
            taken.append(line)
            yield line.removesuffix("\n") + "\n"  # a cell that is left open then holds a line end

    try:
        for cells in csv.reader(take(), delimiter=separator, skipinitialspace=True):
            text = "".join(taken)
            if text.count('"') % 2 and any("\n" in cell for cell in cells):
                raise OpenQuoteError(name, start, is_last_line=len(taken) == 1)
            if any(map(str.strip, cells)):
                yield Row(start, cells, text.endswith("\n"))
            start += len(taken)
            taken.clear()
    except csv.Error as error:
        raise InputError(f"{name}, line {start}: {error}. Mend that row.") from error


def split_at_tabs(lines: Sequence[str], start: int) -> Iterator[Row]:
    """As `split_rows`, but a stray quotation mark is text: "weird al swallows no other row."""
    csv.field_size_limit(_LONGEST_CELL)
    at = 0
    while at < len(lines):
        ahead = lines[at : at + _MOST_LINES_IN_A_CELL]
        reader = csv.reader(ahead, delimiter="\t", skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
            is_stray = any("\n" in cell and "\t" in cell for cell in cells)
        except csv.Error:
            is_stray = True
        if is_stray:
            cells = lines[at].rstrip("\n").split("\t")
        if any(map(str.strip, cells)):
            yield Row(start + at, cells)
        at += 1 if is_stray else reader.line_num


def column_name(cell: str) -> str:
    return re.sub(r"[\s-]+", "_", sanitize(cell).strip('"').casefold())


def cells_of(line: str, separator: str) -> list[str]:
    """The cells of a line that may be a header."""
    line = re.sub(r"[\r\n]", "", line[:5000])
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))


class Table:
    """The rows below the header that names `columns`. Titles may stand above it."""

    def __init__(
        self,
        lines: Iterable[str],
        columns: Sequence[str],
        name: str,
        renamed: Callable[[list[str]], list[str]] = list,
    ) -> None:
        """`renamed` turns a header's titles into the names by which the columns are known."""
        self._lines, self._name = iter(lines), name
        problem, lacking = f"{name} has no header row with the columns", list(columns)
        for number, line in enumerate(islice(self._lines, _MOST_TITLE_LINES), 1):
            for separator in SEPARATORS:
                self._titles = list(map(column_name, cells_of(line, separator)))
                self.header = renamed(self._titles)
                if not (missing := [column for column in columns if column not in self.header]):
                    self.separator, self._start = separator, number + 1
                    return
                if len(missing) < min(len(columns) / 2, len(lacking)):
                    problem, lacking = f"{name}, line {number}: the header lacks", missing
        raise InputError(f"{problem} {', '.join(lacking)}. Add what is missing.")

    def rows(self, *, stray_quotes: bool = False) -> Iterator[Row]:
        """With `stray_quotes`, a quotation mark between tabs need not be closed."""
        if stray_quotes and self.separator == "\t":
            rows = split_at_tabs(list(self._lines), self._start)
        else:
            rows = split_rows(self._lines, self.separator, self._name, self._start)
        # The header comes again in two files joined end to end, and a pasted table has a fence.
        return (row for row in rows if row.cells != ["```"] and not self._is_header(row.cells))

    def _is_header(self, cells: list[str]) -> bool:
        pairs = zip(cells, self._titles, strict=False)
        return len(cells) > 1 and all(column_name(cell) == title for cell, title in pairs)

    def by_column(self, row: Row) -> dict[str, str]:
        """A row's cells by column name. Cells past the last column go under ""."""
        cells = dict(zip(self.header, chain(row.cells, [""] * len(self.header)), strict=False))
        cells[""] = self.separator.join(row.cells[len(self.header) :]).strip(self.separator + " ")
        return cells
