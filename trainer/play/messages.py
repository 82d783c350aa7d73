"""What goes into a game or a drill, and what comes out besides the table's own events."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from trainer.decks.category import Category
from trainer.history.attempt import Attempt
from trainer.judge.verdict import Verdict
from trainer.rules.events import TableEvent

Source = Literal["keys", "paste"]
Command = Literal[
    "go",  # Enter or Space on an empty line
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


class Edit(Enum):
    """A key of the answer line that types nothing."""

    ENTER = auto()
    BACKSPACE = auto()
    CLEAR = auto()


class Typed(NamedTuple):
    """Text for the answer line."""

    text: str
    pasted: bool = False


class AnswerBegan(NamedTuple):
    """The player has started on an answer. Its timestamp is that of the first key."""

    source: Source


class AnswerGiven(NamedTuple):
    """An answer. Its timestamp is the moment that counts in the race: that of Enter."""

    text: str
    source: Source
    key_gap: float | None = None


class AnswerDropped(NamedTuple):
    """What was begun came to nothing: the line was cleared."""

    source: Source


class Judged(NamedTuple):
    """The judge's reply to `Ask`."""

    race: int
    number: int
    verdict: Verdict


AnswerMessage = AnswerBegan | AnswerGiven | AnswerDropped
Input = Command | Edit | Typed | AnswerMessage | Judged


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
    """A ruling to remember."""

    category: Category
    text: str
    accepted: bool | None  # None takes the ruling back


class Banned(NamedTuple):
    """A category to keep out of later rounds."""

    category: Category


Event = TableEvent | Ask | Logged | Overruled | Banned
