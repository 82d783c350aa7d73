"""The encoder's weights and tokenizer, read once by sentence-transformers and then kept.

That library takes several seconds and 200 MB to import, so play leaves it to a process of its own:
python -m trainer.judge.model.encoder_weights ENCODER_FOLDER CACHE_FILE
"""

import os
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import Any

import numpy as np

from trainer.child.process import python_command
from trainer.judge.model import array_cache
from trainer.judge.model.array_cache import Arrays

# A matrix is kept in blocks of columns. For the few tokens of an answer, numpy multiplies a small
# block as it stands, which is up to three times quicker than repacking the whole.
_BLOCK = 64


def stamp_of(folder: Path) -> str:
    files = (path for path in folder.resolve().iterdir() if path.is_file())
    return array_cache.stamp_of(files, _BLOCK)


def load(folder: Path, cache: Path | None) -> Arrays:
    if cache is None:
        return _extract(folder)
    path, stamp = cache / "encoder.npz", stamp_of(folder)
    if weights := array_cache.read(path, stamp):
        return weights
    command = python_command(__name__, folder, path)
    subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    # With a full disk this still works, and with a damaged encoder it raises the real error.
    return array_cache.read(path, stamp) or _extract(folder)


def _extract(folder: Path) -> Arrays:
    import torch
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer(str(folder), device="cpu", local_files_only=True)
    bert = model[0].auto_model
    start = bert.embeddings
    tensors: dict[str, Any] = {
        "words": start.word_embeddings.weight.half(),  # half of all the weights, and only read
        "places": start.position_embeddings.weight + start.token_type_embeddings.weight[0],
        "norm.weight": start.LayerNorm.weight,
        "norm.bias": start.LayerNorm.bias,
    }
    for at, layer in enumerate(bert.encoder.layer):
        heads, mixed = layer.attention.self, layer.attention.output
        parts = {
            "attend": (heads.query, heads.key, heads.value),
            "mix": (mixed.dense,),
            "norm1": (mixed.LayerNorm,),
            "widen": (layer.intermediate.dense,),
            "narrow": (layer.output.dense,),
            "norm2": (layer.output.LayerNorm,),
        }
        for name, modules in parts.items():
            weight = torch.cat([each.weight for each in modules])
            if weight.dim() == 2:
                weight = torch.stack(torch.split(weight.t(), _BLOCK, 1))
            tensors[f"{at}.{name}.weight"] = weight
            tensors[f"{at}.{name}.bias"] = torch.cat([each.bias for each in modules])
    config = bert.config
    return {name: each.detach().contiguous().numpy() for name, each in tensors.items()} | {
        "shape": np.array([config.num_hidden_layers, config.num_attention_heads]),
        "tokenizer": array_cache.from_text(model.tokenizer.backend_tokenizer.to_str()),
    }


def _exit_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_exit_with, args=(os.getppid(),), daemon=True).start()
    encoder, cache_file = map(Path, sys.argv[1:])
    array_cache.write(cache_file, stamp_of(encoder), _extract(encoder))
    for unused in cache_file.parent.glob("*.vectors"):  # the first release's embeddings
        unused.unlink()
    os._exit(0)  # unloading the libraries takes another second
