"""What goes into a game or a drill, and what comes out besides the table's own events."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from trainer.decks import spelling
from trainer.decks.category import Category
from trainer.history.attempt import Attempt
from trainer.judge.verdict import Verdict
from trainer.rules.events import TableEvent

Source = Literal["keys", "paste", "voice"]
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
    "listening",  # the microphone works
    "deaf",  # it has stopped working; sent as of its last sound
    "shown",  # the frame with the table's latest change is on the screen
    "tick",  # the deadline has come
]


class Edit(Enum):
    """A key of the answer line that types nothing."""

    ENTER = auto()
    BACKSPACE = auto()
    DELETE_WORD = auto()
    CLEAR = auto()


class Typed(NamedTuple):
    """Text for the answer line."""

    text: str
    pasted: bool = False


class AnswerBegan(NamedTuple):
    """The player has started on an answer. Its timestamp is the first key, or the onset."""

    source: Source


class AnswerGiven(NamedTuple):
    """An answer. Its timestamp is the moment that counts: Enter, or the onset of the word."""

    text: str
    source: Source
    key_gap: float | None = None

    @property
    def is_pass(self) -> bool:
        """A spoken "pass" gives the card up, unless it is a right answer."""
        return self.source == "voice" and spelling.key(self.text) == "pass"


class AnswerDropped(NamedTuple):
    """No more comes of what was begun: the line was cleared, or the speech is over.

    For speech, its timestamp is that of the `AnswerBegan` that it closes.
    """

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
    given: AnswerGiven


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
