"""What to practice: the categories for a drill, each with its reason, and for a game's deal."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import chain, islice, zip_longest
from random import Random
from typing import NamedTuple

from trainer.coach.estimates import SUSPECT, Estimates
from trainer.coach.reviews import DAILY_REVIEWS, due_on, is_reliably_fast
from trainer.decks.builtin import is_common
from trainer.decks.category import Category
from trainer.history.attempt import Attempt, Step

_UNTRIED_SHARE, _REVIEW_SHARE = 0.25, 0.15
_COMMON_ODDS = 8  # a common card is this many times as likely to be dealt as another
_COMMON_LEAD = 0.1  # and counts as this much more suspect while it is untried


class Pick(NamedTuple):
    """A category to practice, and why."""

    category: Category
    reason: str
    step: Step = ""


def evidence(key: str, estimates: Estimates) -> str:
    """Such as "lost 4 of 5, about 7 s, against your usual 4 s"."""
    outcomes = [timing.attempt.outcome for timing in estimates.timings.get(key, ())]
    if not outcomes:
        return "no timed attempts yet"
    lost = sum(outcome in ("lost", "late", "gave_up") for outcome in outcomes)
    blank = outcomes.count("blank")
    if lost or blank:
        verb = "missed" if lost and blank else "lost" if lost else "blanked on"
        record = f"{verb} {lost + blank} of {len(outcomes)}"
    else:
        record = f"{len(outcomes)} {'try' if len(outcomes) == 1 else 'tries'}"
    seconds = estimates.seconds(estimates.of(key))
    return f"{record}, about {seconds:.1f} s, against your usual {estimates.usual:.1f} s"


def across_themes(categories: Sequence[Category], rng: Random) -> list[Category]:
    """Shuffled so that every theme comes up before any comes up twice."""
    themes: dict[str, list[Category]] = defaultdict(list)
    for category in rng.sample(categories, len(categories)):
        themes[category.theme].append(category)
    return [category for category in chain(*zip_longest(*themes.values())) if category]


@dataclass(frozen=True)
class Picker:
    """Chooses among `categories`, from which the banned and the held back are already left out."""

    categories: Sequence[Category]
    estimates: Estimates
    pinned: Mapping[str, str]
    today: date
    rng: Random
    history: Mapping[str, Sequence[Attempt]] = field(default_factory=dict)
    untaught: Sequence[str] = ()  # keys of weak categories that wait for a lesson

    def _by_suspicion(self, categories: Sequence[Category], chance: float) -> list[Category]:
        """Slowest first. The less sure an estimate is, the further chance may move it."""

        def suspicion(category: Category) -> float:
            effect, error = self.estimates.of(category.key)
            is_new = category.key not in self.estimates.categories and is_common(category)
            return effect + error * self.rng.gauss(0.5, chance) + _COMMON_LEAD * is_new

        return sorted(categories, key=suspicion, reverse=True)

    def pins(self) -> list[Pick]:
        return [
            Pick(category, "you pinned it")
            for category in self.categories
            if category.key in self.pinned
            and not is_reliably_fast(category.key, self.estimates, self.pinned[category.key])
        ]

    def _slow(self) -> list[Category]:
        known = self.estimates.categories
        return [
            category
            for category in self.categories
            if category.key in known
            and known[category.key].effect > SUSPECT
            and not is_reliably_fast(category.key, self.estimates)
        ]

    def weak(self) -> list[Pick]:
        slow = self._by_suspicion(self._slow(), 0.25)
        return [Pick(category, evidence(category.key, self.estimates)) for category in slow]

    def to_teach(self) -> list[Category]:
        """Pins with no lesson since they were pinned, then the weak categories that wait."""
        pins = [
            category
            for category, *_ in self.pins()
            if not any(
                attempt.step == "lesson" and attempt.day >= self.pinned[category.key]
                for attempt in self.history.get(category.key, ())
            )
        ]
        weak = {category.key: category for category in self._slow()}
        return list(dict.fromkeys([*pins, *(weak[key] for key in self.untaught if key in weak)]))

    def due(self) -> list[Pick]:
        """What is left of today's reviews, weakest first."""
        today, estimates = self.today.isoformat(), self.estimates
        done = sum(
            any(a.step == "review" and a.day == today for a in attempts[-5:])
            for attempts in self.history.values()
        )
        due = (
            Pick(category, f"due for review: {evidence(category.key, estimates)}", "review")
            for category in sorted(self.categories, key=lambda c: -estimates.of(c.key).effect)
            if (day := due_on(category.key, estimates, self.history.get(category.key, ())))
            and day <= self.today
        )
        return list(islice(due, max(0, DAILY_REVIEWS - done)))

    def untried(self) -> list[Pick]:
        fresh = [c for c in self.categories if c.key not in self.estimates.categories]
        if not self.estimates.categories:
            common = across_themes([c for c in fresh if is_common(c)], self.rng)
            rare = across_themes([c for c in fresh if not is_common(c)], self.rng)
            return [Pick(c, f"a sample from {c.theme}") for c in common + rare]
        return [
            Pick(c, f"untried, and {c.theme} looks slow" if self._is_suspect(c) else "untried")
            for c in self._by_suspicion(fresh, 0.25)
        ]

    def _is_suspect(self, category: Category) -> bool:
        return self.estimates.of(category.key).effect > SUSPECT

    def weak_drill(self, count: int) -> list[Pick]:
        """Every category once, the `count` most useful first. The rest stand in for skips."""
        weak, due, untried = self.weak(), self.due(), self.untried()
        chosen: dict[Category, Pick] = {}
        reviews = {pick.category for pick in due}

        def take(picks: list[Pick], up_to: int) -> None:
            for pick in picks:
                if len(chosen) < up_to:
                    is_due = pick.category in reviews  # whatever else it was picked for
                    chosen.setdefault(
                        pick.category, pick._replace(step="review") if is_due else pick
                    )

        untried_slots = min(len(untried), int(count * _UNTRIED_SHARE))
        review_slots = min(len(due), int(count * _REVIEW_SHARE))
        take(self.pins(), count)
        take(weak, count - untried_slots - review_slots)
        take(due, count - untried_slots)
        take(untried, min(count, len(chosen) + untried_slots))
        tried = [c for c in self.categories if c.key in self.estimates.categories]
        upkeep = [Pick(c, "keeping it quick") for c in self._by_suspicion(tried, 1.0)]
        take(weak + due + untried + upkeep, len(self.categories))
        picks = list(chosen.values())
        # The worst leads; after it, mixing keeps the drill from being one long slog.
        mixed = self.rng.sample(picks[1:count], len(picks[1:count]))
        return picks[:1] + mixed + picks[count:]

    def deal(self, count: int) -> list[Category]:
        """A third weak or suspect. The rest leans to common cards, and to those seen least."""
        suspects = [pick.category for pick in self.pins() + self.weak()]
        suspects += [pick.category for pick in self.untried() if self._is_suspect(pick.category)]
        chosen = list(dict.fromkeys(suspects))[: count // 3]
        taken = set(chosen)

        def odds(category: Category) -> float:
            seen = len(self.history.get(category.key, ()))
            return (_COMMON_ODDS if is_common(category) else 1) / (1 + seen)

        rest = [category for category in self.categories if category not in taken]
        rest.sort(key=lambda category: self.rng.expovariate(odds(category)))
        return chosen + rest[: count - len(chosen)]
