"""The frozen sentence encoder, on torch and numpy. It gives sentence-transformers' vectors."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.functional import gelu, layer_norm, scaled_dot_product_attention

from trainer.judge.model import array_cache, encoder_weights

Floats = NDArray[np.float32]

WIDTH = 384
_MOST_TOKENS = 16
_BATCH = 48


def unit(vectors: Floats) -> Floats:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-6), np.float32)


class Encoder:
    """Turns short texts into unit vectors. `cache` is a folder that makes later starts quick."""

    def __init__(self, folder: Path, cache: Path | None = None) -> None:
        self.stamp = encoder_weights.stamp_of(folder)
        arrays = encoder_weights.load(folder, cache)
        self._tokenizer = Tokenizer.from_str(array_cache.to_text(arrays.pop("tokenizer")))
        self._layers, self._heads = arrays.pop("shape").tolist()
        self._weights = {name: torch.from_numpy(array) for name, array in arrays.items()}
        # oneDNN is no faster here, and keeps a kernel in memory for every shape of batch.
        torch.backends.mkldnn.enabled = False  # type: ignore[assignment]
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)

    def tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text).ids)

    def encode(self, texts: Sequence[str]) -> Floats:
        """A unit vector for each text. Texts of one length go together, so none is padded."""
        tokens = [self.tokens(text) for text in texts]
        vectors = np.empty((len(texts), WIDTH), np.float32)
        by_length = sorted(range(len(texts)), key=lambda row: len(tokens[row]))
        for _, group in groupby(by_length, key=lambda row: len(tokens[row])):
            alike = list(group)
            for start in range(0, len(alike), _BATCH):
                rows = alike[start : start + _BATCH]
                with torch.inference_mode():
                    states = self._transform(torch.tensor([tokens[row] for row in rows]))
                vectors[rows] = states.mean(1).numpy()
        return unit(vectors)

    def _transform(self, tokens: Tensor) -> Tensor:
        """BERT, on a row of tokens for each text."""
        texts, length = tokens.shape
        states = self._weights["words"][tokens].float() + self._weights["places"][:length]
        states = self._norm("norm", states.view(-1, WIDTH))
        for at in range(self._layers):
            heads = self._linear(f"{at}.attend", states).view(texts, length, 3, self._heads, -1)
            query, key, value = heads.permute(2, 0, 3, 1, 4)
            attended = scaled_dot_product_attention(query, key, value).transpose(1, 2)
            mixed = self._linear(f"{at}.mix", attended.reshape(-1, WIDTH))
            states = self._norm(f"{at}.norm1", states + mixed)
            wide = gelu(self._linear(f"{at}.widen", states))
            states = self._norm(f"{at}.norm2", states + self._linear(f"{at}.narrow", wide))
        return states.view(texts, length, WIDTH)

    def _linear(self, name: str, states: Tensor) -> Tensor:
        blocks = torch.from_numpy(states.numpy() @ self._weights[f"{name}.weight"].numpy())
        return blocks.transpose(0, 1).flatten(1) + self._weights[f"{name}.bias"]

    def _norm(self, name: str, states: Tensor) -> Tensor:
        weight, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        return layer_norm(states, (WIDTH,), weight, bias, eps=1e-12)
