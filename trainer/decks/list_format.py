"""A deck as a list: `Name` or `Name: answer, answer` on each line."""

import re
from itertools import pairwise
from typing import NamedTuple

from trainer.decks import linking, shapes
from trainer.decks.drafts import Drafts, split_answers
from trainer.textfile import sanitize

_BULLET = re.compile(
    r"\s*(?:[-*+–—]\s+(?:\[[ xX]\]\s+)?|[-*](?=[^\W\d])|[•·▪‣◦●○■☐✓➢→\uf0b7]\s*"
    r"|\(?\d+(?:[.)]\s+|[.)](?=\D))|(?:\(?[a-zA-Z]\)|[a-z]\.)\s+)"
)
_COUNTING = re.compile(r"\s*#?(\d{1,5})(?: *: *| +[-–—] +| +)(?=[^\s,;|])")
_DASH = re.compile(r"([^:,;\t]+?) [-–—=] ")
_BOOK = re.compile(r'(["“][^"”]+["”]|[^:"“]+?) = ([^:=]+)(:.*)?')
_THEME = re.compile(r"\[([^\[\]/]+)\]")
_NESTED = (
    "a list follows this line, which could be its answers or more categories. "
    "Put answers on the category's own line, or take the line out"
)


class _Line(NamedTuple):
    """A line that holds something, without its bullet."""

    number: int
    text: str
    indent: int
    bullet: str  # its kind, so the same for "1." and "2."


def without_bullet(line: str) -> str:
    return line[bullet.end() :] if (bullet := _BULLET.match(line)) else line


def without_counting(lines: list[str]) -> list[str]:
    """Without numbers that count the lines from 1. The 5 of "5 Letter Word" does not."""
    counted = {at: match for at, line in enumerate(lines) if (match := _COUNTING.match(line))}
    numbers = [int(match[1]) for match in counted.values()]
    if numbers[:2] != [1, 2] or len(numbers) * 2 <= sum(map(bool, lines)):
        return lines
    return [line[counted[at].end() :] if at in counted else line for at, line in enumerate(lines)]


def with_colons(lines: list[str]) -> list[str]:
    """`Fruit - apple, pear` as `Fruit: apple, pear`, if every list of answers is set off so."""
    listing = [without_bullet(line) for line in lines if "," in line]
    if not listing or not all(_DASH.match(line) and ", " in line for line in listing):
        return lines
    if all(re.match(r"[^,:]+ = [^,:]+:", line) for line in listing):
        return lines  # Pooches = Dog Breed: pug, poodle
    return [
        f"{match[1]}: {line[match.end() :]}" if (match := _DASH.match(line)) else line
        for line in map(without_bullet, lines)
    ]


def read_list(raw_lines: list[str], drafts: Drafts) -> None:
    lines = [line for at, raw in enumerate(raw_lines, 1) if raw and (line := _line(at, raw)).text]
    if _has_title(lines):
        drafts.note(lines[0].number, f'the title "{lines.pop(0).text}"')
    if head := _head_of_a_list([line for line in lines if not _THEME.fullmatch(line.text)]):
        raise drafts.error(head.number, _NESTED)
    theme, name, above = "", "", _Line(0, "", 0, "")
    for line in lines:
        if heading := _THEME.fullmatch(line.text):
            theme = heading[1]
        elif _runs_on(above, line):
            drafts.add(
                line.number, name, split_answers(drafts.without_notes(line.number, line.text))
            )
            continue
        else:
            text, book = line.text, ""
            with_book = _BOOK.fullmatch(text)
            if with_book and (with_book[2][0].isalpha() or linking.linked(with_book[2])):
                text, book = with_book[1] + (with_book[3] or ""), with_book[2].rstrip(",;")
            name, listed = _name_and_answers(line._replace(text=text), drafts)
            answers = split_answers(drafts.without_notes(line.number, listed))
            drafts.add(line.number, name, answers, theme=theme, book=book)
        above = line


def _line(number: int, raw: str) -> _Line:
    bare = without_bullet(raw)
    bullet = re.sub(r"\w+", "0", raw[: len(raw) - len(bare)].strip())
    text = bare.strip().replace("：", ":")
    if ":" not in text:  # a row pasted in from a spreadsheet
        text = text.replace("\t", ":", 1).replace("\t", ",")
    wide = raw.expandtabs(4)
    return _Line(number, sanitize(text), len(wide) - len(wide.lstrip()), bullet)


def _has_title(lines: list[_Line]) -> bool:
    """Whether the first line is one such as "Our cards:", set apart from the names below it."""
    if len(lines) < 2 or not lines[0].text.endswith(":") or lines[0].bullet:
        return False
    first, *below = lines
    is_apart = below[0].number > first.number + 1 and not linking.linked(first.text[:-1])
    if not is_apart or any(":" in line.text for line in below):
        return False
    return not shapes.are_answers([(first.text[:-1], [line.text for line in below])])


def _blocks(lines: list[_Line]) -> list[shapes.Group]:
    """The runs of lines between blank ones, each as its first line and the others."""
    blocks: list[shapes.Group] = []
    for above, line in pairwise([_Line(-1, "", 0, ""), *lines]):
        if line.number > above.number + 1:
            blocks.append((line.text, []))
        else:
            blocks[-1][1].append(line.text)
    return blocks


def _head_of_a_list(lines: list[_Line]) -> _Line | None:
    """The first line that has a list of its own on the lines below it."""
    has_answers = any(line.text.partition(":")[2] for line in lines)
    for head, below in pairwise(lines):
        is_item = ":" not in below.text and (not has_answers or below.text[0].islower())
        if head.text.endswith(":") and not head.bullet and (below.bullet or is_item):
            return head
    blocks = [] if has_answers else [block for block in _blocks(lines) if block[1]]
    if len(blocks) > 1 and shapes.are_answers(blocks):
        return next(line for line in lines if line.text == blocks[0][0])
    levels = [(line.indent, line.bullet) for line in lines]
    if has_answers or len(set(levels)) != 2:
        return None
    # An outline, as against stray spaces: several heads, each with items, and mostly items.
    heads = [at for at, level in enumerate(levels) if level == levels[0]]
    spans = [after - at for at, after in pairwise([*heads, len(lines)])]
    return lines[0] if len(heads) > 1 and min(spans) > 1 and max(spans) > 2 else None


def _runs_on(above: _Line, line: _Line) -> bool:
    """Whether `line` holds more of the answers that `above` began."""
    is_open = ":" in above.text and above.text.endswith(",")
    return is_open and line.indent > above.indent and ":" not in line.text


def _name_and_answers(line: _Line, drafts: Drafts) -> tuple[str, str]:
    if quoted := re.fullmatch(r'["“]([^"”]+)["”]\s*(?::(.*)|[,;])?', line.text):
        return quoted[1], quoted[2] or ""
    name, colon, answers = line.text.rstrip(",;").partition(":")
    if not colon and re.search("[,;]", name):
        raise drafts.error(
            line.number,
            "this could be one name, several, or a category and its answers. "
            "Give each category a line, with a colon after its name",
        )
    return name, answers
