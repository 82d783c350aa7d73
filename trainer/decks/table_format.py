"""A deck as a table: a category a row, with or without a header."""

import re
from collections import defaultdict

from trainer.decks import builtin, columns, shapes, spelling
from trainer.decks.drafts import Drafts, is_like_a_book, split_answers
from trainer.decks.list_format import without_bullet
from trainer.tables import Row, column_name


def read_table(rows: list[Row], has_header: bool, drafts: Drafts) -> None:
    header = list(map(column_name, rows[0].cells)) if has_header and rows else []
    if header:  # also where it comes again, in two files joined end to end
        titles = rows[0]
        rows = [row for row in rows if list(map(column_name, row.cells[:2])) != header[:2]]
        roles = _roles(titles, rows, drafts)
    elif rows and _runs_across(rows):
        raise drafts.error(
            rows[0].line,
            "the categories seem to run across this row. Give each a row of its own, "
            "or put the header Category,Answers above",
        )
    else:
        roles = columns.roles([], _first_column_of_text(rows))
    in_one_cell = all(len(_by_role(row, roles)["answers"]) <= 1 for row in rows)
    above = ""
    for row in rows:
        line, found = row.line, _by_role(row, roles)
        name, answers = without_bullet("".join(found["name"])), found["answers"]
        if not header and answers and name.count("(") > name.count(")"):
            raise drafts.error(line, "a comma splits the name. Put its answers after a colon")
        answers = [drafts.without_notes(line, cell) for cell in _with_brackets_whole(answers)]
        book = "".join(found["book"])
        if ":" in name and not answers and not header[1:]:
            name, _, listed = name.partition(":")  # a list that a spreadsheet has quoted
            answers = split_answers(drafts.without_notes(line, listed))
        elif len(answers) == 1 and (in_one_cell or len(split_answers(answers[0])) > 2):
            answers = split_answers(answers[0])
        if not name and len(answers) <= 1:
            name = above  # a spreadsheet saves a merged cell in its first row only
        aliases, wrong = (
            split_answers(drafts.without_notes(line, "\n".join(found[role])))
            for role in ("aliases", "wrong")
        )
        # Beside several answers it is not known whose an alias is, but it is right all the same.
        answers = ["|".join(answers + aliases)] if len(answers) == 1 else answers + aliases
        drafts.add(line, name, answers, wrong, "".join(found["theme"]), book)
        above = name


def _by_role(row: Row, roles: list[str]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for column, cell in enumerate(row.cells):
        if cell.strip():
            found[roles[min(column, len(roles) - 1)]].append(cell)
    return found


def _with_brackets_whole(cells: list[str]) -> list[str]:
    """The cells, with any note that a comma has split in two joined again."""
    joined: list[str] = []
    for cell in cells:
        if joined and re.search(r" \(\w[^()]*$", joined[-1]) and re.match(r"[^()]*\)", cell):
            joined[-1] += f", {cell}"
        else:
            joined.append(cell)
    return joined


def _column(rows: list[Row], at: int) -> list[str]:
    return [cell for row in rows if at < len(row.cells) and (cell := row.cells[at].strip())]


def _runs_across(rows: list[Row]) -> bool:
    first = {cell.strip(): at for at, cell in enumerate(rows[0].cells[:100]) if cell.strip()}
    known = sum(name[0].isupper() and spelling.slug(name) in builtin.categories() for name in first)
    if known >= 3 and known > len(first) * 0.6:
        return True
    lists = [(name, _column(rows[1:20], at)) for name, at in first.items()]
    return len(lists) > 1 and all(shapes.are_answers([each]) for each in lists[:2])


def _first_column_of_text(rows: list[Row]) -> int:
    """The first that is not empty or numbering."""
    for at in range(3):
        if not all(re.fullmatch(r"\d*[.)]?", cell) for cell in _column(rows, at)):
            return at
    return 0


def _roles(titles: Row, rows: list[Row], drafts: Drafts) -> list[str]:
    """What each column holds. Where its title does not say, its cells may."""
    header = list(map(column_name, titles.cells))
    name_at = columns.name_column(header)
    name_at = _first_column_of_text(rows) if name_at is None else name_at
    roles, names = columns.roles(header, name_at), _column(rows, name_at)
    has_answers = "answers" in roles[: len(header)]
    is_a_column_each = sum(roles[at] == "unknown" for at, title in enumerate(header) if title) > 1
    for at, title in enumerate(header):
        cells, shown = _column(rows, at), titles.cells[at].strip()
        if title == "book" and at != name_at and not has_answers:
            roles[at] = "answers"  # as in a table of authors and their books
        if title == "book" and sum(map(is_like_a_book, cells[:50])) * 2 >= len(cells[:50]):
            roles[at] = "book"
        elif roles[at] == "unknown" and any(re.search(r"[^\W\d]", cell) for cell in cells):
            if at < name_at:
                raise drafts.error(
                    titles.line,
                    f'the column "{shown}" could hold categories or answers. '
                    "Call the columns Category and Answers",
                )
            is_a_row_each = len(set(names)) * 1.5 <= len(cells)
            is_several = is_a_column_each or is_a_row_each
            if not has_answers and (is_several or any(split_answers(c)[1:] for c in cells)):
                roles[at] = "answers"
        if roles[at] in ("unknown", "ignored") and cells and shown:
            drafts.note(titles.line, f'the column "{shown}". If it holds answers, call it Answers')
    for at in range(1, len(roles)):
        if roles[at] == "unknown" and not "".join(header[at : at + 1]):
            roles[at] = roles[at - 1]  # cells that run on past their title
    return roles
