"""How alike an answer's embedding is to the category's name, its book and its wrong answers."""

import numpy as np

from trainer.judge.model.encoder import Floats, unit
from trainer.judge.model.projection import Projection

NAMES = 5  # wordings of the name that come first in `BookSample.texts`


def _closest(similarity: Floats) -> list[Floats]:
    """The best, the mean of the best 3 and best 10, the mean and the worst of each row."""
    if not similarity.shape[1]:
        return [np.zeros(len(similarity), np.float32)] * 5
    ranked = -np.sort(-similarity, axis=1)
    return [ranked[:, :count].mean(1) for count in (1, 3, 10, None)] + [ranked[:, -1]]


def _center(vectors: Floats) -> Floats:
    return unit(vectors.sum(0))


def _kernel(similarity: Floats) -> Floats:
    return np.exp(3 * (similarity - 1)) - np.float32(np.exp(-3))


class Space:
    """The category's embeddings, either as encoded or after projection."""

    def __init__(self, vectors: Floats, right_count: int) -> None:
        self.names, self._listed = vectors[:NAMES], vectors[NAMES:]
        self.right, wrong = self._listed[:right_count], self._listed[right_count:]
        self.center = _center(self.right)
        self._marks = np.vstack([self.names, self.center, _center(wrong)])
        # What the name adds to its noun: the Italian in Italian Cheese.
        self._marks = np.vstack([self._marks, unit(self.names[1] - self.names[3])])
        # Kernel ridge regression: a probe for this category alone, solved in a millisecond.
        is_right = np.arange(len(self._listed)) < right_count
        among = self._listed @ self._listed.T
        ridge = _kernel(among) + 0.5 * np.eye(len(among))
        self._probe = np.linalg.solve(ridge, np.stack([is_right, ~is_right], 1)).astype(np.float32)
        # How alike the book's own answers are tells what to expect of a new one.
        self._usual = np.zeros(4 + NAMES, np.float32)
        if right_count:
            self._usual[4:] = (self.right @ self.names.T).mean(0)
        if right_count > 1:
            others = among[:right_count, :right_count][~np.eye(right_count, dtype=bool)]
            rows = others.reshape(right_count, -1)
            self._usual[:4] = rows.mean(), rows.mean(1).std(), rows.max(1).mean(), rows.std()

    def features(self, answers: Floats) -> Floats:
        similarity, marks = answers @ self._listed.T, answers @ self._marks.T
        right = _closest(similarity[:, : len(self.right)])
        wrong = _closest(similarity[:, len(self.right) :])
        return np.column_stack(
            [
                marks,
                *right,
                *wrong[:4],
                right[0] - wrong[0],
                right[3] - self._usual[0],
                marks[:, :NAMES] - self._usual[4:],
                _kernel(similarity) @ self._probe,
                np.tile(self._usual, (len(answers), 1)),
            ]
        )


class Similarity:
    """Features from embeddings, both as encoded and as projected."""

    def __init__(self, vectors: Floats, right_count: int, projection: Projection) -> None:
        self.encoded = Space(vectors, right_count)
        name, subject, noun, narrowing = (vectors[at : at + 1] for at in (0, 1, 3, 4))
        names = [(name, projection.strict_names), (subject, projection.names)]
        names += [(subject, projection.answers), (noun, projection.names)]
        names += [(narrowing, projection.answers)]
        projected = [
            *(projection.project(*each) for each in names),
            projection.project(vectors[NAMES:]),
        ]
        self.projected = Space(np.vstack(projected), right_count)

    def features(self, answers: Floats, projected: Floats) -> Floats:
        """The first column is the plain cosine to the name."""
        return np.hstack([self.encoded.features(answers), self.projected.features(projected)])
