"""What the titles in a table's header mean."""

import re
from itertools import islice

from trainer.tables import SEPARATORS, cells_of, column_name

_CATEGORY = re.compile(r"categor(y|ies)(_names?)?")
_ROLES = {
    "name": re.compile(rf"{_CATEGORY.pattern}|(card_)?names?|(card|topic|prompt|question)s?"),
    "theme": re.compile(r"themes?"),
    "wrong": re.compile(r"(wrong|not|incorrect|near_miss(es)?)(_answers?)?_?\d*"),
    "aliases": re.compile(r"alias(es)?|synonyms?"),
    "answers": re.compile(r"([a-z]+_)?(answer|example)(s|_?\(s\))?_?#?\d*"),
    "ignored": re.compile(r"#|no\.?|id|number|deck|difficulty|source|(note|comment|remark)s?"),
}
_FLASHCARDS = (["front", "back"], ["term", "definition"], ["word", "definition"])
# These could as well be answers themselves, so they count only in a row known to be the header.
_LIKE_ANSWERS = re.compile(
    r"([a-z]+_)?((word|item|term|member|thing|value|response|option|solution)s?|entry|entries|list)"
    r"_?#?\d*|correct|accepted|right|first|second|third|fourth|fifth|[a-z]?\d*|.*(answer|example).*"
)
_NEVER_ANSWERS = re.compile(r"(symbol|shape|tag|description|hint)s?|timestamp|date|.*email.*")


def _role(title: str) -> str:
    return next((role for role, pattern in _ROLES.items() if pattern.fullmatch(title)), "")


def find_header(lines: list[str]) -> tuple[int | None, str | None]:
    """The header's place among the first lines, and the separator that it uses, if any."""
    filled = list(islice((number for number, line in enumerate(lines) if line), 8))
    for above, number in enumerate(filled):
        line = lines[number][:2000]
        for separator in filter(line.__contains__, SEPARATORS):
            if _is_header(_titles(line, separator)):
                return number, separator
        # Far down a list, a lone "Category" is a card, and what stands above it no title.
        titles = [column_name(part) for part in line.rstrip(": ").split(":")]
        if (above <= 1 or not lines[number - 1]) and all(map(_role, titles)) and _is_header(titles):
            return number, None
    for number in filled:
        for separator in SEPARATORS:
            if len(titles := _titles(lines[number], separator)) > 1:
                # A capital and then lower case is how a category and its answers are written.
                first, second, *_ = filter(column_name, cells_of(lines[number], separator))
                is_row = first.strip()[0].isupper() and second.strip()[0].islower()
                is_header = not is_row and (_is_form(titles) or _CATEGORY.fullmatch(titles[1]))
                return (number, separator) if is_header else (None, None)
    return None, None


def _titles(line: str, separator: str) -> list[str]:
    return [title for cell in cells_of(line, separator) if (title := column_name(cell))]


def _is_header(titles: list[str]) -> bool:
    found = list(map(_role, titles))
    if "name" in found and ("answers" in found or "theme" in found):
        return True
    if all(found[1:]) and not {"answers", "examples", "answer_1"}.isdisjoint(titles[1:]):
        return True  # whatever the first column is called
    # "Name" alone could be a category, and "category" after a name one of its answers.
    at = next((at for at, title in enumerate(titles) if _CATEGORY.fullmatch(title)), None)
    return (at is not None and all(found[:at])) or titles[:2] in _FLASHCARDS


def _is_form(titles: list[str]) -> bool:
    """Such as Timestamp,Your category,Some example answers."""
    others = [title for title in titles if "categor" not in title]
    asks = any(re.search("answer|example|^timestamp$", title) for title in titles[1:] + others)
    return asks and any("categor" in title for title in titles)


def name_column(header: list[str]) -> int | None:
    """The column whose title says that it holds the categories."""
    if (filled := list(filter(None, header)))[:2] in _FLASHCARDS:
        return header.index(filled[0])
    for pattern in (_CATEGORY, _ROLES["name"], re.compile(r"(?!.*(answer|example)).*categor.*")):
        for column, title in enumerate(header):
            if pattern.fullmatch(title):
                return column
    return None


def roles(header: list[str], name_at: int) -> list[str]:
    """What each column holds, or "unknown". The last role goes for all further columns too."""
    has_answers = "answers" in map(_role, header)
    is_flashcard = list(filter(None, header))[:2] in _FLASHCARDS
    found: list[str] = []
    for column in range(max(len(header), name_at + 1) + 1):
        title = header[column] if column < len(header) else ""
        role = _role(title)
        if column == name_at:
            role = "name"
        elif is_flashcard and not (role and role != "name"):
            role = "answers" if column == name_at + 1 else "ignored"
        elif not title and found and found[-1] in ("answers", "wrong", "unknown"):
            role = found[-1]
        elif role in ("", "name"):
            if has_answers or _NEVER_ANSWERS.fullmatch(title) or (not title and column < name_at):
                role = "ignored"
            else:
                is_clear = _LIKE_ANSWERS.fullmatch(title) or (role and column > name_at)
                role = "answers" if is_clear else "unknown"
        found.append(role)
    return found
