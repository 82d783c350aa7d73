"""One labelled answer for training, and the kinds there are."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple


class Kind(IntEnum):
    """What sort of answer a training example is."""

    RIGHT = 0
    PADDED = 1
    NEAR_MISS = 2  # this one and all that follow are wrong
    SIBLING = 3
    UNRELATED = 4
    STRAY = 5  # unrelated too, but from a category that the model does not know
    COMMON_WORD = 6  # often a part, an action or a quality of a member
    LOOKALIKE = 7  # a right answer inside a wrong one: "apple juice"
    NAMESAKE = 8
    PADDED_MISS = 9  # "tractor tea"
    TWO_GUESSES = 10
    SAID_BACK = 11
    GIBBERISH = 12


class Case(NamedTuple):
    """One labelled answer."""

    text: str
    kind: Kind
    hidden: Sequence[int] = ()  # books to do without, for this answer alone
