"""The training examples of every category, as rows of features."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import compress

import numpy as np

from trainer.judge.model.book_sample import BookSample
from trainer.judge.model.encoder import Floats
from trainer.judge.model.features.extractor import FeatureExtractor
from trainer.judge.model.parsed_answer import ParsedAnswer, parse, without_noun
from trainer.judge.model.reference_vectors import ReferenceVectors
from trainer.judge.model.training.cases import Kind
from trainer.judge.model.training.corpus import Corpus
from trainer.judge.model.training.embeddings import Embeddings
from trainer.judge.model.training.examples import ExampleMaker, Examples
from trainer.judge.model.training.fit_reference import fit_reference

FOLDS = 3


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


def build_dataset(corpus: Corpus, embed: Embeddings, seed: int, kind_count: int) -> Dataset:
    """Each fold of the categories gets a projection that learned from the others only."""
    categories, listings = corpus.categories, corpus.listings

    @lru_cache(maxsize=100_000)
    def parse_once(text: str, had_noun: bool) -> ParsedAnswer:
        return parse(text, listings, len(embed.encoder.tokens(text)), had_noun)

    def parsed(examples: Examples) -> list[ParsedAnswer]:
        name = examples.category.name
        return [
            parse_once(*without_noun(case.text, name, listings, {*examples.hidden, *case.hidden}))
            for case in examples.cases
        ]

    def features(
        examples: Examples,
        answers: list[ParsedAnswer],
        sample: BookSample,
        reference: ReferenceVectors,
    ) -> list[Floats]:
        vectors = embed(sample.texts)
        extractor = FeatureExtractor(sample, vectors, listings, reference, examples.hidden)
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
            sets = list(ExampleMaker(place, corpus, new, reference, seed).example_sets())
            answers = list(map(parsed, sets))
            embed(answer.text for each in answers for answer in each)  # in bulk
            for examples, each in zip(sets, answers, strict=True):
                sample, built_in = BookSample.of(examples.category), examples.category.built_in
                sources = features(examples, each, sample, reference)
                blocks.append(np.hstack(sources))
                labels += [(case.kind, fold, sample.size, built_in) for case in examples.cases]
    ends = np.cumsum([source.shape[1] for source in sources]).tolist()
    kinds, row_folds, sizes, built_ins = np.array(labels).T
    return Dataset(np.vstack(blocks), ends, kinds, row_folds, sizes, built_ins == 1)
