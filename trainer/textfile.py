"""Reading text the way people and their programs save it."""

import io
import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import IO

from trainer.errors import InputError

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_BLOCK = 200_000  # bytes
_ESCAPES = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(\x07|\x1b\\))")


def sanitize(text: str) -> str:
    """`text` on one line, with nothing left that a terminal would act on."""
    if not text.isprintable():
        text = _ESCAPES.sub("", text)
        text = "".join(c if c.isprintable() else " " if c.isspace() else "" for c in text)
    return " ".join(unicodedata.normalize("NFC", text).split())


@contextmanager
def open_bytes(path: Path, megabytes: int) -> Iterator[IO[bytes]]:
    """A file, or standard input for `-`, in a form that can be read more than once."""
    most = megabytes * 1_000_000
    with ExitStack() as files:
        try:
            file: IO[bytes] = (
                sys.stdin.buffer if str(path) == "-" else files.enter_context(path.open("rb"))
            )
            if str(path) == "-" or not path.is_file():
                from tempfile import SpooledTemporaryFile

                pipe, file = file, files.enter_context(SpooledTemporaryFile(20_000_000))
                while file.tell() <= most and (block := pipe.read(_BLOCK)):
                    file.write(block)
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
        except ValueError as error:  # a null character, which only a settings file can hold
            raise InputError(f"{path} cannot name a file. Check the path.") from error
        if file.seek(0, io.SEEK_END) > most:
            raise InputError(f"{path} is over the limit of {megabytes} MB. Split it up.")
        file.seek(0)
        yield file


def decoded(file: IO[bytes], name: str) -> IO[str]:
    """The file as text, with `\\n` line ends."""
    import chardet

    # Plain ASCII says nothing about the encoding, and a long file may begin with a lot of it.
    first = file.read(_BLOCK)
    blocks = iter(partial(file.read, _BLOCK), b"")
    sample = next((b for b in blocks if not b.isascii()), first) if first.isascii() else first
    found = chardet.detect(sample, include_encodings=_ENCODINGS)
    # chardet also gives up on a short text with a control character, which is only a bad answer.
    is_other = found["mime_type"] != "application/octet-stream"
    if not found["encoding"] and (is_other or "\ufffd" in sample.decode(errors="replace")):
        kind = f"a binary file ({found['mime_type']})" if is_other else "a binary file"
        raise InputError(f"{name} is {kind}, not text. Save it as CSV or plain text first.")
    file.seek(0)
    return io.TextIOWrapper(file, found["encoding"] or "utf-8", errors="replace")


def lines_of(text: IO[str]) -> Iterator[str]:
    """From the start, without the marks that Windows puts at the start and the end of a file."""
    text.seek(0)
    return (line.replace("\ufeff", "").rstrip("\x1a") for line in text)


def read_text(path: Path, megabytes: int) -> str:
    """The text of a file, or of standard input for `-`."""
    with open_bytes(path, megabytes) as file:
        return "".join(lines_of(decoded(file, str(path))))
