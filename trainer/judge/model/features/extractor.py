"""One category, studied from every side. Training and play both get their features here."""

from collections.abc import Iterable, Sequence

import numpy as np

from trainer.judge.model.book_sample import BookSample
from trainer.judge.model.encoder import Floats
from trainer.judge.model.features.other_books import OtherBooks
from trainer.judge.model.features.similarity import Similarity
from trainer.judge.model.features.word_overlap import WordOverlap
from trainer.judge.model.features.wordnet_kinds import WordNetKinds
from trainer.judge.model.listings import Listings
from trainer.judge.model.parsed_answer import ParsedAnswer
from trainer.judge.model.reference_vectors import ReferenceVectors


class FeatureExtractor:
    """`vectors` are the embeddings of `sample.texts`."""

    def __init__(
        self,
        sample: BookSample,
        vectors: Floats,
        listings: Listings,
        atlas: ReferenceVectors,
        hidden: Iterable[int],
    ) -> None:
        self.sample = sample
        self._lens = atlas.lens
        self._likeness = Similarity(vectors, len(sample.shown_right), atlas.lens)
        self._wording = WordOverlap(sample)
        self._rivals = OtherBooks(sample, self._likeness, listings, atlas, hidden)
        self._kinds = WordNetKinds(sample, self._likeness, atlas)

    def features(
        self, readings: Sequence[ParsedAnswer], vectors: Floats, unseen: Floats | None = None
    ) -> list[Floats]:
        """A row for each answer from each source: likeness, wording, rivals and kinds."""
        focused = self._lens.focus(vectors)
        sources = (
            self._likeness.features(vectors, focused),
            [self._wording.features(reading) for reading in readings],
            self._rivals.features(readings, focused, unseen),
            [self._kinds.features(reading) for reading in readings],
        )
        return [np.asarray(rows, np.float32) for rows in sources]

    def listed_inside(self, reading: ParsedAnswer) -> str | None:
        """The listed answer that a longer one comes down to: "grape" for "green grapes"."""
        inside = self._wording.right.inside(reading.words)
        return next((name for start, end, name in inside if start <= reading.head < end), None)

    def nearest(self, reading: ParsedAnswer, vector: Floats, count: int = 3) -> tuple[str, ...]:
        """Only part of a long book is encoded, so the rest is searched by spelling."""
        phrases = self._wording.right
        found = [name for _, _, name in phrases.inside(reading.words)]
        found += [name for name, near in phrases.spelled_like("".join(reading.words)) if near > 0.7]
        order = np.argsort(-self._likeness.encoded.right @ vector)
        found += [self.sample.shown_right[at] for at in order[:count]]
        return tuple(dict.fromkeys(found))[:count]
