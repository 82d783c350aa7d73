"""Embeddings of the built-in categories and WordNet kinds, computed in training."""

from dataclasses import dataclass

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
