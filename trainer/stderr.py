"""Telling the player something outside the live screen."""

import sys

from trainer.textfile import sanitize


def warn(message: str) -> None:
    print(sanitize(message), file=sys.stderr)
