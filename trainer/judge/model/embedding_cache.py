"""Embeddings kept on disk between games, by content."""

import contextlib
import zlib
from hashlib import sha256
from pathlib import Path

import numpy as np

from trainer.judge.model.encoder import WIDTH, Encoder, Floats
from trainer.storage import write_whole


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(4)


def encode_once(encoder: Encoder, texts: list[str], folder: Path | None) -> Floats:
    """The embeddings of `texts`. The folder only saves time, so no fault in it matters."""
    if folder is None:
        return encoder.encode(texts)
    name = sha256("\n".join([encoder.name, *texts]).encode(errors="replace")).hexdigest()
    path = folder / f"{name[:32]}.vectors"
    with contextlib.suppress(OSError):
        stored = path.read_bytes()
        if len(stored) == 4 + 4 * WIDTH * len(texts) and stored[:4] == _checksum(stored[4:]):
            return np.frombuffer(stored, np.float32, offset=4).reshape(-1, WIDTH)
    vectors = encoder.encode(texts)
    with contextlib.suppress(OSError):
        write_whole(path, _checksum(vectors.tobytes()) + vectors.tobytes())
    return vectors
