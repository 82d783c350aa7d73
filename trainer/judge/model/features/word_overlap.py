"""What an answer's words and letters share with the listed answers and the category's name."""

from collections import Counter
from collections.abc import Iterable
from math import log1p
from statistics import fmean

from rapidfuzz import process
from rapidfuzz.distance import OSA

from trainer.decks import spelling
from trainer.decks.category import Answer
from trainer.judge.model.book_sample import BookSample, spread
from trainer.judge.model.parsed_answer import UNKNOWN, ParsedAnswer, rarity
from trainer.judge.model.wordnet import stem
from trainer.judge.subject import head_of, nouns

_LONGEST_RUN = 5


def _runs(words: list[str]) -> list[tuple[int, int]]:
    """Where each shorter phrase inside `words` starts and ends, longest and last first."""
    lengths = range(min(len(words) - 1, _LONGEST_RUN), 0, -1)
    return [(at, at + n) for n in lengths for at in range(len(words) - n, -1, -1)]


class Phrases:
    """Some listed answers, taken apart."""

    def __init__(self, answers: Iterable[Answer]) -> None:
        self._whole: dict[str, str] = {}
        self._heads: Counter[str] = Counter()
        self._others: Counter[str] = Counter()
        self._endings: Counter[str] = Counter()
        pairs = []
        for answer in answers:
            for words in filter(None, map(spelling.words, answer.spellings)):
                key, head = stem("".join(words)), head_of(words)
                self._whole.setdefault(key, answer.name)
                self._endings.update({key[-3:], key[-5:]})
                if len(words) == 2:
                    pairs.append(words)
                if len(words) > 1:
                    self._heads[stem(words[head])] += 1
                    self._others.update(stem(word) for at, word in enumerate(words) if at != head)
        self._keys = list(self._whole)
        # Whether this book's answers are built on each other, as "blood orange" is on "orange".
        phrases = 1 + self._heads.total()
        self._compound_shares = [
            sum(count for word, count in part.items() if word in self._whole) / phrases
            for part in (self._heads, self._others)
        ]
        both = sum(
            stem(first) in self._whole and stem(last) in self._whole for first, last in pairs
        )
        self._compound_shares.append((both / (1 + len(self._whole))) ** 0.5)

    def inside(self, words: list[str]) -> list[tuple[int, int, str]]:
        """The listed answers inside a longer one: start, end and name, none overlapping."""
        found: list[tuple[int, int, str]] = []
        for start, end in _runs(words):
            name = self._whole.get(stem("".join(words[start:end])))
            if name and all(end <= other[0] or other[1] <= start for other in found):
                found.append((start, end, name))
        return found

    def spelled_like(self, key: str) -> list[tuple[str, float]]:
        """The listed answers nearest in spelling, and how near, from 0 to 1."""
        found = process.extract(stem(key), self._keys, scorer=OSA.normalized_similarity, limit=1)
        return [(self._whole[other], score) for other, score, _ in found]

    def features(self, parsed: ParsedAnswer) -> list[float]:
        words, head = parsed.words, parsed.head
        key, stems = stem("".join(words)), [stem(word) for word in words]
        others = stems[:head] + stems[head + 1 :]
        inside = self.inside(words)
        cuts = range(2, len(key) - 2)
        return [
            min(len(inside), 3),
            any(start <= head < end for start, end, _ in inside),
            any(not start <= head < end for start, end, _ in inside),
            max((end - start for start, end, _ in inside), default=0),
            sum(end - start for start, end, _ in inside) / len(words),
            log1p(self._heads[stems[head]]),
            log1p(self._others[stems[head]]),
            log1p(max((self._others[word] for word in others), default=0)),
            log1p(min((self._others[word] for word in others), default=0)),
            log1p(max((self._heads[word] for word in others), default=0)),
            log1p(self._endings[key[-3:]]),
            log1p(self._endings[key[-5:]]),
            max((1 - at / len(key) for at in cuts if key[at:] in self._whole), default=0),
            max((1 - at / len(key) for at in cuts if key[:-at] in self._whole), default=0),
            sum(score for _, score in self.spelled_like("".join(words))),
            *self._compound_shares,
        ]


class WordOverlap:
    """Features from the spelling of an answer, the book and the name."""

    def __init__(self, sample: BookSample) -> None:
        self.right = Phrases(sample.right)
        self._wrong = Phrases(map(Answer, sample.wrong))
        self._name = {stem(word) for word in spelling.words(sample.name)}
        self._name_key = spelling.key(sample.name)
        self._subjects = {stem(words[head_of(words)]) for words in sample.subjects}
        some = [spelling.words(answer.name) for answer in spread(sample.right, 60)]
        rarest = [max(map(rarity, words)) for words in some]
        self._book = [
            log1p(sample.size),
            sample.size == 0,
            bool(sample.wrong),
            fmean([len(words) for words in some] or [0]),
            fmean([len(words) == 1 for words in some] or [0]),
            fmean(rarest or [0]),
            fmean([each == UNKNOWN for each in rarest] or [0]),
            fmean([each <= 20 for each in rarest] or [0]),
            fmean([not self._name.isdisjoint(map(stem, words)) for words in some] or [0]),
            min(len(self._name), 4),
            any(head_of(words) < len(words) - 1 for words in sample.subjects),
            not self._name.isdisjoint(("something", "thing")),
            not nouns(sample.name),
            "part" in self._name,
        ]

    def features(self, parsed: ParsedAnswer) -> list[float]:
        stems = [stem(word) for word in parsed.words]
        head = stems[parsed.head]
        return [
            *parsed.traits,
            *self._book,
            *self.right.features(parsed),
            *self._wrong.features(parsed),
            head in self._subjects,
            head in self._name,
            any(word in self._name for word in stems if word != head),
            sum(word in self._name for word in stems) / len(stems),
            any(head.endswith(subject) for subject in self._subjects),
            OSA.normalized_similarity("".join(parsed.words), self._name_key),
        ]
