"""The frozen sentence encoder, called directly: `encode` spends a third of its time on set-up."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from sentence_transformers import SentenceTransformer
from torch import nn

Floats = NDArray[np.float32]

WIDTH = 384
_MOST_TOKENS = 16
_BATCH = 48


def unit(vectors: Floats) -> Floats:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-6), np.float32)


def _fused(layer: Any) -> nn.Module:
    """A BERT layer's weights in torch's own layer, which runs as one native call."""
    heads, mixed = layer.attention.self, layer.attention.output
    fused = nn.TransformerEncoderLayer(
        WIDTH, heads.num_attention_heads, activation="gelu", batch_first=True, device="meta"
    )
    parts = (heads.query, heads.key, heads.value)
    fused.self_attn.in_proj_weight = nn.Parameter(torch.cat([part.weight for part in parts]))
    fused.self_attn.in_proj_bias = nn.Parameter(torch.cat([part.bias for part in parts]))
    fused.self_attn.out_proj, fused.norm1 = mixed.dense, mixed.LayerNorm
    fused.linear1, fused.linear2 = layer.intermediate.dense, layer.output.dense
    fused.norm2 = layer.output.LayerNorm
    return fused


class Encoder:
    """Turns short texts into unit vectors."""

    def __init__(self, folder: Path) -> None:
        self.name = str(folder.resolve())
        model = SentenceTransformer(str(folder), device="cpu", local_files_only=True).eval()
        bert = model[0].auto_model
        self._transformer = nn.Sequential(bert.embeddings, *map(_fused, bert.encoder.layer)).eval()
        # oneDNN is no faster here, and keeps a kernel in memory for every shape of batch.
        torch.backends.mkldnn.enabled = False  # type: ignore[assignment]
        self._tokenizer = model.tokenizer.backend_tokenizer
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
                    states = self._transformer(torch.tensor([tokens[row] for row in rows]))
                vectors[rows] = states.mean(1).numpy()
        return unit(vectors)
