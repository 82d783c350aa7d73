"""What the screen's process and the model's say to each other: one JSON object a line."""

from functools import lru_cache
from json import dumps, loads
from typing import Any

from trainer.decks import builtin
from trainer.decks.category import Answer, Book, Category
from trainer.judge.verdict import Verdict


@lru_cache(maxsize=32)
def pack_category(category: Category) -> str:
    """Its key if it is just as built in, else all of it."""
    if builtin.categories().get(category.key) is category:
        return category.key
    book = category.book
    head = (category.key, category.name, category.theme, category.hard, category.rule)
    lists = (book.answers, book.unsaid, book.wrong, sorted(book.optional))
    links = (category.also, category.includes, category.built_in)
    return dumps([head, links, lists, book.people, book.complete])


@lru_cache(maxsize=32)  # the same object each time, because the judge's caches go by identity
def unpack_category(packed: str) -> Category:
    if packed in builtin.categories():
        return builtin.categories()[packed]
    head, (also, includes, built_in), lists, people, complete = loads(packed)
    answers, unsaid = (
        tuple(Answer(name, tuple(rest)) for name, rest in each) for each in lists[:2]
    )
    book = Book(answers, unsaid, tuple(lists[2]), frozenset(lists[3]), people, complete)
    key, name, theme, hard, rule = head
    return Category(
        key, name, theme, hard, rule, tuple(also), tuple(includes), built_in, lambda: book
    )


def unpack_verdict(fields: dict[str, Any]) -> Verdict:
    verdict = Verdict(**fields)
    return verdict._replace(aliases=tuple(verdict.aliases), nearest=tuple(verdict.nearest))
