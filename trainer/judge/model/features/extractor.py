"""The features of answers to one category. Training and play both get them here."""

from collections.abc import Iterable, Sequence

import numpy as np

from trainer.judge.model.book_sample import BookSample
from trainer.judge.model.encoder import Floats
from trainer.judge.model.features.definitions import Definitions
from trainer.judge.model.features.other_books import OtherBooks
from trainer.judge.model.features.similarity import Similarity
from trainer.judge.model.features.word_overlap import WordOverlap
from trainer.judge.model.features.wordnet_kinds import WordNetKinds
from trainer.judge.model.listings import Listings
from trainer.judge.model.parsed_answer import ParsedAnswer
from trainer.judge.model.reference_vectors import ReferenceVectors


class FeatureExtractor:
    """Makes the features for one category. `vectors` are the embeddings of `sample.texts`."""

    def __init__(
        self,
        sample: BookSample,
        vectors: Floats,
        listings: Listings,
        reference: ReferenceVectors,
        hidden: Iterable[int],
    ) -> None:
        self.sample = sample
        self.hidden = frozenset(hidden)
        self._projection = reference.projection
        self._similarity = Similarity(vectors, len(sample.encoded_right), reference.projection)
        self._word_overlap = WordOverlap(sample)
        self._other_books = OtherBooks(sample, self._similarity, listings, reference, self.hidden)
        self._kinds = WordNetKinds(sample, self._similarity, reference)
        self._definitions = Definitions(sample)

    def features(
        self, answers: Sequence[ParsedAnswer], vectors: Floats, unseen: Floats | None = None
    ) -> list[Floats]:
        """A row for each answer from each source of features, in the order of `Design.sources`."""
        projected = self._projection.project(vectors)
        sources = (
            self._similarity.features(vectors, projected),
            [self._word_overlap.features(parsed) for parsed in answers],
            self._other_books.features(answers, projected, unseen),
            [self._kinds.features(parsed) for parsed in answers],
            [self._definitions.features(parsed) for parsed in answers],
        )
        return [np.asarray(rows, np.float32) for rows in sources]

    def listed_inside(self, parsed: ParsedAnswer) -> str | None:
        """The listed answer that a longer one comes down to: "grape" for "green grapes"."""
        inside = self._word_overlap.right.inside(parsed.words)
        names = (name for start, end, name in inside if start <= parsed.head < end)
        # A longer name is another name: Tim Cook is not Cook.
        return next((n for n in names if n.islower() and n not in self.sample.unsaid), None)

    def nearest(self, parsed: ParsedAnswer, vector: Floats, count: int = 3) -> tuple[str, ...]:
        """Only part of a long book is encoded, so the rest is searched by spelling."""
        phrases = self._word_overlap.right
        found = [name for _, _, name in phrases.inside(parsed.words)]
        found += [name for name, near in phrases.spelled_like("".join(parsed.words)) if near > 0.7]
        order = np.argsort(-self._similarity.encoded.right @ vector)
        found += [self.sample.encoded_right[at] for at in order[: 2 * count]]
        return tuple(name for name in dict.fromkeys(found) if name not in self.sample.unsaid)[
            :count
        ]
