"""Training examples: a category with part of its book held back, and labelled answers to it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from trainer.decks.category import Answer, Book, Category
from trainer.judge import lexicon
from trainer.judge.instant import judge_instantly
from trainer.judge.model.book_sample import broader_than
from trainer.judge.model.parsed_answer import plain
from trainer.judge.model.reference_vectors import ReferenceVectors
from trainer.judge.model.training import noise
from trainer.judge.model.training.cases import Case, Kind
from trainer.judge.model.training.corpus import Corpus
from trainer.judge.model.training.wrong_answers import WrongAnswers

_ROUNDS = 2  # each holds back another third of the wrong list
_SIZES = (1, 2, 3, 5, 5, 5, 5, 10, 20, 50, 100)  # of a player's own book, besides none at all


class Examples(NamedTuple):
    """Labelled answers to one category, and the books to judge them without."""

    category: Category
    cases: list[Case]
    hidden: Sequence[int]


class ExampleMaker:
    """Makes the examples for the category at `place`. The projection never saw those in `new`."""

    def __init__(
        self,
        place: int,
        corpus: Corpus,
        new: Collection[Category],
        reference: ReferenceVectors,
        seed: int,
    ) -> None:
        self._place, self._corpus = place, corpus
        self._category = corpus.categories[place]
        self._rng = Random(f"{seed} {self._category.key}")
        self._wrong = WrongAnswers(place, corpus, new, reference, self._rng)

    def example_sets(self) -> Iterator[Examples]:
        if not self._category.book.complete:  # a complete book never asks the model
            yield from self._with_book()
        name, rng = self._category.name, self._rng
        yield self._as_own(name, 0)
        yield self._as_own(rng.choice(self._category.also or [name]), 0)
        yield self._as_own(name, rng.choice(_SIZES))

    def _with_book(self) -> Iterator[Examples]:
        book, rng = self._category.book, self._rng
        wrong = rng.sample(book.wrong, len(book.wrong))
        for turn in range(_ROUNDS):
            # What a book lacks is mostly obscure, so its later answers are held back more often.
            size = len(book.right)
            share = min(0.15, 45 / size)
            held = [a for at, a in enumerate(book.right) if rng.random() < 2 * share * at / size]
            held = [a for a in held if not lexicon.is_common(a.name) or rng.random() < 0.6]
            near = wrong[turn::3][:12]
            held += _narrower(book, held, rng)
            kept = [answer for answer in book.right if answer not in held]
            # A name is also given in full where the book has only its short form.
            for at in rng.sample(range(len(kept)), len(kept))[:80]:
                short, full = (pick(kept[at].spellings, key=len) for pick in (min, max))
                if f" {short.lower()} " in f" {full.lower()} " and short != full:
                    kept[at] = Answer(short)
                    held.append(Answer(full))
            still_wrong = tuple(text for text in book.wrong if text not in near)
            rest = replace(book, answers=tuple(kept), unsaid=(), wrong=still_wrong)
            yield self._examples(replace(self._category, read_book=_giving(rest)), held, near)

    def _as_own(self, name: str, size: int) -> Examples:
        answers, wrong, rng = self._category.book.answers, self._category.book.wrong, self._rng
        size = min(size, len(answers) // 2)
        given = rng.sample(answers[: 2 * size + 3], size)
        rest = [answer for answer in answers if answer not in given]
        places = {int(len(rest) * rng.random() ** 2.5) for _ in range(36)}
        book = Book(tuple(Answer(answer.name) for answer in given))
        own = Category("own", name, read_book=_giving(book))
        near = rng.sample(wrong, min(12, len(wrong)))
        return self._examples(own, [rest[at] for at in sorted(places)], near)

    def _examples(self, category: Category, held: list[Answer], near: list[str]) -> Examples:
        rng, book = self._rng, self._category.book
        known = [answer.name for answer in (category.book.right or book.right)[:30]]
        cases = [Case(noise.as_said(answer, book, rng), Kind.RIGHT) for answer in held]
        for text in rng.choices(known, k=5 if category.built_in else 2):
            cases.append(Case(noise.padded(text, self._wrong.noun, rng), Kind.PADDED))
        cases += self._wrong.cases(near, known, category.built_in)
        # The model only ever meets what the earlier layers leave to it.
        cases = [
            case for case in cases if plain(case.text) and not judge_instantly(category, case.text)
        ]
        return Examples(category, cases, self._hidden(category))

    def _hidden(self, category: Category) -> list[int]:
        containing = self._corpus.containing(self._category.key)
        if category.built_in:
            return containing
        # A player's category often lies within a built-in one, as Melon does within Fruit.
        if self._rng.random() < 0.6:
            return [self._place]
        broader = broader_than(category.name)
        return [at for at in containing if self._corpus.categories[at] is not broader]


def _narrower(book: Book, held: list[Answer], rng: Random) -> list[Answer]:
    """A few such as "line cook", where "cook" is listed. No book can list all of those."""
    rest = [answer for answer in book.right if answer not in held]
    names = {answer.name.lower() for answer in rest}
    found = [a for a in rest if " " in a.name and a.name.lower().split()[-1] in names]
    return [] if book.people else rng.sample(found, min(8, len(found)))


def _giving(book: Book) -> Callable[[], Book]:
    return lambda: book
