"""Bash puts a completion on the command line as it is, so one with a space has to be escaped."""

import io
import os
import re
import shlex
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout


@contextmanager
def quoting_for_bash() -> Iterator[None]:
    """Escape the completions that are printed in this block, if it is bash that asks for them."""
    if os.environ.get("_ANOMIA_TRAIN_COMPLETE") != "complete_bash" or _is_in_quotes():
        yield
        return
    offered = io.StringIO()
    try:
        with redirect_stdout(offered):
            yield
    finally:
        print(re.sub(r"[^\w\n./=:,+@-]", r"\\\g<0>", offered.getvalue()), end="")


def _is_in_quotes() -> bool:
    """Then bash closes them itself."""
    try:
        shlex.split(os.environ.get("COMP_WORDS", ""))
    except ValueError:
        return True
    return False
