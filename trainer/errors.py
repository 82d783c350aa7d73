"""Errors that are shown to the player as a line or two, never as a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """Something the player gave cannot be used. The message names the cause and the way out."""


def unknown(kind: str, name: str, known: Iterable[str], way_out: str = "") -> InputError:
    """The error for a name that is none of `known`, with a "did you mean" if one is near."""
    folded = {each.casefold(): each for each in known}
    near = get_close_matches(name.casefold()[:100], folded, n=1, cutoff=0.7)
    if near:
        way_out = f'Did you mean "{folded[near[0]]}"?'
    elif not way_out:
        way_out = f"Choose from: {', '.join(folded.values())}."
    return InputError(f'There is no {kind} called "{name[:100]}". {way_out}')


def choose(kind: str, name: str, known: Iterable[str]) -> str:
    """The one of `known` that `name` means, whatever its case."""
    names = list(known)
    for each in names:
        if each.casefold() == name.strip().casefold():
            return each
    raise unknown(kind, name, names)
