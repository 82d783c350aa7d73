"""Wrong answers of every kind for one category, made from the other books and common words."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from random import Random

import numpy as np

from trainer.decks import builtin, spelling
from trainer.decks.category import Category
from trainer.judge import subject
from trainer.judge.index import BookIndex
from trainer.judge.model import wordnet
from trainer.judge.model.book_sample import broader_than, spread
from trainer.judge.model.reference_vectors import ReferenceVectors
from trainer.judge.model.training import noise
from trainer.judge.model.training.cases import Case, Kind
from trainer.judge.model.training.corpus import Corpus


def _kinds(text: str) -> set[int]:
    """The narrower kinds that a noun can be of."""
    kinds = (kind for each in wordnet.meanings(spelling.key(text)) for kind in wordnet.kinds(each))
    return {kind for kind in kinds if wordnet.breadth(kind) < 4500}


class WrongAnswers:
    """For the category at `place`. The projection never saw the categories in `new`."""

    def __init__(
        self,
        place: int,
        corpus: Corpus,
        new: Collection[Category],
        reference: ReferenceVectors,
        rng: Random,
    ) -> None:
        self._corpus, self._rng = corpus, rng
        categories, listings = corpus.categories, corpus.listings
        self._category = category = categories[place]
        self._index = BookIndex(category)
        self.noun = rng.choice(subject.nouns(category.name) or category.name.lower().split()[-1:])

        # Books that share answers with this one hold more right answers that it merely lacks.
        names = [answer.name for answer in category.book.right]
        places = [each for each in listings.listings_of_all(names) if each >= 0]
        shared = np.bincount(places, minlength=len(categories))
        overlap = shared / np.minimum(listings.sizes, len(names))
        kin = {categories[at] for at in corpus.containing(category.key)}
        kin.update(builtin.included(category))
        nearest = np.argsort(-reference.centers @ reference.centers[place]).tolist()
        others = [at for at in nearest if categories[at] not in kin]
        apart = [categories[at] for at in others if overlap[at] < 0.04 or category.book.complete]
        self._siblings = apart[:12]
        self._unrelated = apart[len(apart) // 25 :]
        self._strange = [other for other in self._unrelated if other in new] or self._unrelated
        self._broader = broader_than(category.name)

        is_apart = set(apart)
        first = [name.lower() for name in names[:60]]
        words = {name.split()[-1] for name in first} if category.book.people else set(first)
        phrases = (each for word in sorted(words) for each in corpus.phrases.get(word, ()))
        self._lookalikes = [name for other, name in phrases if other in is_apart]
        self._near_words = self._find_near_words(names)

    def _find_near_words(self, names: list[str]) -> list[str]:
        """Words that go with the members, less those that may be members which the book lacks."""
        if not subject.nouns(self._category.name):  # nearly any of them may be Something Red
            return []
        some = spread(names, 100)
        tally = Counter(kind for name in some for kind in _kinds(name))
        usual = {kind for kind, count in tally.items() if count > 0.15 * len(some)}
        near = self._corpus.words_near(self._category)
        return [word for word in near if usual.isdisjoint(_kinds(word))][:200]

    def _some(self, texts: Sequence[str], count: int) -> list[str]:
        return self._rng.sample(texts, min(count, len(texts)))

    def _from(self, categories: list[Category]) -> str:
        """A book's answer, likelier from near the top."""
        right = self._rng.choice(categories).book.right
        return right[int(len(right) * self._rng.random() ** 2)].name

    def _borrowed(self, categories: list[Category], kind: Kind, hide: bool) -> Case:
        """Said just as right answers are, or being rare or unlisted would pass for being right."""
        source = self._rng.choice(categories)
        right = source.book.right
        answer = right[int(len(right) * self._rng.random() ** 1.5)]
        text = noise.as_said(answer, source.book, self._rng)
        return Case(text, kind, self._corpus.containing(source.key) if hide else ())

    def cases(self, near: list[str], right: list[str], has_book: bool) -> list[Case]:
        """`near` are near misses, and `right` some right answers to build others from."""
        made = [*self._plain(near, has_book), *self._built_on(right, has_book)]
        return [case for case in made if not self._index.find(case.text)]

    def _plain(self, near: list[str], has_book: bool) -> Iterator[Case]:
        rng = self._rng
        yield from (Case(noise.as_typed(text, rng), Kind.NEAR_MISS) for text in near)
        yield from (self._borrowed(self._siblings, Kind.SIBLING, at < 2) for at in range(7))
        for _ in range(3) if self._broader and not has_book else ():
            yield Case(self._from([self._broader or self._category]), Kind.SIBLING)
        yield from (self._borrowed(self._unrelated, Kind.UNRELATED, False) for _ in range(6))
        yield from (self._borrowed(self._strange, Kind.STRAY, True) for _ in range(6))
        near_words, any_words = (14, 6) if has_book else (3, 2)
        words = self._some(self._near_words, near_words) + self._some(self._corpus.words, any_words)
        yield from (Case(word, Kind.COMMON_WORD) for word in words)
        yield Case(rng.choice(noise.CHATTER), Kind.UNRELATED)
        yield Case(noise.said_back(self._category.name, rng), Kind.SAID_BACK)
        yield from (Case(noise.gibberish(rng), Kind.GIBBERISH) for _ in range(2 + has_book))

    def _built_on(self, right: list[str], has_book: bool) -> Iterator[Case]:
        rng, book, words = self._rng, self._category.book, self._corpus.words
        for text in self._some(self._lookalikes, 2 + 2 * has_book):
            listings = self._corpus.listings.listings(spelling.key(text))
            hidden = [max(each, ~each) for each in listings] if rng.random() < 0.5 else []
            yield Case(text, Kind.NAMESAKE if book.people else Kind.LOOKALIKE, hidden)
        for _ in range(3) if book.people and has_book else ():
            first, last = self._from([self._category]).split()[0], rng.choice(right).split()[-1]
            yield Case(f"{first} {last}", Kind.NAMESAKE)
        yield Case(f"{rng.choice(right)} {rng.choice(book.wrong).split()[-1]}", Kind.LOOKALIKE)
        miss = rng.choice([rng.choice(book.wrong), self._from(self._unrelated)])
        yield Case(noise.padded(miss, rng.choice(["", self.noun]), rng), Kind.PADDED_MISS)
        for word in self._some(words, 5 if has_book else 1):
            yield Case(f"{word} {self.noun}", Kind.PADDED_MISS)
        for _ in range(4 if has_book else 1):
            yield Case(f"{noise.made_up_word(rng)} {self.noun}", Kind.PADDED_MISS)
        for _ in range(6 if has_book else 1):
            other = rng.choice([rng.choice(right), rng.choice(book.wrong)])
            other = self._from(self._unrelated) if rng.random() < 0.3 else other
            pair = [other, rng.choice(right)]
            yield Case(" ".join(pair if rng.random() < 0.7 else pair[::-1]), Kind.TWO_GUESSES)
