"""The `deck` reports."""

import textwrap

from trainer.decks.builtin import DECK_NAMES
from trainer.decks.category import Deck
from trainer.decks.drafts import Draft
from trainer.decks.linking import linked, new_category
from trainer.rules import cards
from trainer.ui.console import cell, heading, show
from trainer.ui.ink import counted

_ENOUGH_EXAMPLES = 5


def _size(deck: Deck) -> str:
    categories = counted(len(deck.categories), "category", "categories")
    return f"{categories}, {counted(deck.answer_count, 'answer')}"


def show_list(decks: list[Deck]) -> None:
    width = max(len(deck.name) for deck in decks)
    for deck in decks:
        kind = "" if deck.name in DECK_NAMES else "  (yours)"
        show((f"{deck.name:{width}}", "bold"), f"  {_size(deck)}", (kind, "dim"))


def show_deck(deck: Deck) -> None:
    show((deck.name, "bold"), f": {_size(deck)}")
    for category in sorted(deck.categories, key=lambda category: category.theme):
        examples = ", ".join(answer.name for answer in category.book.answers[:3])
        name, theme = cell(category.name, 30), cell(category.theme, 9)
        count = len(category.book.right)
        show(f"  {name} ", (f"{theme} {count:5}  ", "dim"), cell(examples, 29).rstrip())


def show_check(deck: Deck, drafts: list[Draft]) -> None:
    show((deck.name, "bold"), f": {_size(deck)}")
    links, rules, thin, own = [], [], [], []
    for draft in drafts:
        if category := linked(draft.name):
            same = category.name == draft.name
            links.append(draft.name if same else f"{draft.name} = {category.name}")
        elif rule := new_category(draft.name).rule:
            rules.append(f"{draft.name} ({rule})")
        elif len(draft.answers) < _ENOUGH_EXAMPLES:
            thin.append(f"{draft.name} ({len(draft.answers)})")
        else:
            own.append(f"{draft.name} ({len(draft.answers)})")
    groups = (
        (links, "Linked to built-in categories", "they share the book and your history"),
        (rules, "Decided by rule", ""),
        (own, "Judged by your examples and the model", ""),
        (thin, "Would gain from examples", f"the model guesses; {_ENOUGH_EXAMPLES} or more help"),
    )
    for names, title, aside in groups:
        if names:
            heading(title, aside)
            show(textwrap.indent("\n".join(names), "  "))
    if len(deck.categories) < cards.categories_among(cards.FEWEST_CARDS):
        show(f"\nA game fills this deck up to {cards.FEWEST_CARDS} cards from the built-in ones.")
