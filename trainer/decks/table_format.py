"""A deck as a table: a category a row, with or without a header."""

import re
from collections import defaultdict
from itertools import islice

from trainer import textfile
from trainer.decks import builtin, spelling
from trainer.decks.drafts import Drafts, split_answers
from trainer.decks.list_format import without_bullet
from trainer.textfile import Row, column_name

_CATEGORY = re.compile(r"categor(y|ies)(_names?)?")
_ROLES = {
    "name": re.compile(rf"{_CATEGORY.pattern}|(card_)?names?|(card|topic|prompt|question)s?"),
    "theme": re.compile(r"themes?"),
    "wrong": re.compile(r"(wrong|not|incorrect|near_miss(es)?)(_answers?)?_?\d*"),
    "aliases": re.compile(r"alias(es)?|synonyms?"),
    "answers": re.compile(r"([a-z]+_)?(answer|example)(s|_?\(s\))?_?#?\d*"),
    "ignored": re.compile(r"#|no\.?|id|number|deck|difficulty|source|(note|comment|remark)s?"),
}


def _role(title: str) -> str | None:
    return next((role for role, pattern in _ROLES.items() if pattern.fullmatch(title)), None)


def find_header(lines: list[str]) -> tuple[int | None, str | None]:
    """The header's place among the first lines, and the separator that it uses, if any."""
    filled = islice((number for number, line in enumerate(lines) if line), 8)
    for above, number in enumerate(filled):
        line = lines[number][:2000]
        for separator in filter(line.__contains__, textfile.SEPARATORS):
            if _is_header(
                [title for cell in line.split(separator) if (title := column_name(cell))]
            ):
                return number, separator
        # Far down a list, a lone "Category" is a card, and what stands above it no title.
        titles = [column_name(part) for part in line.rstrip(": ").split(":")]
        if (above <= 1 or not lines[number - 1]) and all(map(_role, titles)) and _is_header(titles):
            return number, None
    return None, None


def _is_header(titles: list[str]) -> bool:
    roles = list(map(_role, titles))
    if "name" in roles and ("answers" in roles or "theme" in roles):
        return True
    if all(roles[1:]) and not {"answers", "examples", "answer_1"}.isdisjoint(titles[1:]):
        return True  # whatever the first column is called
    # "Name" alone could be a category, and "category" after a name one of its answers.
    at = next((at for at, title in enumerate(titles) if _CATEGORY.fullmatch(title)), None)
    return at is not None and all(roles[:at])


def read_table(rows: list[Row], has_header: bool, drafts: Drafts) -> None:
    header = list(map(column_name, rows[0].cells)) if has_header and rows else []
    if header:  # also where it comes again, in two files joined end to end
        rows = [row for row in rows if list(map(column_name, row.cells[:2])) != header[:2]]
    elif rows and _lists_categories(rows[0].cells):
        raise drafts.error(
            rows[0].line,
            "the categories seem to run across this row. Give each a row of its own, "
            "or put the header Category,Answers above",
        )
    roles = _roles(header, _name_column(header, rows))
    in_one_cell = all(len(_by_role(row, roles)["answers"]) <= 1 for row in rows)
    for row in rows:
        line, found = row.line, _by_role(row, roles)
        name, answers = without_bullet("".join(found["name"])), found["answers"]
        if not header and answers and name.count("(") > name.count(")"):
            raise drafts.error(line, "a comma splits the name. Put its answers after a colon")
        if ":" in name and not answers and not header[1:]:
            name, _, listed = name.partition(":")  # a list that a spreadsheet has quoted
            answers = split_answers(listed)
        elif len(answers) == 1 and (in_one_cell or len(split_answers(answers[0])) > 2):
            answers = split_answers(answers[0])
        aliases, wrong = (split_answers("\n".join(found[role])) for role in ("aliases", "wrong"))
        # Beside several answers it is not known whose an alias is, but it is right all the same.
        answers = ["|".join(answers + aliases)] if len(answers) == 1 else answers + aliases
        drafts.add(line, name, answers, wrong, "".join(found["theme"]))


def _by_role(row: Row, roles: list[str]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for column, cell in enumerate(row.cells):
        if cell.strip():
            found[roles[min(column, len(roles) - 1)]].append(cell)
    return found


def _lists_categories(cells: list[str]) -> bool:
    names = [cell.strip() for cell in cells[:100] if cell.strip()]
    known = sum(name[0].isupper() and spelling.slug(name) in builtin.categories() for name in names)
    return known >= 3 and known > len(names) * 0.6


def _name_column(header: list[str], rows: list[Row]) -> int:
    for pattern in (_CATEGORY, _ROLES["name"]):
        for column, title in enumerate(header):
            if pattern.fullmatch(title):
                return column
    for column in range(3):  # past any empty or numbering columns on the left
        cells = (row.cells[column].strip() for row in rows if column < len(row.cells))
        if not all(re.fullmatch(r"\d*[.)]?", cell) for cell in cells):
            return column
    return 0


def _roles(header: list[str], name_at: int) -> list[str]:
    """What each column holds. The last role goes for all further columns too."""
    has_answers = "answers" in map(_role, header)
    roles: list[str] = []
    for column in range(max(len(header), name_at + 1) + 1):
        title = header[column] if column < len(header) else ""
        role = _role(title)
        if column == name_at:
            roles.append("name")
        elif role and role != "name":
            roles.append(role)
        elif not title and roles and roles[-1] in ("answers", "wrong"):
            roles.append(roles[-1])
        else:
            roles.append("answers" if column > name_at and not has_answers else "ignored")
    return roles
