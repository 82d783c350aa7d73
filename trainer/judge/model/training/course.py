"""Every lesson of every category, as rows of features."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from trainer.decks.category import Category
from trainer.judge.model.atlas import Atlas
from trainer.judge.model.encoder import Floats
from trainer.judge.model.features.study import Study
from trainer.judge.model.library import Library
from trainer.judge.model.reading import Reading, read, spaced
from trainer.judge.model.sample import Sample
from trainer.judge.model.training.lessons import Kind, Lesson, Teacher
from trainer.judge.model.training.survey import Embeddings


@dataclass(frozen=True)
class Course:
    features: Floats
    ends: list[int]  # the column at which each source of features ends
    kinds: np.ndarray
    places: np.ndarray  # of each row's category in the atlas
    sizes: np.ndarray  # of the book that it was judged against
    built_in: np.ndarray
    texts: list[str]

    @property
    def right(self) -> np.ndarray:
        return np.asarray(self.kinds < Kind.NEAR_MISS)


def set_course(
    categories: Sequence[Category], atlas: Atlas, embed: Embeddings, seed: int
) -> Course:
    library = Library(atlas.keys, {category.key: category for category in categories})

    @cache
    def reading(answer: str) -> Reading:
        return read(answer, library, len(embed.encoder.tokens(" ".join(spaced(answer)))))

    def features(lesson: Lesson, sample: Sample, hidden: list[int]) -> list[Floats]:
        study = Study(sample, embed(sample.texts), library, atlas, hidden)
        readings = [reading(case.text) for case in lesson.cases]
        unseen = np.zeros((len(readings), len(categories)), np.float32)
        for row, case in enumerate(lesson.cases):
            if case.unseen:
                unseen[row, [max(each, ~each) for each in readings[row].listings]] = 1
        return study.features(readings, embed(each.text for each in readings), unseen)

    blocks, labels, texts = [], [], []
    for place, category in enumerate(categories):
        lessons = list(Teacher(place, categories, library, atlas, seed).lessons())
        embed(reading(case.text).text for lesson in lessons for case in lesson.cases)  # in bulk
        for lesson in lessons:
            sample = Sample.of(lesson.category)
            sources = features(lesson, sample, library.telling(category.key))
            blocks.append(np.hstack(sources))
            built_in = lesson.category.built_in
            labels += [(case.kind, place, sample.size, built_in) for case in lesson.cases]
            texts += [case.text for case in lesson.cases]
    ends = np.cumsum([source.shape[1] for source in sources]).tolist()
    kinds, places, sizes, built_ins = np.array(labels).T
    return Course(np.vstack(blocks), ends, kinds, places, sizes, built_ins == 1, texts)
