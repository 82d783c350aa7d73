"""What training remembers of the books and of WordNet, so that play need not encode them."""

from dataclasses import dataclass

import numpy as np

from trainer.judge.model.encoder import Floats, unit


@dataclass(frozen=True)
class Atlas:
    keys: tuple[str, ...]  # the built-in categories that `names` and `centers` describe
    names: Floats
    centers: Floats  # the middle of each book, whitened
    origin: Floats
    whitening: Floats
    kinds: Floats  # the names of WordNet's broadest kinds, along `kind_axes`
    kind_axes: Floats

    def whiten(self, vectors: Floats) -> Floats:
        """Play down the ways in which one book's answers differ, leaving what sets books apart."""
        return unit((vectors - self.origin) @ self.whitening)

    def kinds_like(self, vector: Floats) -> Floats:
        """How alike each of WordNet's kinds is to an embedding."""
        return np.asarray(self.kinds @ unit((vector - self.origin) @ self.kind_axes), np.float32)
