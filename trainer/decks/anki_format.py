"""A deck as Anki exports it: lines such as `#separator:tab`, then a table that may hold HTML."""

import re
from html.parser import HTMLParser
from itertools import takewhile

from trainer.decks import table_format
from trainer.decks.drafts import Drafts
from trainer.tables import Row, split_rows

_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_START = re.compile(r"#(separator:|html:(true|false)|\w+ column:\d)", re.IGNORECASE)
# A tag alone may be an answer, as in a category of HTML tags.
_SURELY_HTML = re.compile(r"<(\w+)[^<>]*>[^<>,]+</\1>|\w ?<br ?/?> ?\w|\w&nbsp;| &amp; ")


class _PlainText(HTMLParser):
    """Collects the text of some HTML, with a line for each block."""

    text = ""

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        self.text += "\n" * (tag in ("br", "div", "p", "li", "td"))

    def handle_data(self, data: str) -> None:
        self.text += "" if self.cdata_elem else data


def _plain(cell: str) -> str:
    parser = _PlainText()
    parser.feed(cell.replace("<![", "&lt;!["))  # which the parser refuses unless it knows the rest
    parser.close()
    return parser.text.strip()


def without_html(rows: list[Row], is_html: bool = False) -> list[Row]:
    """The rows as plain text. Older exports do not say whether they hold HTML."""
    if not is_html and not any(_SURELY_HTML.search(cell) for row in rows for cell in row.cells):
        return rows
    return [Row(row.line, list(map(_plain, row.cells))) for row in rows]


def is_export(lines: list[str]) -> bool:
    return any(map(_START.match, _header(lines)))


def _header(lines: list[str]) -> list[str]:
    return list(takewhile(lambda line: line.lstrip().startswith("#") or not line.strip(), lines))


def read_export(lines: list[str], drafts: Drafts) -> None:
    header = _header(lines)
    pairs = (line.strip("# ").casefold().partition(":") for line in header)
    settings = {key.strip(): value.strip() or value for key, _, value in pairs}
    separator = settings.get("separator", "tab")
    separator = _SEPARATORS.get(separator, separator)
    if separator not in _SEPARATORS.values():
        raise drafts.error(1, f"the separator is unknown. Use one of {', '.join(_SEPARATORS)}")
    # The note's type, deck, tags and id have columns of their own.
    others = {value for key, value in settings.items() if key.endswith(" column")}
    body = (f"{line}\n" for line in lines[len(header) :])
    rows = [
        Row(row.line, [cell for at, cell in enumerate(row.cells, 1) if str(at) not in others])
        for row in split_rows(body, separator, drafts.file, len(header) + 1)
    ]
    table_format.read_table(without_html(rows, settings.get("html") == "true"), False, drafts)
