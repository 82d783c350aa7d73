"""Reading text and tables the way people and spreadsheets save them."""

import codecs
import csv
import io
import re
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from trainer.errors import InputError

SEPARATORS = "\t,;|"
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "an Office document or a zip file",
    b"\xd0\xcf\x11\xe0": "an old Office document",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text (RTF)",
    b"\x1f\x8b": "a compressed file",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"SQLite format": "a database",
}
_CONTROLS = re.compile(r"[\0-\x06\x0e-\x19\x1c-\x1f]")
_ESCAPES = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(\x07|\x1b\\))")


class Row(NamedTuple):
    line: int
    cells: list[str]


def sanitize(text: str) -> str:
    """`text` on one line, with nothing left that a terminal would act on."""
    if not text.isprintable():
        text = _ESCAPES.sub("", text)
        text = "".join(c if c.isprintable() else " " if c.isspace() else "" for c in text)
    return " ".join(unicodedata.normalize("NFC", text).split())


def read_text(path: Path, megabytes: int) -> str:
    """The text of a file, or of standard input for `-`, with `\\n` line ends."""
    most = megabytes * 1_000_000
    try:
        if str(path) == "-":
            raw = sys.stdin.buffer.read(most + 1)
        else:
            with path.open("rb") as file:
                raw = file.read(most + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except ValueError as error:  # a null character, which only a settings file can hold
        raise InputError(f"{path} cannot name a file. Check the path.") from error
    if len(raw) > most:
        raise InputError(f"{path} is over the limit of {megabytes} MB. Split it up.")
    return decode(raw, str(path))


def decode(raw: bytes, name: str) -> str:
    kind = next((kind for magic, kind in _NOT_TEXT.items() if raw.startswith(magic)), None)
    text = "" if kind else _guess_encoding(raw)
    # A stray control character is only a bad answer; many of them are not text at all.
    sample = text[:4000]
    if kind or len(_CONTROLS.findall(sample)) > max(3, len(sample) * 0.02):
        raise InputError(
            f"{name} is {kind or 'a binary file'}, not text. Save it as CSV or plain text first."
        )
    return re.sub(r"\r+\n|\r", "\n", text.replace("\ufeff", "").rstrip("\x1a"))


def _guess_encoding(raw: bytes) -> str:
    for bom, encoding in _BOMS:
        if raw.startswith(bom):
            return raw.decode(encoding, errors="replace")
    even, odd = raw[0:2000:2], raw[1:2000:2]
    for zeros, letters, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2 and letters.count(0) <= len(letters) / 20:
            return raw.decode(encoding, errors="replace")
    # Line by line, since a file edited in two programs can hold both encodings.
    return "".join(map(_utf8_or_windows, raw.splitlines(keepends=True)))


def _utf8_or_windows(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")


def split_rows(text: str, separator: str, name: str, *, quoted: bool = True) -> Iterator[Row]:
    """The rows that hold anything, each with the line on which it starts."""
    csv.field_size_limit(2**31 - 1)
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        skipinitialspace=True,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )
    line, lines = 1, text.split("\n")
    try:
        for cells in reader:
            runs_on = any("\n" in cell for cell in cells)
            if runs_on and "".join(lines[line - 1 : reader.line_num]).count('"') % 2:
                raise InputError(
                    f"{name}, line {line}: a quotation mark is never closed. Close it."
                )
            if any(cell.strip() for cell in cells):
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{name}, line {line}: {error}. Mend that row.") from error


def column_name(cell: str) -> str:
    return re.sub(r"[\s-]+", "_", sanitize(cell).strip('"').casefold())


def find_header(text: str, columns: Sequence[str], name: str) -> tuple[str, int]:
    """The separator and line number of the row that names `columns`; titles may stand above."""
    problem, lacking = f"{name} has no header row with the columns", list(columns)
    for number, line in enumerate(text.split("\n", 50)[:50], 1):
        for separator in SEPARATORS:
            titles = set(map(column_name, line.split(separator)))
            if not (missing := [column for column in columns if column not in titles]):
                return separator, number
            if len(missing) < min(len(columns) / 2, len(lacking)):
                problem, lacking = f"{name}, line {number}: the header lacks", missing
    raise InputError(f"{problem} {', '.join(lacking)}. Add what is missing.")


def read_table(
    text: str, columns: Sequence[str], name: str, *, quoted: bool = True
) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row below the header, by column name. Cells past the last column go under ""."""
    separator, start = find_header(text, columns, name)
    below = "\n" * (start - 1) + text.split("\n", start - 1)[-1]
    rows = split_rows(below, separator, name, quoted=quoted)
    header = [column_name(cell) for cell in next(rows).cells]
    if not set(columns) <= set(header):
        raise InputError(f"{name}, line {start}: the header has a stray quotation mark. Remove it.")
    for line, cells in rows:
        if column_name(cells[0]) == header[0] and list(map(column_name, cells)) == header:
            continue  # two files joined end to end
        row = dict.fromkeys(header, "") | dict(zip(header, cells, strict=False))
        row[""] = separator.join(cells[len(header) :]).strip(separator + " ")
        yield line, row
