"""A category of the player's own, with whatever rule or books its name spells out."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, zip_longest

from trainer.decks import builtin, linking, spelling
from trainer.decks.category import Answer, Book, Category
from trainer.decks.named_rules import named_rule
from trainer.judge import pronunciation
from trainer.judge.numbers import some_numbers


def new_category(name: str, key: str = "") -> Category:
    key = key or linking.key_for(name)
    if (named := named_rule(name)) is None:
        books = linking.joined(name)
        return on_books(key, name, books) if books else Category(key, name)
    within = linking.linked(named.subject) if named.subject else None
    return Category(
        key,
        name,
        "Wordplay",
        rule=named.rule,
        includes=(within.name,) if within else (),
        read_book=lambda: Book(
            _examples(named.rule, within), complete=within is not None and within.book.complete
        ),
    )


def on_books(key: str, name: str, books: Sequence[Category]) -> Category:
    """A category that takes whatever these built-in ones take."""

    def read_book() -> Book:
        each = [category.book for category in books]
        in_turn = chain(*zip_longest(*(book.answers for book in each)))
        return Book(
            answers=tuple(dict.fromkeys(filter(None, in_turn))),
            wrong=each[0].wrong if len(each) == 1 else (),  # else it may be another's answer
            optional=frozenset().union(*(book.optional for book in each)),
            people=all(book.people for book in each),
            complete=all(book.complete for book in each),
        )

    first, names = books[0], tuple(category.name for category in books)
    rule = first.rule if len(books) == 1 else ""
    return replace(
        first,
        key=key,
        name=name,
        rule=rule,
        also=(),
        includes=names,
        built_in=False,
        read_book=read_book,
    )


def _examples(rule: str, within: Category | None) -> tuple[Answer, ...]:
    """For bots and hints. They come from the built-in books, which are known to be family-safe."""
    kind, _, detail = rule.partition(" ")
    if kind == "number":
        return tuple(Answer(str(number)) for number in some_numbers(detail))
    if kind in ("rhymes", "syllables"):
        known = filter(pronunciation.is_known, _plain_words())
        return tuple(Answer(word) for word in known if pronunciation.fits(rule, word))
    if kind == "word":
        return tuple(map(Answer, filter(re.compile(detail).search, _plain_words())))
    answers = within.book.answers if within else ()
    return tuple(Answer(a.name) for a in answers if re.search(detail, spelling.key(a.name)))


@cache
def _plain_words() -> list[str]:
    """The words in the wordplay books, commonest first."""
    ranked = sorted(
        (rank, answer.name)
        for category in builtin.categories().values()
        if category.is_decided_by_rule and not category.rule.startswith(("number", "palindrome"))
        for rank, answer in enumerate(category.book.answers)
    )
    return list(dict.fromkeys(word for _, word in ranked if re.fullmatch("[a-z]+", word)))
