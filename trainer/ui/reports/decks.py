"""The `deck` reports."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from trainer.decks.builtin import DECK_NAMES
from trainer.decks.category import Category, Deck
from trainer.decks.drafts import Draft
from trainer.decks.linking import key_for, misspelled
from trainer.rules import cards
from trainer.ui.reports.console import Part, cell, heading, show
from trainer.ui.styled_text import WIDTH, counted

_WIDEST_NAME = 34
_ENOUGH_EXAMPLES = 5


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
    width = max(cell_len(deck.name) for deck in decks)
    for deck in decks:
        kind = "" if deck.name in DECK_NAMES else "  (yours)"
        show((set_cell_size(deck.name, width), "bold"), f"  {_size(deck)}", (kind, "dim"))


def show_deck(deck: Deck) -> None:
    show((deck.name, "bold"), f": {_size(deck)}")
    _show_rows(
        [
            (c.name, f"{cell(c.theme, 9)} {len(c.book.right):5}", _examples(c))
            for c in sorted(deck.categories, key=lambda category: category.theme)
        ]
    )


def show_check(deck: Deck, drafts: list[Draft]) -> None:
    show((deck.name, "bold"), f": {_size(deck)}")
    categories = {category.key: category for category in deck.categories}
    links, rules, own, thin = [], [], [], []
    for draft in drafts:
        category = categories[key_for(draft.name)]
        count = len(category.book.right)
        row = (draft.name, f"{count:4}", _examples(category))
        if category.built_in:
            links.append((draft.name, "", f"= {category.name}" * (category.name != draft.name)))
        elif category.is_decided_by_rule:
            rules.append((draft.name, "", row[2]))
        elif count >= _ENOUGH_EXAMPLES or category.book.complete:
            own.append(row)
        elif not count and (near := misspelled(draft.name)):
            thin.append((*row[:2], f"Did you mean {near.name}?"))
        else:
            thin.append(row)
    groups = (
        (links, "Linked to built-in categories", "they share the book and your history"),
        (rules, "Decided by rule", "any word or number that fits"),
        (own, "Judged by their examples and the model", ""),
        (thin, "Would gain from examples", f"the model guesses; {_ENOUGH_EXAMPLES} or more help"),
    )
    for rows, title, aside in groups:
        if rows:
            heading(title, aside)
            _show_rows(rows)
    if len(deck.categories) < cards.categories_among(cards.FEWEST_CARDS):
        show(f"\nA game fills this deck up to {cards.FEWEST_CARDS} cards from the built-in ones.")
