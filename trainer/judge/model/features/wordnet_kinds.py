"""Whether WordNet makes an answer the kind of thing that the name and the listed answers are."""

from collections import Counter
from math import log, log1p

from trainer.decks import spelling
from trainer.judge.model import wordnet
from trainer.judge.model.book_sample import BookSample, spread
from trainer.judge.model.features.similarity import Similarity
from trainer.judge.model.parsed_answer import ParsedAnswer, meanings_of
from trainer.judge.model.reference_vectors import ReferenceVectors
from trainer.judge.subject import head_of

_MOST_LOOKED_UP = 400
_PER_MEANING = 17


def _narrowness(kind: int) -> float:
    """0 for "entity", 1 for a kind with nothing below it."""
    return 1 - log(wordnet.breadth(kind)) / log(wordnet.breadth(0))


def _with_kinds(meanings: tuple[int, ...]) -> frozenset[int]:
    return frozenset(meanings).union(*map(wordnet.kinds, meanings))


def _tally(texts: list[str]) -> tuple[Counter[int], int]:
    """How many of `texts` are of each kind, and how many WordNet has at all."""
    tally: Counter[int] = Counter()
    known = 0
    for text in texts:
        meanings, whole = meanings_of(spelling.words(text))
        tally.update(_with_kinds(meanings))
        known += whole
    return tally, known


class WordNetKinds:
    """Features from WordNet's hierarchy of nouns."""

    def __init__(
        self, sample: BookSample, similarity: Similarity, reference: ReferenceVectors
    ) -> None:
        names = [answer.name for answer in spread(sample.right, _MOST_LOOKED_UP)]
        self._right, known = _tally(names)
        self._wrong, _ = _tally(sample.wrong)
        self._count, self._wrong_count = len(names) + 1, len(sample.wrong) + 1
        subjects = [meanings_of(words) for words in sample.subjects]
        self._named = frozenset(meaning for meanings, _ in subjects for meaning in meanings)
        self._above_name = _with_kinds(tuple(self._named))
        self._heads = frozenset(
            meaning
            for words in sample.subjects
            for word in {words[head_of(words)], words[-1]}
            for meaning in wordnet.meanings(word)
        )
        self._like_name = reference.kinds_like(similarity.encoded.names[1])
        self._like_book = reference.kinds_like(similarity.encoded.center) * bool(names)
        self._book = [
            known / self._count,
            max(map(self._fit, self._right), default=0),
            all(whole for _, whole in subjects),
            max((self._right[kind] for kind in self._named), default=0) / self._count,
            log1p(max(map(wordnet.breadth, self._named), default=0)),
            float(self._like_name.max()),
        ]

    def _fit(self, kind: int) -> float:
        """High for a narrow kind that holds much of the book."""
        return self._right[kind] / self._count * _narrowness(kind)

    def _meaning(self, meaning: int) -> list[float]:
        above = wordnet.kinds(meaning)
        line = sorted((meaning, *above), reverse=True)  # narrowest first
        shared = [kind for kind in line if self._right[kind]]
        listed = next((kind for kind in line if self._right[kind] or self._wrong[kind]), 0)
        described = [kind for kind in line if kind < len(self._like_name) and kind != meaning]
        like_name = self._like_name[described].tolist() or [0]
        like_book = self._like_book[described].tolist() or [0]
        return [
            max(map(self._fit, shared), default=0),
            max((self._right[kind] / (wordnet.breadth(kind) + 3) for kind in shared), default=0),
            _narrowness(shared[0]) if shared else 0,
            next((_narrowness(kind) for kind in shared if self._right[kind] > 2), 0),
            self._right[listed] / (self._right[listed] + self._wrong[listed] + 0.5),
            max(self._wrong[kind] / self._wrong_count * _narrowness(kind) for kind in line),
            bool(self._right[meaning]),
            not self._named.isdisjoint(above),
            not self._heads.isdisjoint(above),
            meaning in self._above_name,
            next((_narrowness(kind) for kind in line if kind in self._above_name), 0),
            max(like_name),
            like_name[0],
            max(like_book),
            like_book[0],
            sum(like_book[:3]) / 3,
            1 - _narrowness(meaning),
        ]

    def features(self, parsed: ParsedAnswer) -> list[float]:
        """For the answer's commonest meaning, then the best that any of its meanings does."""
        each = [self._meaning(meaning) for meaning in parsed.meanings] or [[0.0] * _PER_MEANING]
        return [
            *self._book,
            parsed.in_wordnet,
            log1p(len(parsed.meanings)),
            *each[0],
            *map(max, zip(*each, strict=True)),
        ]
