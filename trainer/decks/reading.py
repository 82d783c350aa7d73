"""Reading a player's deck file: a list of `Name: answers` lines, or a table."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from trainer import textfile
from trainer.decks.drafts import Draft, Drafts, split_answers
from trainer.errors import InputError
from trainer.textfile import Row, plain

MOST_MEGABYTES = 10
_TABLE_SUFFIXES = (".csv", ".tsv")
_BULLET = re.compile(
    r"\s*(?:[-*+–—]\s+|[-*](?=[^\W\d])|[•·▪‣◦●○■]\s*|\(?\d+(?:[.)]\s+|[.)](?=\D)))"
)
_RULER = re.compile(r"\s*([-=_*~])\1{2,}\s*")
_COMMENT = re.compile(r'\s*"?(#(?![,;\t])|//)|\s*sep=.\s*$', re.IGNORECASE)
_NAME_COLUMN = re.compile(r"categor(y|ies)(_names?)?|names?|cards?|topics?|prompts?")
_ANSWER_COLUMN = re.compile(r"((right|correct|sample)_)?(answers?|examples?)_?\d*")
_WRONG_COLUMN = re.compile(r"(wrong|not|incorrect)(_answers?)?_?\d*")


def read_deck(path: Path) -> list[Draft]:
    text = textfile.read_text(path, MOST_MEGABYTES)
    return parse_deck(text, str(path), is_table=path.suffix.casefold() in _TABLE_SUFFIXES)


def parse_deck(text: str, name: str, *, is_table: bool = False) -> list[Draft]:
    lines = _without_furniture(text.split("\n"))
    start, separator = _find_header(lines)
    if start is not None:
        lines[:start] = [""] * start  # a title
    separator = separator or _find_separator(lines, is_table)
    drafts = Drafts(name)
    if separator:
        _read_table(list(_rows(lines, separator, name)), start is not None, drafts)
    else:
        _read_list(lines if start is None else [""] * (start + 1) + lines[start + 1 :], drafts)
    if not drafts.found:
        raise InputError(f"{name} has no categories. Put one on each line, such as: Fruit: apple")
    return list(drafts.found.values())


def _without_furniture(lines: list[str]) -> list[str]:
    """Comments, rulers and underlined titles are blanked, so that line numbers still hold."""
    for number, line in enumerate(lines):
        if _RULER.fullmatch(line):
            if number and not any(lines[: number - 1]) and "=" in line:
                lines[number - 1] = ""
            lines[number] = ""
        elif _COMMENT.match(line) or not line.strip():
            lines[number] = ""
    return lines


def _find_header(lines: list[str]) -> tuple[int | None, str | None]:
    """The header's place among the first lines, and the separator that it uses."""
    filled = [number for number, line in enumerate(lines[:200]) if line][:8]
    for number in filled:
        for separator in (*textfile.SEPARATORS, ":"):
            cells = list(filter(None, map(textfile.column_name, lines[number].split(separator))))
            named = [cell for cell in cells if _NAME_COLUMN.fullmatch(cell)]
            known = any(_ANSWER_COLUMN.fullmatch(cell) or cell == "theme" for cell in cells)
            # "Name" alone could be a category; "Category" could not.
            if named and (known or named[0].startswith("categor")):
                is_split = separator in lines[number] and separator != ":"
                return number, separator if is_split else None
    return None, None


def _find_separator(lines: list[str], is_table: bool) -> str | None:
    """What ends the category's name on most lines; None for a colon or nothing."""
    votes: Counter[str] = Counter()
    filled = [line for line in lines if line][:2000]
    for line in filled:
        bare = re.sub(r'"[^"]*"', "x", _BULLET.sub("", line, 1) if _BULLET.match(line) else line)
        if first := re.search(r"[\t,;:]", bare.strip(" ") if is_table else bare.strip()):
            votes[first[0]] += 1
    if not votes:
        return "," if is_table and any('"' in line for line in filled) else None
    separator, count = votes.most_common(1)[0]
    if separator == ":" or (not is_table and separator != "\t" and count * 2 <= len(filled)):
        return None
    return separator


def _rows(lines: list[str], separator: str, name: str) -> Iterator[Row]:
    for row in textfile.split_rows("\n".join(lines), separator, name):
        spans = sum(cell.count("\n") for cell in row.cells)
        if spans and "".join(lines[row.line - 1 : row.line + spans]).count('"') % 2:
            raise InputError(
                f"{name}, line {row.line}: a quotation mark is never closed. Close it."
            )
        yield row


def _read_list(lines: list[str], drafts: Drafts) -> None:
    theme, opened = "", 0
    for number, raw in enumerate(lines, 1):
        bullet = _BULLET.match(raw)
        if not (line := plain(raw[bullet.end() :] if bullet else raw)):
            continue
        if opened and bullet:
            raise drafts.error(
                opened,
                "a list follows this line, which could be its answers or more categories. "
                "Put answers on the category's own line, or take the line out",
            )
        opened = number if line.endswith(":") and not bullet else 0
        if re.fullmatch(r"\[[^\[\]/]+\]", line):
            theme = line[1:-1].strip()
        else:
            _read_line(number, line, theme, drafts)


def _read_line(number: int, line: str, theme: str, drafts: Drafts) -> None:
    if quoted := re.fullmatch(r'["“]([^"”]+)["”]\s*(:.*)?', line):
        name, answers = quoted[1], (quoted[2] or "")[1:]
    else:
        name, colon, answers = line.replace("：", ":").rstrip(",;").partition(":")
        if not colon and re.search("[,;]", name):
            raise drafts.error(
                number,
                "this could be one name, or a category and its answers. "
                "Put a colon after the category's name",
            )
    drafts.add(number, name, split_answers(answers), theme=theme)


def _read_table(rows: list[Row], has_header: bool, drafts: Drafts) -> None:
    header = [textfile.column_name(cell) for cell in rows[0].cells] if has_header and rows else []
    rows = [row for row in rows if list(map(textfile.column_name, row.cells[:2])) != header[:2]]
    name_at = next((i for i, cell in enumerate(header) if _NAME_COLUMN.fullmatch(cell)), None)
    name_at = _first_named_column(rows) if name_at is None else name_at
    roles = _roles(header, name_at)
    table = []
    for line, cells in rows:
        found: dict[str, list[str]] = {"name": [], "theme": [], "answers": [], "wrong": [], "": []}
        for column, cell in enumerate(cells):
            if cell.strip():
                found[roles[min(column, len(roles) - 1)]].append(cell)
        table.append((line, found))
    in_one_cell = all(len(found["answers"]) <= 1 for _, found in table)
    for line, found in table:
        name, answers = "".join(found["name"]), found["answers"]
        name = name[bullet.end() :] if (bullet := _BULLET.match(name)) else name
        if ":" in name and not answers and not header[1:]:
            name, _, listed = name.partition(":")  # a list that a spreadsheet has quoted
            answers = split_answers(listed)
        elif len(answers) == 1 and (in_one_cell or len(split_answers(answers[0])) > 2):
            answers = split_answers(answers[0])
        wrong = [text for cell in found["wrong"] for text in split_answers(cell)]
        drafts.add(line, name, answers, wrong, "".join(found["theme"]))


def _first_named_column(rows: list[Row]) -> int:
    """Past any empty or numbering columns on the left."""
    for column in range(3):
        cells = [row.cells[column].strip() for row in rows if column < len(row.cells)]
        if not all(re.fullmatch(r"\d*[.)]?", cell) for cell in cells):
            return column
    return 0


def _roles(header: list[str], name_at: int) -> list[str]:
    """What each column holds. The last role goes for all further columns too."""
    has_answers = any(map(_ANSWER_COLUMN.fullmatch, header))
    roles = []
    for column in range(max(len(header), name_at + 1) + 1):
        title = header[column] if column < len(header) else ""
        if column == name_at:
            roles.append("name")
        elif title == "theme":
            roles.append("theme")
        elif _WRONG_COLUMN.fullmatch(title):
            roles.append("wrong")
        elif not title and roles and roles[-1] in ("answers", "wrong"):
            roles.append(roles[-1])
        elif _ANSWER_COLUMN.fullmatch(title) or (column > name_at and not has_answers):
            roles.append("answers")
        else:
            roles.append("")  # notes, row numbers and the like
    return roles
