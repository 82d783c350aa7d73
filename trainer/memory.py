"""Keeping a long sitting's memory flat."""

from contextlib import suppress


def give_back() -> None:
    """Return freed memory to the system, which glibc would otherwise keep for this process."""
    import ctypes  # not before the first frame

    with suppress(AttributeError, OSError, TypeError):  # any other C library
        ctypes.CDLL(None).malloc_trim(0)
