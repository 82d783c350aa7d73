"""Training examples: a category with part of its book held back, and labelled answers to it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from random import Random
from typing import NamedTuple

import numpy as np

from trainer.decks import builtin, spelling
from trainer.decks.category import Answer, Book, Category
from trainer.judge.index import BookIndex
from trainer.judge.instant import judge_instantly
from trainer.judge.model.book_sample import BookSample
from trainer.judge.model.listings import Listings
from trainer.judge.model.parsed_answer import plain
from trainer.judge.model.reference_vectors import ReferenceVectors
from trainer.judge.model.training import noise
from trainer.judge.subject import head_of

_ROUNDS = 4  # each holds back another quarter of the wrong list
_EXAMPLES = (0, 0, 1, 3, 5, 5, 10, 20, 50)  # sizes of a player's own book


class Kind(IntEnum):
    """What sort of answer a training example is."""

    RIGHT = 0
    PADDED = 1
    NEAR_MISS = 2  # this one and all that follow are wrong
    SIBLING = 3
    UNRELATED = 4
    STRAY = 5  # unrelated too, but from a category that the model does not know
    LOOKALIKE = 6  # a right answer inside a wrong one: "apple juice"
    PADDED_MISS = 7
    STRUNG = 8
    SAID_BACK = 9
    GIBBERISH = 10


class Case(NamedTuple):
    """One labelled answer."""

    text: str
    kind: Kind
    hidden: Sequence[int] = ()  # books to do without, for this answer alone


class Examples(NamedTuple):
    """Labelled answers to one category, and the books to judge them without."""

    category: Category
    cases: list[Case]
    hidden: Sequence[int]


class ExampleMaker:
    """Makes the examples for one of `categories`. The projection never saw those in `new`."""

    def __init__(
        self,
        place: int,
        categories: Sequence[Category],
        new: Collection[Category],
        listings: Listings,
        reference: ReferenceVectors,
        seed: int,
    ) -> None:
        self._place, self._listings = place, listings
        self._category = category = categories[place]
        self._rng = rng = Random(f"{seed} {category.key}")
        self._index = BookIndex(category)
        subject = rng.choice(BookSample.of(category).subjects)
        self._subject = subject[head_of(subject)]

        # Books that share answers with this one hold more right answers that it merely lacks.
        keys = [spelling.key(answer.name) for answer in category.book.right]
        places = [each for key in keys for each in listings.listings(key) if each >= 0]
        shared = np.bincount(places, minlength=len(categories))
        overlap = shared / np.minimum(listings.sizes, len(keys))
        self._containing = listings.containing(category.key)
        kin = {categories[at] for at in self._containing}
        kin.update(builtin.included(category))
        nearest = np.argsort(-reference.centers @ reference.centers[place])
        others = [at for at in nearest if categories[at] not in kin]
        apart = [categories[at] for at in others if overlap[at] < 0.04 or category.book.complete]
        self._siblings = apart[:8]
        self._unrelated = apart[len(apart) // 25 :]
        self._strange = [other for other in self._unrelated if other in new] or self._unrelated
        self._lookalikes = self._find_lookalikes(apart)

    def _find_lookalikes(self, others: list[Category]) -> list[str]:
        common = {answer.name.lower() for answer in self._category.book.right[:60]}
        return [
            answer.name
            for other in others
            for answer in other.book.right
            if " " in answer.name and not common.isdisjoint(answer.name.lower().split())
        ]

    def _some(self, texts: Sequence[str], count: int) -> list[str]:
        return self._rng.sample(texts, min(count, len(texts)))

    def _from(self, categories: list[Category]) -> str:
        """Another book's answer, likelier from near the top."""
        right = self._rng.choice(categories).book.right
        return right[int(len(right) * self._rng.random() ** 2)].name

    def _said(self, answer: Answer, book: Book) -> str:
        text = self._rng.choice(answer.spellings) if self._rng.random() < 0.2 else answer.name
        surname = book.people and self._rng.random() < 0.15
        return noise.as_typed(text.split()[-1] if surname else text, self._rng)

    def _borrowed(self, categories: list[Category], kind: Kind, hide: bool) -> Case:
        """Said just as right answers are, or being rare or unlisted would pass for being right."""
        source = self._rng.choice(categories)
        right = source.book.right
        text = self._said(right[int(len(right) * self._rng.random() ** 1.5)], source.book)
        return Case(text, kind, self._listings.containing(source.key) if hide else ())

    def _wrong(self, near: list[str], right: list[str]) -> Iterator[Case]:
        rng = self._rng
        yield from (Case(noise.as_typed(text, rng), Kind.NEAR_MISS) for text in near)
        yield from (self._borrowed(self._siblings, Kind.SIBLING, at < 3) for at in range(8))
        yield from (self._borrowed(self._unrelated, Kind.UNRELATED, False) for _ in range(8))
        yield from (self._borrowed(self._strange, Kind.STRAY, True) for _ in range(12))
        for _ in range(3):  # the wrong lists are where the ordinary words are
            yield Case(rng.choice(rng.choice(self._unrelated).book.wrong), Kind.UNRELATED)
        yield Case(rng.choice(noise.CHATTER), Kind.UNRELATED)
        for text in self._some(self._lookalikes, 3):
            books = [max(each, ~each) for each in self._listings.listings(spelling.key(text))]
            yield Case(text, Kind.LOOKALIKE, books if rng.random() < 0.6 else ())
        thing = rng.choice(rng.choice([self._category, *self._unrelated[:2]]).book.wrong)
        yield Case(f"{rng.choice(right)} {thing.split()[-1]}", Kind.LOOKALIKE)
        miss = rng.choice([rng.choice(self._category.book.wrong), self._from(self._unrelated)])
        yield Case(noise.padded(miss, rng.choice(["", self._subject]), rng), Kind.PADDED_MISS)
        yield Case(noise.padded(self._from(self._unrelated), "", rng), Kind.PADDED_MISS)
        for _ in range(2):
            sources = [self._unrelated] * 4 + [[self._category]]
            strung = [rng.choice(right)]
            strung += [self._from(rng.choice(sources)) for _ in range(rng.randint(1, 3))]
            yield Case(" ".join(rng.sample(strung, len(strung))), Kind.STRUNG)
        yield Case(noise.said_back(self._category.name, rng), Kind.SAID_BACK)
        yield from (Case(noise.gibberish(rng), Kind.GIBBERISH) for _ in range(4))

    def _examples(self, category: Category, held: list[Answer], near: list[str]) -> Examples:
        rng = self._rng
        known = [answer.name for answer in (category.book.right or self._category.book.right)[:30]]
        cases = [Case(self._said(answer, self._category.book), Kind.RIGHT) for answer in held]
        for text in self._some(known, 4 if len(category.book.right) > 10 else 2):
            cases.append(Case(noise.padded(text, self._subject, rng), Kind.PADDED))
        cases += [case for case in self._wrong(near, known) if not self._index.find(case.text)]
        # The model only ever meets what the earlier layers leave to it.
        cases = [
            case for case in cases if plain(case.text) and not judge_instantly(category, case.text)
        ]
        # A player's category often lies within a built-in one, as Melon does within Fruit.
        within = not category.built_in and rng.random() < 0.5
        return Examples(category, cases, [self._place] if within else self._containing)

    def _with_book(self) -> Iterator[Examples]:
        book, rng = self._category.book, self._rng
        wrong = self._some(book.wrong, len(book.wrong))
        for turn in range(_ROUNDS):
            # What a book lacks is mostly obscure, so its later answers are held back more often.
            share = min(0.15, 45 / len(book.right))
            odds = (2 * share * at / len(book.right) for at in range(len(book.right)))
            held = [a for a, odd in zip(book.right, odds, strict=True) if rng.random() < odd]
            near = wrong[turn::_ROUNDS]
            rest = replace(
                book,
                answers=tuple(answer for answer in book.right if answer not in held),
                unsaid=(),
                wrong=tuple(text for text in book.wrong if text not in near),
            )
            yield self._examples(replace(self._category, read_book=_giving(rest)), held, near)

    def _as_own(self, size: int) -> Examples:
        answers, rng = self._category.book.answers, self._rng
        size = min(size, len(answers) // 2)
        examples = rng.sample(answers[: 2 * size + 3], size)
        rest = [answer for answer in answers if answer not in examples]
        places = {int(len(rest) * rng.random() ** 2.5) for _ in range(30)}
        book = Book(tuple(Answer(answer.name) for answer in examples))
        own = Category("own", self._category.name, read_book=_giving(book))
        near = self._some(self._category.book.wrong, 20)
        return self._examples(own, [rest[at] for at in sorted(places)], near)

    def example_sets(self) -> Iterator[Examples]:
        if not self._category.book.complete:  # a complete book never asks the model
            yield from self._with_book()
        yield from map(self._as_own, _EXAMPLES)


def _giving(book: Book) -> Callable[[], Book]:
    return lambda: book
