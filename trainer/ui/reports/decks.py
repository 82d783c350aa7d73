"""The `deck` reports."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from trainer.decks.builtin import DECK_NAMES
from trainer.decks.category import Category, Deck
from trainer.decks.drafts import Draft
from trainer.decks.nearest import nearest
from trainer.rules import cards
from trainer.ui.reports.console import Part, cell, heading, show
from trainer.ui.styled_text import WIDTH, counted

_WIDEST_NAME = 34
_ENOUGH_EXAMPLES = 5
_MOST_OFFERS = 300  # names to find near books for, since each takes milliseconds
_MOST_NOTES = 30


def _size(deck: Deck) -> str:
    categories = counted(len(deck.categories), "category", "categories")
    return f"{categories}, {counted(deck.answer_count, 'answer')}"


def _show_rows(rows: Sequence[tuple[str, str, str]]) -> None:
    """A name, a dim note and a remark on each line, in columns."""
    name_width = min(_WIDEST_NAME, max(cell_len(name) for name, _, _ in rows))
    note_width = max(cell_len(note) for _, note, _ in rows)
    room = WIDTH - name_width - note_width - 7
    parts: list[Part] = []
    for name, note, remark in rows:
        # A long name is never cut, since the commands take it.
        padded = name + " " * (name_width - cell_len(name))
        parts.append(f"  {padded if note or remark else name}")
        parts.append((f"  {set_cell_size(note, note_width)}" if note else "", "dim"))
        parts += [f"  {cell(remark, room)}".rstrip(), "\n"]
    show(*parts[:-1])


def _examples(category: Category) -> str:
    return ", ".join(answer.name for answer in category.book.answers[:_ENOUGH_EXAMPLES])


def show_list(decks: list[Deck]) -> None:
    """The built-in decks come first. One of the player's may have the same name."""
    width = max(cell_len(deck.name) for deck in decks)
    for place, deck in enumerate(decks):
        kind = "" if place < len(DECK_NAMES) else "  (yours)"
        show((set_cell_size(deck.name, width), "bold"), f"  {_size(deck)}", (kind, "dim"))


def show_deck(deck: Deck) -> None:
    show((deck.name, "bold"), f": {_size(deck)}")
    _show_rows(
        [
            (c.name, f"{cell(c.theme, 9)} {len(c.book.right):5}", _examples(c))
            for c in sorted(deck.categories, key=lambda category: category.theme)
        ]
    )


def _given(draft: Draft) -> str:
    return ", ".join([*(answer.name for answer in draft.answers), *(f"!{w}" for w in draft.wrong)])


def show_check(deck: Deck, read: Sequence[tuple[Draft, Category]], left_out: list[str]) -> None:
    """What became of each category in a deck file, and of whatever else the file held."""
    show((deck.name, "bold"), f": {_size(deck)}")
    links, rules, own, thin = (list[tuple[str, str, str]]() for _ in range(4))
    offers: list[tuple[str, list[str]]] = []
    for draft, category in read:
        count = len(category.book.right)
        row = (draft.name, f"{count:4}", _examples(category))
        if category.built_in or (category.includes and not category.rule):
            books = category.name if category.built_in else " and ".join(category.includes)
            same = f"= {books}" * (books != draft.name)
            added = f"+ {_given(draft)}" * bool(draft.answers or draft.wrong)
            links.append((draft.name, "", f"{same} {added}".strip()))
        elif category.is_decided_by_rule:
            rules.append((draft.name, "", _given(draft) or row[2]))
        else:
            is_enough = count >= _ENOUGH_EXAMPLES or category.book.complete
            (own if is_enough else thin).append((*row[:2], _given(draft) or row[2]))
            is_early = len(own) + len(thin) <= _MOST_OFFERS
            if is_early and not category.rule and (near := nearest(draft.name)):
                offers.append((draft.name, [each.name for each in near]))
    groups = (
        (links, "Linked to built-in books", "+ shows the answers that you add to a book"),
        (rules, "Decided by rule", "any word or number that fits"),
        (own, "Judged by their examples and the model", ""),
        (thin, "Would gain from examples", f"the model guesses; {_ENOUGH_EXAMPLES} or more help"),
    )
    for rows, title, aside in groups:
        if rows:
            heading(title, aside)
            _show_rows(rows)
    _show_offers(offers)
    _show_left_out(left_out)
    if len(deck.categories) < cards.categories_among(cards.FEWEST_CARDS):
        show(f"\nA game fills this deck up to {cards.FEWEST_CARDS} cards from the built-in ones.")


def _show_offers(offers: list[tuple[str, list[str]]]) -> None:
    if offers:
        heading("Close to a built-in book", "not linked unless you say so")
        rows = []
        for name, (first, *others) in offers:  # a line each, since a name cut short is no use
            rows += [(name, "", f"Did you mean {first}?"), *(("", "", f"Or {o}?") for o in others)]
        _show_rows(rows)
        name, (book, *_) = offers[0]
        show(f"  To use a book, name it in a list:  {name} = {book}")
        show("  In a table, name it in a column called Book.")


def _show_left_out(left_out: list[str]) -> None:
    if left_out:
        heading("Left out")
        for line in left_out[:_MOST_NOTES]:
            show(f"  {cell(line, 2 * WIDTH).rstrip()}")
        if len(left_out) > _MOST_NOTES:
            show(f"  and {len(left_out) - _MOST_NOTES:,} more")
