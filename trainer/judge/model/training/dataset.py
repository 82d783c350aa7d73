"""Every lesson of every category, as rows of features."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import compress

import numpy as np

from trainer.decks.category import Category
from trainer.judge.model.book_sample import BookSample
from trainer.judge.model.encoder import Floats
from trainer.judge.model.features.extractor import FeatureExtractor
from trainer.judge.model.listings import Listings
from trainer.judge.model.parsed_answer import ParsedAnswer, read, spaced
from trainer.judge.model.reference_vectors import ReferenceVectors
from trainer.judge.model.training.examples import ExampleMaker, Examples, Kind
from trainer.judge.model.training.fit_reference import Embeddings, survey

FOLDS = 4


@dataclass(frozen=True)
class Dataset:
    features: Floats
    ends: list[int]  # the column at which each source of features ends
    kinds: np.ndarray
    folds: np.ndarray  # of each row's category
    sizes: np.ndarray  # of the book that it was judged against
    built_in: np.ndarray

    @property
    def right(self) -> np.ndarray:
        return np.asarray(self.kinds < Kind.NEAR_MISS)


def set_course(
    categories: Sequence[Category], embed: Embeddings, seed: int, kind_count: int
) -> Dataset:
    """Each fold of the categories is seen through a lens that learned from the others only."""
    by_key = {category.key: category for category in categories}
    listings = Listings(list(by_key), by_key)

    @cache
    def reading(answer: str) -> ParsedAnswer:
        return read(answer, listings, len(embed.encoder.tokens(" ".join(spaced(answer)))))

    def features(lesson: Examples, sample: BookSample, atlas: ReferenceVectors) -> list[Floats]:
        study = FeatureExtractor(sample, embed(sample.texts), listings, atlas, lesson.hidden)
        readings = [reading(case.text) for case in lesson.cases]
        unseen = np.zeros((len(readings), len(categories)), np.float32)
        for row, case in enumerate(lesson.cases):
            unseen[row, list(case.hidden)] = 1
        return study.features(readings, embed(each.text for each in readings), unseen)

    blocks, labels = [], []
    folds = np.random.default_rng(seed).permutation(len(categories)) % FOLDS
    for fold in range(FOLDS):
        atlas = survey(categories, folds != fold, embed, seed, kind_count)
        new = set(compress(categories, folds == fold))
        for place in np.flatnonzero(folds == fold).tolist():
            lessons = list(ExampleMaker(place, categories, new, listings, atlas, seed).lessons())
            embed(reading(case.text).text for lesson in lessons for case in lesson.cases)  # in bulk
            for lesson in lessons:
                sample, built_in = BookSample.of(lesson.category), lesson.category.built_in
                sources = features(lesson, sample, atlas)
                blocks.append(np.hstack(sources))
                labels += [(case.kind, fold, sample.size, built_in) for case in lesson.cases]
    ends = np.cumsum([source.shape[1] for source in sources]).tolist()
    kinds, row_folds, sizes, built_ins = np.array(labels).T
    return Dataset(np.vstack(blocks), ends, kinds, row_folds, sizes, built_ins == 1)
