"""Reading a player's deck file: telling a list from a table, and what is neither."""

import re
from collections import Counter
from itertools import islice
from pathlib import Path

from trainer import textfile
from trainer.decks import list_format, table_format
from trainer.decks.drafts import Draft, Drafts
from trainer.errors import InputError

MOST_MEGABYTES = 10
MOST_LINES = 200_000
_TABLE_SUFFIXES = (".csv", ".tsv")
_RULER = re.compile(r"([-=_*~.—])\1{2,}|```\w*|\|[-:| ]+")
_COMMENT = re.compile(r'"?(#(?![,;\t\d]| *\|)|//)|sep=.?$', re.IGNORECASE)
_OTHER_FORMATS = {
    "JSON": re.compile(r'\s*(\{\s*"|\[\s*[{"])'),
    "a web page or XML": re.compile(r"\s*<(!doctype|html|\?xml)", re.IGNORECASE),
}


def read_deck(path: Path) -> list[Draft]:
    text = textfile.read_text(path, MOST_MEGABYTES)
    return parse_deck(text, str(path), is_table=path.suffix.casefold() in _TABLE_SUFFIXES)


def parse_deck(text: str, name: str, *, is_table: bool = False) -> list[Draft]:
    for kind, start in _OTHER_FORMATS.items():
        if start.match(text):
            raise InputError(f"{name} is {kind}, not a deck. Save it as CSV or plain text first.")
    if text.count("\n") > MOST_LINES:
        raise InputError(f"{name} is over the limit of {MOST_LINES:,} lines. Split it up.")
    # Whatever is not a category is blanked, never removed, so that line numbers still hold.
    lines = _without_furniture(text.split("\n"))
    header, separator = table_format.find_header(lines)
    if header is not None:
        titles = header if separator else header + 1
        lines[:titles] = [""] * titles
    has_header = separator is not None
    if not has_header:
        lines = list_format.with_colons(list_format.without_counting(lines))
        separator = _find_separator(lines, is_table)
    drafts = Drafts(name)
    if separator:
        rows = list(textfile.split_rows("\n".join(lines), separator, name))
        table_format.read_table(rows, has_header, drafts)
    else:
        list_format.read_list(lines, drafts)
    if not (found := drafts.finished()):
        raise InputError(f"{name} has no categories. Put one on each line, such as: Fruit: apple")
    return found


def _without_furniture(lines: list[str]) -> list[str]:
    """Without comments, rulers and an underlined title."""
    bare = [line.strip() for line in lines]
    first = next((number for number, line in enumerate(bare) if line), 0)
    title, under, *_ = [*islice(filter(None, bare), 2), "", ""]
    is_underline = _RULER.fullmatch(under) and ("=" in under or under == "-" * len(title))
    if is_underline and not re.search("[:,\t]", title):
        bare[first] = ""
    return [
        line if text and not _RULER.fullmatch(text) and not _COMMENT.match(text) else ""
        for line, text in zip(lines, bare, strict=True)
    ]


def _find_separator(lines: list[str], is_table: bool) -> str | None:
    """What ends the category's name on most lines; None for a colon or nothing."""
    votes: Counter[str] = Counter()
    filled = [line for line in lines if line][:2000]
    for line in filled:
        bare = re.sub(r'"[^"]*"', "x", list_format.without_bullet(line))
        if first := re.search(r"[\t,;:|]", bare.strip(" ") if is_table else bare.strip()):
            votes[first[0]] += 1
    if not votes:
        return "," if is_table and any('"' in line for line in filled) else None
    separator, count = votes.most_common(1)[0]
    # In a text file, "Fruit, Tree, River" on the only line may as well be three categories.
    is_sure = is_table or separator == "\t" or count > max(1, len(filled) / 2)
    return separator if is_sure and separator != ":" else None
