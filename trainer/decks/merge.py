"""Putting the player's answers into books, and several decks into one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from trainer.decks import builtin
from trainer.decks.category import Answer, Book, Category, Deck
from trainer.decks.spelling import answer_key


def with_answers(
    category: Category, answers: Sequence[Answer], wrong: Sequence[str] = ()
) -> Category:
    """The category with more in its book. Where the two disagree, the player is right."""
    if not answers and not wrong:
        return category

    def read_book() -> Book:
        book = category.book
        refused = set(map(answer_key, wrong))
        said, unsaid = (
            tuple(answer for answer in part if answer_key(answer.name) not in refused)
            for part in (book.answers, book.unsaid)
        )
        listed = {answer_key(text) for answer in said + unsaid for text in answer.spellings}
        new = [a for a in answers if not listed.issuperset(map(answer_key, a.spellings))]
        added = {answer_key(text) for answer in new for text in answer.spellings}
        still_wrong = [text for text in book.wrong if answer_key(text) not in added]
        all_wrong = tuple(dict.fromkeys([*still_wrong, *wrong]))
        return replace(book, answers=(*said, *new), unsaid=unsaid, wrong=all_wrong)

    return replace(category, read_book=read_book)


def _players_part(category: Category) -> tuple[list[Answer], list[str]]:
    """The right and wrong answers that are not built in, which must not undo another deck's."""
    base = builtin.categories().get(category.key)
    known = {*base.book.answers, *base.book.wrong} if base else set()
    book = category.book
    return [a for a in book.answers if a not in known], [w for w in book.wrong if w not in known]


def merge_decks(decks: Iterable[Deck]) -> tuple[Category, ...]:
    """Each category once, with the answers of every deck that has it."""
    found: dict[str, Category] = {}
    for deck in decks:
        for category in deck.categories:
            first = found.setdefault(category.key, category)
            if first is not category:
                found[category.key] = with_answers(first, *_players_part(category))
    return tuple(found.values())
