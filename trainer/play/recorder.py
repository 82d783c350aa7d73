"""Turning a round's races into attempts for the history."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from math import inf
from typing import Any

from trainer.history.attempt import Attempt, Mode, Outcome, Try, Untimed
from trainer.play.messages import Logged
from trainer.play.race import BEAT, Race


@dataclass(frozen=True)
class RoundInfo:
    """A round's id, the clock that dates its attempts, and the answers shown shortly before it."""

    id: str
    wall_clock: Callable[[], datetime]
    shown: Mapping[str, frozenset[str]] = field(default_factory=dict)  # by category key


class Recorder:
    """Keeps an attempt for each decided race, and says when one has to be saved again."""

    def __init__(self, info: RoundInfo) -> None:
        self.info = info
        self.attempts: dict[Race, Attempt] = {}
        self.stray_answers = 0
        self._facts: dict[Race, Attempt] = {}  # what is known before a race starts
        self._shown: dict[Race, frozenset[str]] = {}
        self._away: set[Race] = set()
        self._maybe_away: list[Race] = []

    def open(
        self, race: Race, mode: Mode, kind: str, shown: frozenset[str] = frozenset(), **facts: Any
    ) -> None:
        """`shown` are answers that the player has just been given; `facts` are Attempt's fields."""
        name, key, id = race.category.name, race.category.key, self.info.id
        facts |= {"game": id, "kind": kind, "stray_answers": self.stray_answers}
        self._facts[race] = Attempt(
            f"{id}-{race.number + 1}", "", mode, name, key, "unjudged", **facts
        )
        self._shown[race] = shown | self.info.shown.get(key, frozenset())
        self.stray_answers = 0

    def start(self, race: Race) -> None:
        when = self.info.wall_clock().isoformat(timespec="seconds")
        self._facts[race] = self._facts[race]._replace(when=when)

    def skip(self, race: Race) -> None:
        self.stray_answers += self._facts.pop(race).stray_answers

    def record(self, race: Race) -> list[Logged]:
        """Log the race once it is decided, before the screen says so, and again if it changes."""
        earlier, undecided = self.attempts.get(race), race.result is None
        if race not in self._facts or (undecided and not earlier):
            return []
        attempt = self._attempt(race)
        if attempt == earlier or (undecided and earlier and attempt.tries == earlier.tries):
            return []
        self.attempts[race] = attempt
        return [Logged(attempt)]

    def finish(self) -> list[Logged]:
        """Stray answers after the last race are counted with it."""
        if not self.attempts:
            return []
        last = next(reversed(self.attempts))
        strays = self._facts[last].stray_answers + self.stray_answers
        self._facts[last] = self._facts[last]._replace(stray_answers=strays)
        return self.record(last)

    def mark_away(self, last_seen: float) -> list[Logged]:
        """Take the times off what was lost since the player was last there."""
        self._maybe_away = [
            race
            for race, attempt in self.attempts.items()
            if not (attempt.untimed == "away" or race.untimed or race.answer)
            and race.started + min(race.elapsed, race.plan.seconds) > last_seen + BEAT
        ]
        self._away.update(self._maybe_away)
        return [logged for race in self._maybe_away for logged in self.record(race)]

    def settle_away(self, was_here: bool) -> list[Logged]:
        races, self._maybe_away = self._maybe_away if was_here else [], []
        self._away.difference_update(races)
        return [logged for race in races for logged in self.record(race)]

    def _attempt(self, race: Race) -> Attempt:
        answer, outcome = race.answer, _outcome(race)
        untimed: Untimed = "away" if race in self._away else race.untimed
        if any(each.source == "paste" for each in race.accepted[: race.needs]):
            untimed = "pasted"
        if outcome == "unjudged":
            untimed = "unjudged"
        chance = min(race.elapsed, race.plan.seconds, inf if race.gave_up is None else race.gave_up)
        return self._facts[race]._replace(
            outcome=outcome,
            answer=answer.text if answer else "",
            first_key_ms=None if untimed else _ms(race.began),
            total_ms=None if untimed else _ms(answer.seconds if answer else chance),
            untimed=untimed,
            key_gap_ms=_ms(answer.key_gap) if answer and not untimed else None,
            own_card_slips=sum(each.reason == "own_card" for each in race.submissions),
            overruled=any(each.overruled for each in race.submissions),
            coached=answer is not None and answer.understood_as in self._shown[race],
            tries=tuple(
                Try(each.text, round(each.seconds * 1000), each.accepted, verdict.by, each.reason)
                for each in race.submissions
                if (verdict := each.verdict)
            ),
        )


def _outcome(race: Race) -> Outcome:
    answer = race.answer
    counted = [each for each in race.submissions if not answer or each.seconds <= answer.seconds]
    if any(each.reason in ("doubt", "unknown") for each in counted):
        return "unjudged"
    if race.opponent is None:
        return "answered" if answer else "blank"
    result = race.result or "lost"
    return "late" if answer and result == "lost" else result


def _ms(seconds: float | None) -> int | None:
    return None if seconds is None else round(seconds * 1000)
