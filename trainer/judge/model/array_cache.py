"""Arrays kept on disk between games. They only save time, so no fault in their files matters."""

import io
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trainer import __version__
from trainer.storage import write_whole

Arrays = dict[str, NDArray[Any]]
_STAMP = "stamp"


def digest(parts: Iterable[object]) -> str:
    return sha256("\n".join(map(str, parts)).encode(errors="replace")).hexdigest()[:32]


def stamp_of(files: Iterable[Path], *more: object) -> str:
    """A text that changes whenever one of `files` does, or the program's version."""
    stats = ((path, path.stat()) for path in sorted(files))
    return digest([__version__, *more, *((p, s.st_size, s.st_mtime_ns) for p, s in stats)])


def read(path: Path, stamp: str) -> Arrays | None:
    """None if the file is missing, stale or damaged. It is a zip file, so it has checksums."""
    # A damaged one raises whatever zipfile or numpy's reader likes.
    with suppress(Exception), path.open("rb") as file, np.load(file) as stored:
        if stored[_STAMP] == stamp:
            return {name: stored[name] for name in stored if name != _STAMP}
    return None


def write(path: Path, stamp: str, arrays: Arrays) -> None:
    content = io.BytesIO()
    named: dict[str, Any] = {_STAMP: stamp, **arrays}
    np.savez(content, **named)
    with suppress(OSError):
        write_whole(path, content.getvalue())


def cached(path: Path | None, stamp: str, make: Callable[[], Arrays]) -> Arrays:
    arrays = read(path, stamp) if path else None
    if arrays is None:
        arrays = make()
        if path:
            write(path, stamp, arrays)
    return arrays


def from_text(text: str) -> NDArray[np.uint8]:
    return np.frombuffer(text.encode(), np.uint8)


def to_text(array: NDArray[np.uint8]) -> str:
    return array.tobytes().decode()
