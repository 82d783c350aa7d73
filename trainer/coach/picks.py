"""What to practice: the categories for a drill, each with its reason, and for a game's deal."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain, zip_longest
from random import Random
from typing import NamedTuple

from trainer.coach.estimates import Estimates
from trainer.coach.reviews import due_on, is_reliably_fast
from trainer.decks.category import Category

_SUSPECT = 0.06  # log of how much slower than usual a category must look to be asked again
_UNTRIED_SHARE, _REVIEW_SHARE = 0.25, 0.15


class Pick(NamedTuple):
    category: Category
    reason: str


def evidence(key: str, estimates: Estimates) -> str:
    """Such as "lost 4 of 5, about 7 s, against your usual 4 s"."""
    outcomes = [timing.attempt.outcome for timing in estimates.timings[key]]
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
    categories: Sequence[Category]
    estimates: Estimates
    pinned: Mapping[str, str]
    today: date
    rng: Random

    def _by_suspicion(self, categories: Sequence[Category], chance: float) -> list[Category]:
        """Slowest first. The less sure an estimate is, the further chance may move it."""

        def suspicion(category: Category) -> float:
            effect, error = self.estimates.of(category.key)
            return effect + error * self.rng.gauss(0.5, chance)

        return sorted(categories, key=suspicion, reverse=True)

    def pins(self) -> list[Pick]:
        return [
            Pick(category, "you pinned it")
            for category in self.categories
            if category.key in self.pinned
            and not is_reliably_fast(category.key, self.estimates, self.pinned[category.key])
        ]

    def weak(self) -> list[Pick]:
        known = self.estimates.categories
        slow = [
            category
            for category in self.categories
            if category.key in known
            and known[category.key].effect > _SUSPECT
            and not is_reliably_fast(category.key, self.estimates)
        ]
        return [Pick(c, evidence(c.key, self.estimates)) for c in self._by_suspicion(slow, 0.25)]

    def due(self) -> list[Pick]:
        days = {category: due_on(category.key, self.estimates) for category in self.categories}
        due = [category for category, day in days.items() if day and day <= self.today]
        return [
            Pick(category, f"due for review: {evidence(category.key, self.estimates)}")
            for category in self._by_suspicion(due, 0.25)
        ]

    def untried(self) -> list[Pick]:
        fresh = [c for c in self.categories if c.key not in self.estimates.categories]
        if not self.estimates.categories:
            return [Pick(c, f"a sample from {c.theme}") for c in across_themes(fresh, self.rng)]
        return [
            Pick(c, f"untried, and {c.theme} looks slow" if self._is_suspect(c) else "untried")
            for c in self._by_suspicion(fresh, 0.25)
        ]

    def _is_suspect(self, category: Category) -> bool:
        return self.estimates.of(category.key).effect > _SUSPECT

    def weak_drill(self, count: int) -> list[Pick]:
        """Every category once, the `count` most useful first. The rest stand in for skips."""
        weak, due, untried = self.weak(), self.due(), self.untried()
        chosen: dict[Category, Pick] = {}

        def take(picks: list[Pick], up_to: int) -> None:
            for pick in picks:
                if len(chosen) < up_to:
                    chosen.setdefault(pick.category, pick)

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

    def deal(self, count: int, seen: Mapping[str, int]) -> list[Category]:
        """A third weak or suspect, and the rest what the player has seen least."""
        suspects = [pick.category for pick in self.pins() + self.weak()]
        suspects += [pick.category for pick in self.untried() if self._is_suspect(pick.category)]
        chosen = list(dict.fromkeys(suspects))[: count // 3]
        taken = set(chosen)
        rest = [category for category in self.categories if category not in taken]
        rest.sort(key=lambda category: seen.get(category.key, 0) + 1.5 * self.rng.random())
        return chosen + rest[: count - len(chosen)]
