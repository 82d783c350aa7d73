"""Whether the lines below a heading are its answers, or categories in their own right."""

from collections.abc import Sequence

from trainer.decks import spelling
from trainer.decks.linking import linked

Group = tuple[str, list[str]]  # a heading, and the items below it
_ENOUGH = 20  # groups, and items of each, to judge by


def _pairs(groups: Sequence[Group]) -> list[tuple[str, str]]:
    return [(head, item) for head, items in groups[:_ENOUGH] for item in items[:_ENOUGH]]


def _is_in_book(head: str, item: str) -> bool:
    book = category.book.answers if (category := linked(head)) else ()
    return spelling.key(item) in (spelling.key(answer.name) for answer in book[:200])


def _read_like_answers(groups: Sequence[Group]) -> bool:
    """They are in lower case below a capital, or in the heading's built-in book."""
    pairs = _pairs(groups)
    fitting = (
        (head[:1].isupper() and item[:1].islower()) or _is_in_book(head, item)
        for head, item in pairs
    )
    return sum(fitting) > len(pairs) * 0.6


def _share_built_in(groups: Sequence[Group]) -> float:
    pairs = _pairs(groups)
    return sum(linked(item) is not None for _, item in pairs) / max(1, len(pairs))


def are_answers(groups: Sequence[Group]) -> bool:
    return _read_like_answers(groups) and _share_built_in(groups) < 0.75


def are_categories(groups: Sequence[Group]) -> bool:
    is_numbered = all(head[-1].isdigit() for head, _ in groups)  # Round 1, Round 2
    return not _read_like_answers(groups) and (is_numbered or _share_built_in(groups) >= 0.25)
