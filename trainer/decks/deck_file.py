"""Reading a player's deck file: telling a list from a table, and what is neither."""

import re
from collections import Counter
from itertools import islice
from pathlib import Path

from trainer import tables, textfile
from trainer.decks import anki_format, columns, list_format, markdown_format, table_format
from trainer.decks.drafts import Draft, Drafts
from trainer.errors import InputError

MOST_MEGABYTES = 10
MOST_LINES = 200_000
_TABLE_SUFFIXES = (".csv", ".tsv")
_MARKDOWN_SUFFIXES = (".md", ".markdown")
_RULER = re.compile(r"([-=_*~.—])\1{2,}|```\w*|\|[-:| ]+")
_COMMENT = re.compile(r'"?(#(?![,;\t\d]| *\|)|//)|sep=.?$', re.IGNORECASE)
_OTHER_FORMATS = {
    "rich text (RTF)": re.compile(r"\{\\rtf"),
    "JSON": re.compile(r'\s*(\{\s*"|\[\s*[{"])'),
    "a web page or XML": re.compile(r"\s*<(!doctype|html|\?xml)", re.IGNORECASE),
}


def read_deck(path: Path, left_out: list[str] | None = None) -> list[Draft]:
    """The file's categories. What it holds besides is added to `left_out`, a line for each."""
    text = textfile.read_text(path, MOST_MEGABYTES)
    return parse_deck(text, str(path), path.suffix.casefold(), left_out)


def parse_deck(
    text: str, name: str, suffix: str = "", left_out: list[str] | None = None
) -> list[Draft]:
    for kind, start in _OTHER_FORMATS.items():
        if start.match(text):
            raise InputError(f"{name} is {kind}, not a deck. Save it as CSV or plain text first.")
    if text.count("\n") > MOST_LINES:
        raise InputError(f"{name} is over the limit of {MOST_LINES:,} lines. Split it up.")
    # Whatever is not a category is blanked, never removed, so that line numbers still hold.
    lines, drafts = text.split("\n"), Drafts(name, left_out)
    is_table, is_markdown = suffix in _TABLE_SUFFIXES, suffix in _MARKDOWN_SUFFIXES
    if anki_format.is_export(lines):
        anki_format.read_export(lines, drafts)
    elif is_markdown or (not is_table and markdown_format.is_markdown(lines)):
        lines = markdown_format.as_plain_lines(lines)
        if not markdown_format.read_headings(lines, drafts, is_named_md=is_markdown):
            _read_list_or_table(lines, drafts, is_table)
    else:
        _read_list_or_table(lines, drafts, is_table)
    if not (found := drafts.finished()):
        raise InputError(f"{name} has no categories. Put one on each line, such as: Fruit: apple")
    return found


def _read_list_or_table(lines: list[str], drafts: Drafts, is_table: bool) -> None:
    lines = _without_comments(lines)
    header, separator = columns.find_header(lines)
    if header is not None:
        for number, title in enumerate(lines[:header], 1):
            if title.strip(tables.SEPARATORS + " "):
                drafts.note(number, f'the title "{title.strip(tables.SEPARATORS)}"')
        titles = header if separator else header + 1
        lines[:titles] = [""] * titles
    has_header = separator is not None
    if not has_header:
        lines = list_format.with_colons(list_format.without_counting(lines))
        separator = _find_separator(lines, is_table)
    if not separator:
        list_format.read_list(lines, drafts)
        return
    if not has_header:
        _refuse_lines_that_are_no_rows(lines, drafts)
    rows = list(tables.split_rows(lines, separator, drafts.file))
    table_format.read_table(anki_format.without_html(rows), has_header, drafts)


def _refuse_lines_that_are_no_rows(lines: list[str], drafts: Drafts) -> None:
    filled = [line.strip() for line in lines if line]
    first = next(number for number, line in enumerate(lines, 1) if line)
    if len(filled) == 1 and re.search(r"\t[^\t]*;[^\t;]+\t", filled[0]):
        raise drafts.error(first, "semicolons seem to end the rows. Give each category a line")
    is_open = [bool(re.search(r", [^,]+,$", line)) for line in filled]
    if len(filled) > 1 and all(is_open[:-1]) and not filled[-1].endswith(","):
        raise drafts.error(
            first, "this seems to be one long list of names. Give each category a line"
        )


def _without_comments(lines: list[str]) -> list[str]:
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
