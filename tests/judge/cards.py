"""Categories for the judge's tests."""

from trainer.decks import builtin, spelling
from trainer.decks.category import Book, Category


def card(name):
    return builtin.categories()[spelling.slug(name)]


def own(name, *answers, rule="", optional=(), **fields):
    """A category that is not built in. Answers are written as in a book: `name | alias`."""
    book = Book(tuple(map(builtin.read_answer, answers)), optional=frozenset(optional), **fields)
    return Category(f"own-{spelling.slug(name)}", name, rule=rule, read_book=lambda: book)
