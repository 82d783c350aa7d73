"""What training remembers of the books and of WordNet, so that play need not encode them."""

from dataclasses import dataclass

import numpy as np

from trainer.judge.model.encoder import Floats, unit
from trainer.judge.model.projection import Projection


@dataclass(frozen=True)
class ReferenceVectors:
    keys: tuple[str, ...]  # the built-in categories that `names` and `centers` describe
    lens: Projection
    names: Floats
    centers: Floats  # the middle of each book, through the lens
    origin: Floats
    kinds: Floats  # the names of WordNet's broadest kinds, along `kind_axes`
    kind_axes: Floats

    def kinds_like(self, vector: Floats) -> Floats:
        """How alike each of WordNet's kinds is to an embedding."""
        return np.asarray(self.kinds @ unit((vector - self.origin) @ self.kind_axes), np.float32)
