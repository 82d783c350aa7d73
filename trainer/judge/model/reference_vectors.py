"""Embeddings of the built-in categories and WordNet kinds, computed in training."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from trainer.judge.model.encoder import Floats, unit
from trainer.judge.model.projection import Projection


@dataclass(frozen=True)
class ReferenceVectors:
    """What play would otherwise have to encode at every start."""

    keys: tuple[str, ...]  # the built-in categories that `names` and `centers` describe
    projection: Projection
    names: Floats
    centers: Floats  # the middle of each book, after projection
    origin: Floats
    kinds: Floats  # the names of WordNet's broadest kinds, along `kind_axes`
    kind_axes: Floats

    def kinds_like(self, vector: Floats) -> Floats:
        """How alike each of WordNet's kinds is to an embedding."""
        return np.asarray(self.kinds @ unit((vector - self.origin) @ self.kind_axes), np.float32)

    def covering(self, keys: Iterable[str]) -> "ReferenceVectors":
        """With empty rows for books added since training, which then count by their lists alone."""
        every = tuple(dict.fromkeys((*self.keys, *keys)))
        rows = ((0, len(every) - len(self.keys)), (0, 0))
        names, centers = np.pad(self.names, rows), np.pad(self.centers, rows)
        return replace(self, keys=every, names=names, centers=centers)
