"""The training examples of every category, as rows of features."""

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
from trainer.judge.model.parsed_answer import ParsedAnswer, parse, spaced
from trainer.judge.model.reference_vectors import ReferenceVectors
from trainer.judge.model.training.examples import ExampleMaker, Examples, Kind
from trainer.judge.model.training.fit_reference import Embeddings, fit_reference

FOLDS = 4


@dataclass(frozen=True)
class Dataset:
    """A row of features for each labelled answer."""

    features: Floats
    ends: list[int]  # the column at which each source of features ends
    kinds: np.ndarray
    folds: np.ndarray  # of each row's category
    sizes: np.ndarray  # of the book that it was judged against
    built_in: np.ndarray

    @property
    def right(self) -> np.ndarray:
        return np.asarray(self.kinds < Kind.NEAR_MISS)


def build_dataset(
    categories: Sequence[Category], embed: Embeddings, seed: int, kind_count: int
) -> Dataset:
    """Each fold of the categories gets a projection that learned from the others only."""
    by_key = {category.key: category for category in categories}
    listings = Listings(list(by_key), by_key)

    @cache
    def parse_once(answer: str) -> ParsedAnswer:
        return parse(answer, listings, len(embed.encoder.tokens(" ".join(spaced(answer)))))

    def features(
        examples: Examples, sample: BookSample, reference: ReferenceVectors
    ) -> list[Floats]:
        extractor = FeatureExtractor(
            sample, embed(sample.texts), listings, reference, examples.hidden
        )
        answers = [parse_once(case.text) for case in examples.cases]
        unseen = np.zeros((len(answers), len(categories)), np.float32)
        for row, case in enumerate(examples.cases):
            unseen[row, list(case.hidden)] = 1
        return extractor.features(answers, embed(each.text for each in answers), unseen)

    blocks, labels = [], []
    folds = np.random.default_rng(seed).permutation(len(categories)) % FOLDS
    for fold in range(FOLDS):
        reference = fit_reference(categories, folds != fold, embed, seed, kind_count)
        new = set(compress(categories, folds == fold))
        for place in np.flatnonzero(folds == fold).tolist():
            example_sets = list(
                ExampleMaker(place, categories, new, listings, reference, seed).example_sets()
            )
            embed(
                parse_once(case.text).text for examples in example_sets for case in examples.cases
            )  # in bulk
            for examples in example_sets:
                sample, built_in = BookSample.of(examples.category), examples.category.built_in
                sources = features(examples, sample, reference)
                blocks.append(np.hstack(sources))
                labels += [(case.kind, fold, sample.size, built_in) for case in examples.cases]
    ends = np.cumsum([source.shape[1] for source in sources]).tolist()
    kinds, row_folds, sizes, built_ins = np.array(labels).T
    return Dataset(np.vstack(blocks), ends, kinds, row_folds, sizes, built_ins == 1)
