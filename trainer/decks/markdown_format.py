"""Markdown in a deck file: emphasis and links, and headings with their answers below them."""

import re
from functools import cache
from typing import TYPE_CHECKING

from trainer.decks import shapes
from trainer.decks.drafts import Drafts, split_answers
from trainer.decks.list_format import without_bullet

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_HEADING = re.compile(r" {0,3}(#{1,6})\s+(.*[^\s#:]#?)")
_BOLD = re.compile(r"(?<![\w*])\*\*\w[^*]*\*\*")
_RULER = re.compile(r"\s*(={3,}|-{3,})\s*")


def is_markdown(lines: list[str]) -> bool:
    """For a file whose name does not say. A single # starts a comment in any list."""
    return any(line.startswith("## ") or _BOLD.search(line) for line in lines[:200])


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable("strikethrough")


def _plain(line: str) -> str:
    text = without_bullet(line) if not _BOLD.match(line.lstrip()) else line
    if not re.search(r"[*_`\\]|\]\(|~~", text) or re.fullmatch(r"\s*([*_]+|```\w*)\s*", text):
        return line
    if re.fullmatch(r"\s*\*[^*]+\*.*", line):
        text = line  # that star begins emphasis, and is no bullet
    escaped = re.sub(r"(?<=\w)\*(?=\w)", r"\\*", text)  # M*A*S*H has no emphasis
    tokens = _parser().parseInline(escaped)[0].children or []
    words = "".join(token.content for token in tokens if token.type != "image")
    return line.removesuffix(text) + words


def as_plain_lines(lines: list[str]) -> list[str]:
    """Without emphasis, links and front matter, and with every heading written with a #."""
    lines = list(map(_plain, lines))
    if lines[0] == "---" and "---" in lines[1:]:
        end = lines.index("---", 1)
        if all(re.match(r"[a-z_]+:|\s+\S", line) for line in lines[1:end]):
            lines[:end] = [""] * end
    for at in range(len(lines) - 2):
        below = lines[at + 2] or "".join(lines[at + 3 : at + 4])
        is_underlined = lines[at][:1].isalnum() and _RULER.fullmatch(lines[at + 1])
        is_apart = at == 0 or not lines[at - 1].strip()
        if is_underlined and is_apart and ":" not in lines[at] and without_bullet(below) != below:
            lines[at : at + 2] = [f"## {lines[at]}", ""]
    return lines


def read_headings(lines: list[str], drafts: Drafts, *, is_named_md: bool) -> bool:
    """Read each heading as a category with its answers below it. False if they are titles."""
    sections: list[tuple[int, int, str, list[str]]] = []
    for number, line in enumerate(lines, 1):
        if heading := _HEADING.match(line):
            sections.append((number, len(heading[1]), heading[2], []))
        elif (item := without_bullet(line).strip()) and not _RULER.fullmatch(item):
            # In a text file, a line that starts with # may be only a comment.
            is_plain = item == line.strip() and not is_named_md
            if not sections or is_plain or item.startswith("|"):
                return False
            sections[-1][3].append(item)
    # A heading with smaller ones below it is a title or a theme.
    depths = [depth for _, depth, _, _ in sections[1:]] + [0]
    cards = [each for each, below in zip(sections, depths, strict=False) if each[1] >= below]
    groups = [(name, split_answers("\n".join(items))) for _, _, name, items in cards if items]
    items = [item for _, _, _, items in cards for item in items]
    is_title = len(groups) == 1 and cards[0][1] == 1
    if not groups or sum(":" in item for item in items) * 4 >= len(items):
        return False
    if not shapes.are_answers(groups) or is_title:
        if len(groups) == 1 or shapes.are_categories(groups) or not is_named_md:
            return False
        raise drafts.error(
            cards[0][0],
            "the list below this heading could be its answers or more categories. "
            "Put answers on the category's own line, after a colon, or take the headings out",
        )
    is_card = {number for number, *_ in cards}
    for number, _, name, items in sections:
        if number in is_card:
            answers = split_answers(drafts.without_notes(number, "\n".join(items)))
            drafts.add(number, without_bullet(name), answers)
        elif items:
            drafts.note(number, f'the text below the title "{name}"')
    return True
