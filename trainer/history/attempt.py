"""One face-off, tie-breaker or drill prompt, as the player's record keeps it."""

from typing import Literal, NamedTuple

Mode = Literal["game", "drill"]
Outcome = Literal["won", "tied", "late", "lost", "gave_up", "answered", "blank", "unjudged"]
Untimed = Literal["", "pasted", "paused", "away", "unjudged", "unheard", "imported"]
Input = Literal["keys", "voice"]
Step = Literal["", "lesson", "recall", "review"]
CheckGroup = Literal["", "trained", "held_back"]

INPUTS: tuple[Input, ...] = ("keys", "voice")
OUTCOMES: dict[str, tuple[Outcome, ...]] = {
    "game": ("won", "tied", "late", "lost", "gave_up", "unjudged"),
    "drill": ("answered", "blank", "unjudged"),
}
ANSWERED = frozenset({"won", "tied", "late", "answered"})


class Try(NamedTuple):
    """One answer that the player entered, and its verdict."""

    text: str
    ms: int
    accepted: bool
    by: str
    reason: str


class Attempt(NamedTuple):
    """A tuple, not a dataclass: a long history has to load in a blink."""

    id: str
    when: str  # ISO 8601, with the player's offset from UTC
    mode: Mode
    category: str
    category_key: str
    outcome: Outcome
    answer: str = ""  # the accepted one, as typed
    first_key_ms: int | None = None
    total_ms: int | None = None  # with no answer, a time that the player was slower than
    untimed: Untimed = ""  # why there is no time
    game: str = ""  # id of the game or drill
    kind: str = ""  # the rule set, or the kind of drill
    difficulty: str = ""
    opponent: str = ""
    opponent_latency_ms: int | None = None  # the bot's median
    opponent_ms: int | None = None  # its time in this race
    cause: str = ""  # of the match: flip, wild, cascade or tie
    in_view_ms: int | None = None  # how long the card had been showing before the match
    key_gap_ms: int | None = None  # the median time between keys
    own_card_slips: int = 0
    stray_answers: int = 0  # given with no match on the table, since the attempt before
    overruled: bool = False
    coached: bool = False  # the answer had just been shown
    input: Input = "keys"
    taught: str = ""  # the go-to answer that was shown with it or after it
    step: Step = ""  # its place in learning a go-to answer
    check_group: CheckGroup = ""  # in a check, which side of the comparison it is on
    unsent: str = ""  # what was still on the answer line when it ended
    tries: tuple[Try, ...] = ()

    @property
    def day(self) -> str:
        return self.when[:10]

    @property
    def answered(self) -> bool:
        return self.outcome in ANSWERED
