"""Small stored files, written so that a crash or a newer version never costs the player one."""

import json
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from trainer.errors import InputError

Warn = Callable[[str], None]
FORMAT = 1


def write_whole(path: Path, content: bytes) -> None:
    """Replace a file in one step, so that a reader sees the old one or the new, never half."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def spare_name(path: Path, label: str) -> Path:
    """A name beside `path` that no file has."""
    stamp = time.strftime("%Y%m%d-%H%M%S")
    while (spare := path.with_name(f"{path.stem}.{label}-{stamp}{path.suffix}")).exists():
        stamp += "x"
    return spare


def from_newer_version(path: Path) -> InputError:
    return InputError(
        f"{path} was written by a newer anomia-train and is left untouched. Upgrade to open it."
    )


def write_notebook(path: Path, pages: dict[str, dict[str, Any]]) -> None:
    write_whole(path, json.dumps({"format": FORMAT, "pages": pages}, indent=1).encode())


class Notebook:
    """A versioned JSON file of pages by name; a page maps text to a plain value."""

    def __init__(self, path: Path, warn: Warn) -> None:
        self.path = path
        self._warn = warn
        self._unsaved = False
        self.pages: dict[str, dict[str, Any]] = self._read()

    def _read(self) -> dict[str, dict[str, Any]]:
        try:
            stored = json.loads(self.path.read_bytes())
            if stored["format"] > FORMAT:
                raise from_newer_version(self.path)
            return {name: dict(page.items()) for name, page in stored["pages"].items()}
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            raise InputError(f"Cannot read {self.path}: {error.strerror}.") from error
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            aside = spare_name(self.path, "corrupt")
            try:
                self.path.rename(aside)
            except OSError as error:
                raise InputError(f"{self.path} is damaged. Move it away to go on.") from error
            self._warn(f"{self.path.name} was damaged. It is kept as {aside}.")
            return {}

    def write(self, page: str, line: str, value: Any) -> None:
        """Set one line, or rub it out with None. The change holds in memory if saving fails."""
        if not self._unsaved:
            self.pages = self._read()  # another copy of the program may have written since
        lines = self.pages.setdefault(page, {})
        lines[line] = value
        if value is None:
            del lines[line]
        if not lines:
            del self.pages[page]
        try:
            write_notebook(self.path, self.pages)
            self._unsaved = False
        except OSError as error:
            self._unsaved = True
            self._warn(f"Not saving {self.path.name}: {error.strerror}.")
