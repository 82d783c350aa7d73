"""Embeddings for training, which can be kept from one run to the next."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from trainer.judge.model import array_cache
from trainer.judge.model.encoder import WIDTH, Encoder, Floats


class Embeddings:
    """An encoder that encodes each text once. It keeps half precision, to save memory."""

    def __init__(self, encoder: Encoder, path: Path | None = None) -> None:
        self.encoder, self._path = encoder, path
        self._known: dict[str, np.ndarray] = {}
        if stored := path and array_cache.read(path, encoder.stamp):
            texts = array_cache.to_text(stored["texts"]).split("\n")
            self._known.update(zip(texts, stored["vectors"], strict=True))

    def __call__(self, texts: Iterable[str]) -> Floats:
        texts = list(texts)
        new = sorted({text for text in texts if text not in self._known})
        self._known.update(zip(new, self.encoder.encode(new).astype(np.float16), strict=True))
        return np.array([self._known[text] for text in texts], np.float32).reshape(-1, WIDTH)

    def save(self) -> None:
        if self._path:
            texts = array_cache.from_text("\n".join(self._known))
            arrays = {"texts": texts, "vectors": np.array(list(self._known.values()))}
            array_cache.write(self._path, self.encoder.stamp, arrays)
