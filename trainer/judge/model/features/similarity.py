"""How alike an answer's embedding is to the category's name, its book and its wrong answers."""

import numpy as np

from trainer.judge.model.encoder import Floats, unit
from trainer.judge.model.projection import Projection

NAMES = 3  # wordings of the name that come first in `Sample.texts`


def _closest(likeness: Floats) -> list[Floats]:
    """The best, the mean of the best 3 and best 10, the mean and the worst of each row."""
    if not likeness.shape[1]:
        return [np.zeros(len(likeness), np.float32)] * 5
    ranked = -np.sort(-likeness, axis=1)
    return [ranked[:, :count].mean(1) for count in (1, 3, 10, None)] + [ranked[:, -1]]


def _center(vectors: Floats) -> Floats:
    return unit(vectors.sum(0))


def _kernel(likeness: Floats) -> Floats:
    return np.exp(3 * (likeness - 1)) - np.float32(np.exp(-3))


class Space:
    """The category's embeddings, either as encoded or through the lens."""

    def __init__(self, vectors: Floats, right_count: int) -> None:
        self.names, self._listed = vectors[:NAMES], vectors[NAMES:]
        self.right, wrong = self._listed[:right_count], self._listed[right_count:]
        self.center = _center(self.right)
        self._marks = np.vstack([self.names, self.center, _center(wrong)])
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
        likeness, marks = answers @ self._listed.T, answers @ self._marks.T
        right = _closest(likeness[:, : len(self.right)])
        wrong = _closest(likeness[:, len(self.right) :])
        return np.column_stack(
            [
                marks,
                *right,
                *wrong[:4],
                right[0] - wrong[0],
                right[3] - self._usual[0],
                marks[:, :NAMES] - self._usual[4:],
                _kernel(likeness) @ self._probe,
                np.tile(self._usual, (len(answers), 1)),
            ]
        )


class Similarity:
    def __init__(self, vectors: Floats, right_count: int, lens: Projection) -> None:
        self.encoded = Space(vectors, right_count)
        name, subject = vectors[:1], vectors[1:2]
        names = [(name, lens.strict_names), (subject, lens.names), (subject, lens.answers)]
        focused = [*(lens.focus(*each) for each in names), lens.focus(vectors[NAMES:])]
        self.focused = Space(np.vstack(focused), right_count)

    def features(self, answers: Floats, focused: Floats) -> Floats:
        """The first column is the plain cosine to the name."""
        return np.hstack([self.encoded.features(answers), self.focused.features(focused)])
