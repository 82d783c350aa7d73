"""What the judge says of one answer."""

from typing import Literal, NamedTuple

Layer = Literal["ruling", "rule", "book", "typo", "model"]
Reason = Literal[
    "",
    "unreadable",  # empty, far too long, or not words
    "category",  # the category's own name
    "wrong",  # the book lists it as wrong
    "unlisted",  # missing from a complete book
    "not_a_word",
    "own_card",
    "repeat",
    "doubt",  # accepted because the model gave no verdict in time
    "unknown",  # refused because there is no model to ask
]


class Verdict(NamedTuple):
    """Whether an answer is accepted, by which layer, and why."""

    accepted: bool
    by: Layer
    understood_as: str | None = None
    reason: Reason = ""
    aliases: tuple[str, ...] = ()
    score: float | None = None  # the model's probability that the answer fits
    needed: float | None = None  # the score that it had to reach
    nearest: tuple[str, ...] = ()
    guess: bool = False  # the model had few examples of the category, or none


BENEFIT_OF_THE_DOUBT = Verdict(True, "model", reason="doubt")
UNKNOWN = Verdict(False, "model", reason="unknown")
