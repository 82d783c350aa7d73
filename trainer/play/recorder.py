"""Turning a round's races into attempts for the history."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from trainer.decks import spelling
from trainer.decks.category import Category
from trainer.history.attempt import Attempt, Mode, Outcome, Try, Untimed
from trainer.play.messages import Logged
from trainer.play.race import BEAT, Race
from trainer.play.submission import Submission
from trainer.textfile import sanitize


@dataclass(frozen=True)
class RoundInfo:
    """A round's id, the clock that dates its attempts, and what it teaches and was just taught."""

    id: str
    wall_clock: Callable[[], datetime]
    go_tos: Callable[[Category], list[str]] = lambda category: []  # the go-to answer, then spares
    just_before: Sequence[Attempt] = ()
    needs_reminder: Callable[[Category, Attempt], bool] = lambda category, attempt: False


class Recorder:
    """Keeps an attempt for each decided race, and says when one has to be saved again."""

    def __init__(self, info: RoundInfo) -> None:
        self.info = info
        self.attempts: dict[Race, Attempt] = {}
        self.stray_answers = 0
        self._facts: dict[Race, Attempt] = {}  # what is known before a race starts
        self._shown: dict[Race, set[str]] = {}
        self._go_tos: dict[Race, list[str]] = {}
        self._reminded: dict[Submission, bool] = {}
        self._away: set[Race] = set()
        self._maybe_away: list[Race] = []

    def open(self, race: Race, mode: Mode, kind: str, **facts: Any) -> None:
        """`facts` are those fields of the attempt that are known already."""
        name, key, id = race.category.name, race.category.key, self.info.id
        facts |= {"game": id, "kind": kind, "stray_answers": self.stray_answers}
        self._facts[race] = Attempt(
            f"{id}-{race.number + 1}", "", mode, name, key, "unjudged", **facts
        )
        recent = (*self.info.just_before, *self.attempts.values(), self._facts[race])
        self._shown[race] = {a.taught for a in recent if a.taught and a.category_key == key}
        self.stray_answers = 0

    def start(self, race: Race) -> None:
        when = self.info.wall_clock().isoformat(timespec="seconds")
        self._facts[race] = self._facts[race]._replace(when=when)

    def go_tos(self, race: Race) -> list[str]:
        """What to show after a miss. It stays as it first was, whatever is logged afterwards."""
        if race not in self._go_tos:
            self._go_tos[race] = self.info.go_tos(race.category)
        return self._go_tos[race]

    def forget_go_tos(self) -> None:
        """The player has changed one."""
        self._go_tos.clear()

    def reminds(self, race: Race) -> bool:
        """Whether the race's right answer gets a reminder of the go-to answer."""
        return race.answer is not None and self._reminded.get(race.answer, False)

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
        chance = min(race.elapsed, race.plan.seconds, race.gave_up)
        facts = self._facts[race]
        taught = next(iter(self.go_tos(race)), "") if race.is_miss else ""
        began_after_losing = race.began is not None and race.began > race.plan.seconds
        shown = self._shown[race] | ({taught} if taught and began_after_losing else set())
        attempt = facts._replace(
            taught=facts.taught or taught,
            outcome=outcome,
            input=answer.input if answer else race.input,
            unsent="" if answer else sanitize(race.unsent),
            answer=answer.text if answer else "",
            first_key_ms=None if untimed else _ms(race.began),
            total_ms=None if untimed else _ms(answer.seconds if answer else chance),
            untimed=untimed,
            key_gap_ms=_ms(answer.key_gap) if answer and not untimed else None,
            own_card_slips=sum(each.reason == "own_card" for each in race.submissions),
            overruled=any(each.overruled for each in race.submissions),
            coached=answer is not None and any(_says(answer, each) for each in shown),
            tries=tuple(
                Try(each.text, round(each.seconds * 1000), each.accepted, verdict.by, each.reason)
                for each in race.submissions
                if (verdict := each.verdict) and not each.gives_up
            ),
        )
        if answer and answer not in self._reminded:
            self._reminded[answer] = race.needs == 1 and self.info.needs_reminder(
                race.category, attempt
            )
        if self.reminds(race) and not attempt.taught:
            return attempt._replace(taught=next(iter(self.go_tos(race)), ""))
        return attempt


def _says(answer: Submission, shown: str) -> bool:
    """Whether the answer is the one shown, in whatever form: "Bach" is Johann Sebastian Bach."""
    return any(set(spelling.words(shown)) <= set(spelling.words(t)) for t in answer.spellings)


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
