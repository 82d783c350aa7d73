"""What WordNet's definitions of an answer share with the name and with the listed answers'."""

from collections import Counter
from functools import lru_cache
from math import log, log1p

from trainer.decks import spelling
from trainer.judge.model import wordnet
from trainer.judge.model.book_sample import BookSample, spread
from trainer.judge.model.parsed_answer import ParsedAnswer, meanings_of
from trainer.judge.subject import head_of

_MOST_LOOKED_UP = 60
_PER_MEANING = 11


@lru_cache(maxsize=4096)
def _weight(word: str) -> float:
    """1 for a word that one definition has, and near 0 for one that most have."""
    return 1 - log1p(wordnet.definitions_with(word)) / log(80_000)


def _words_of(meanings: tuple[int, ...]) -> frozenset[str]:
    return frozenset().union(*map(wordnet.definition, meanings))


def _shares(texts: list[str]) -> dict[str, float]:
    """The words that define several of `texts`, each weighed by how many and by its rarity."""
    some = [meanings_of(spelling.words(text))[0][:3] for text in spread(texts, _MOST_LOOKED_UP)]
    tally = Counter(word for meanings in some for word in _words_of(meanings))
    fewest = 2 if len(some) > 5 else 1
    return {word: n / (len(some) + 1) * _weight(word) for word, n in tally.items() if n >= fewest}


def _highest(shares: dict[str, float], words: frozenset[str]) -> list[float]:
    found = sorted((shares[word] for word in words if word in shares), reverse=True)
    return [sum(found[:1]) ** 0.5, sum(found[:4]) ** 0.5]


class Definitions:
    """Features from definitions, which know that Kyoto is in Japan and a thimble is for sewing."""

    def __init__(self, sample: BookSample) -> None:
        self._nouns = wordnet.stems(words[head_of(words)] for words in sample.subjects)
        named = wordnet.stems(word for words in sample.subjects for word in words)
        self._narrowing = {word: _weight(word) for word in sorted(named - self._nouns)}
        self._of_name = frozenset().union(
            *(_words_of(meanings_of(words)[0][:3]) for words in sample.subjects)
        )
        self._right = _shares([answer.name for answer in sample.right])
        self._wrong = _shares(sample.wrong)
        self._book = [
            min(len(self._narrowing), 3),
            max(self._narrowing.values(), default=0),
            max(self._right.values(), default=0),
            max((self._right.get(word, 0) for word in self._narrowing), default=0),
        ]

    def _narrowed(self, words: frozenset[str]) -> float:
        found = sum(weight for word, weight in self._narrowing.items() if word in words)
        return found / (sum(self._narrowing.values()) or 1)

    def _meaning(self, meaning: int) -> list[float]:
        own = wordnet.definition(meaning)
        wider = own | _words_of(wordnet.parents(meaning))
        narrowed, has_noun = self._narrowed(wider), not self._nouns.isdisjoint(wider)
        return [
            self._narrowed(own),
            narrowed,
            not self._nouns.isdisjoint(own),
            has_noun,
            narrowed * has_noun,
            log1p(sum(map(_weight, sorted(own & self._of_name)))),
            "part" in own,
            *_highest(self._right, own),
            *_highest(self._wrong, own),
        ]

    def features(self, parsed: ParsedAnswer) -> list[float]:
        """For the answer's commonest meaning, then the best that any of its meanings does."""
        each = [self._meaning(meaning) for meaning in parsed.meanings] or [[0.0] * _PER_MEANING]
        stems = wordnet.stems(parsed.words)
        return [
            *self._book,
            len(stems & self._of_name) / max(1, len(stems)),
            _highest(self._right, stems)[0],
            *each[0],
            *map(max, zip(*each, strict=True)),
        ]
