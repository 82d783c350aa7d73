"""Each category's one go-to answer, which stays the same until the player changes it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import combinations, islice
from statistics import median

from rapidfuzz import fuzz, process

from trainer.coach.timings import is_evidence
from trainer.decks import builtin, spelling
from trainer.decks.category import Category
from trainer.history.attempt import Attempt
from trainer.history.go_tos import ChosenGoTos
from trainer.judge.instant import judge_instantly
from trainer.judge.rulings import Rulings
from trainer.judge.verdict import Verdict

_HABIT = 2  # times that an answer was given
_LATEST = 40  # attempts in the category


def as_listed(text: str, verdict: Verdict) -> str:
    """The player's words in the book's spelling, and no longer: "mozzart" is "Mozart"."""
    names = [name.split() for name in (verdict.understood_as or text, *verdict.aliases)]
    runs = [" ".join(n[i:j]) for n in names for i, j in combinations(range(len(n) + 1), 2)]
    cutoff = 1 if verdict.by == "typo" else 100
    found = process.extractOne(
        text, runs, scorer=fuzz.ratio, processor=spelling.key, score_cutoff=cutoff
    )
    return found[0] if found else " ".join(text.split())


@dataclass(frozen=True)
class GoTos:
    """One player's go-to answers."""

    chosen: ChosenGoTos
    history: Mapping[str, Sequence[Attempt]]  # by category key
    rulings: Rulings

    def of(self, category: Category, spares: int = 0) -> list[str]:
        """The go-to answer, then some spares. Empty if the category has no answer to teach."""
        candidates, found = filter(None, self._candidates(category)), dict[str, str]()
        is_as_shipped = category is builtin.categories().get(category.key)
        if is_as_shipped and not spares and not self.rulings.has_any(category.key):
            return list(islice(candidates, 1))  # nothing can bar it, and indexing a book is slow
        for text in candidates:
            if meant := self._meant(category, text):
                found.setdefault(meant, text)
            if len(found) > spares:
                break
        return list(found.values())

    def choose(self, category: Category, answer: str, verdict: Verdict) -> str:
        """Make an accepted answer the go-to, and return it as it will be shown."""
        listed = as_listed(answer, verdict)
        if not self._meant(category, listed):
            listed = verdict.understood_as or answer
        self.chosen.choose(category.key, listed)
        return listed

    def is_settled(self, key: str) -> bool:
        """Whether the player has chosen one, or been taught one."""
        return bool(self.chosen.of(key) or self._taught(key))

    def needs_reminder(self, category: Category, attempt: Attempt, usual: float) -> bool:
        """Whether this right answer was another one, and slower than the go-to answer is.

        Until the go-to answer has been timed, the player's `usual` seconds stand in.
        """
        if not self.is_settled(category.key) or not (go_to := self.of(category)):
            return False
        if spelling.answer_key(attempt.answer) == spelling.answer_key(go_to[0]):
            return False
        if self._meant(category, attempt.answer) == self._meant(category, go_to[0]):
            return False
        if attempt.step in ("lesson", "recall"):  # these ask for the go-to answer itself
            return True
        times = [
            each.total_ms or 0
            for each in self._timed(category.key)
            if (each.mode, each.input) == (attempt.mode, attempt.input)
            and spelling.answer_key(each.answer) == spelling.answer_key(go_to[0])
        ]
        return (attempt.total_ms or 0) > (median(times) if times else 1000 * usual)

    def _candidates(self, category: Category) -> Iterator[str]:
        yield self.chosen.of(category.key)
        yield self._taught(category.key)
        yield from self._habitual(category)
        yield from category.hints(10)

    def _meant(self, category: Category, text: str) -> str:
        """The answer that the judge takes `text` for; empty if it is refused."""
        verdict = judge_instantly(category, text, self.rulings)
        if verdict and not verdict.accepted:
            return ""
        return ((verdict and verdict.understood_as) or text).casefold()

    def _taught(self, key: str) -> str:
        last = next((a for a in reversed(self.history.get(key, ())) if a.taught), None)
        if last and datetime.fromisoformat(last.when).timestamp() > self.chosen.removed_at(key):
            return last.taught
        return ""

    def _timed(self, key: str) -> list[Attempt]:
        latest = self.history.get(key, ())[-_LATEST:]
        return [attempt for attempt in latest if attempt.answered and is_evidence(attempt)]

    def _habitual(self, category: Category) -> Iterator[str]:
        """Fastest first, and only listed ones: a real table may not take what the model did."""
        given = defaultdict(list)
        for attempt in self._timed(category.key):
            given[spelling.answer_key(attempt.answer)].append(attempt)
        habits = [attempts for attempts in given.values() if len(attempts) >= _HABIT]
        for attempts in sorted(habits, key=lambda each: median(a.total_ms or 0 for a in each)):
            verdict = judge_instantly(category, attempts[-1].answer)
            if verdict and verdict.accepted:
                yield as_listed(attempts[-1].answer, verdict)
