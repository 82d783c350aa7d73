"""What goes into a game or a drill, and what comes out besides the table's own events."""

from typing import Literal, NamedTuple

from trainer.decks.category import Category
from trainer.history.attempt import Attempt
from trainer.judge.verdict import Verdict
from trainer.rules.events import TableEvent

Command = Literal[
    "enter",
    "backspace",
    "clear",
    "left",  # flip from the left pile
    "right",
    "give_up",
    "overrule",
    "skip",
    "ban",
    "pause",
    "resume",
    "was_here",  # resume, and count the time before the pause: the player was only thinking
    "shown",  # the frame with the table's latest change is on the screen
    "tick",  # the deadline has come
]


class Typed(NamedTuple):
    text: str
    pasted: bool = False


class Judged(NamedTuple):
    race: int
    number: int
    verdict: Verdict


Input = Command | Typed | Judged


class Ask(NamedTuple):
    """A request to the judge, to be answered with `Judged`."""

    race: int
    number: int
    category: Category
    own: Category | None
    text: str


class Logged(NamedTuple):
    """An attempt to save. The same id comes again if it changes."""

    attempt: Attempt


class Overruled(NamedTuple):
    category: Category
    text: str
    accepted: bool


class Banned(NamedTuple):
    category: Category


Event = TableEvent | Ask | Logged | Overruled | Banned
