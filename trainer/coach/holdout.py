"""Holding back one weak category in four by lot, to compare the trained ones with."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from itertools import chain, takewhile, zip_longest
from random import Random

from trainer.coach.estimates import SUSPECT, Estimates
from trainer.history.attempt import Attempt, CheckGroup
from trainer.history.lots import Lot

_BLOCK = 4  # categories, of which one is held back
_TRAINING = ("lesson", "review")  # a recall follows any miss, even one from before the lot
_LASTS = timedelta(weeks=8)  # then nothing stays held back for want of a check
_CHECK_EVERY = timedelta(weeks=1)
_CHECK_LENGTH = 20
_FEWEST_BLOCKS, _MOST_BLOCKS = 2, 10  # in a check


@dataclass(frozen=True)
class Holdout:
    """How the lots stand today."""

    drawn: Mapping[str, Lot]  # by category key, oldest first
    history: Mapping[str, Sequence[Attempt]]
    pinned: Container[str]
    today: date

    @cached_property
    def _lots(self) -> dict[str, Lot]:
        first, last = (self.today - _LASTS).isoformat(), (self.today + _LASTS).isoformat()
        return {key: lot for key, lot in self.drawn.items() if first < lot.day < last}

    @cached_property
    def held_back(self) -> set[str]:
        return {key for key in self._unchecked if self._lots[key].held_back}

    @cached_property
    def _unchecked(self) -> list[str]:
        return [
            key
            for key in self._lots
            if not self._is_asked_for(key) and not any(a.check_group for a in self._since_lot(key))
        ]

    def _is_asked_for(self, key: str) -> bool:
        """Pinned, or lately drilled by name."""
        latest = self.history.get(key, ())[-10:]
        return key in self.pinned or any(attempt.kind == "category" for attempt in latest)

    def _since_lot(self, key: str) -> Iterable[Attempt]:
        day = self._lots[key].day
        return takewhile(lambda a: a.day >= day, reversed(self.history.get(key, ())))

    def untaught(self) -> list[str]:
        """Those that wait for a lesson, oldest first: an order that later luck cannot sway."""
        return [
            key
            for key in self._lots
            if key not in self.held_back
            and not any(a.step in _TRAINING for a in self._since_lot(key))
        ]

    def draw(self, keys: Container[str], estimates: Estimates, rng: Random) -> dict[str, Lot]:
        """Lots for those of `keys` that now look weak and have none."""
        block = max((lot.block for lot in self.drawn.values()), default=0)
        members = [lot for lot in self.drawn.values() if lot.block == block]
        new = {}
        for key in takewhile(lambda k: estimates.of(k).effect > SUSPECT, estimates.weakest_first()):
            if key not in keys or key in self._lots or self._is_asked_for(key):
                continue
            if len(members) >= _BLOCK:
                block, members = block + 1, []
            is_open = not any(lot.held_back for lot in members)
            is_held = is_open and rng.randrange(_BLOCK - len(members)) == 0
            new[key] = Lot(self.today.isoformat(), block, is_held)
            members.append(new[key])
        return new

    def to_check(self, keys: Container[str], rng: Random) -> dict[str, CheckGroup]:
        """Held-back categories with trained ones of their own blocks; empty if too few."""
        held, trained = {}, defaultdict(list)
        today = self.today.isoformat()
        for key in (key for key in self._unchecked if key in keys):
            lot = self._lots[key]
            if lot.held_back:
                held[lot.block] = key
            elif any(a.step in _TRAINING and a.day < today for a in self._since_lot(key)):
                trained[lot.block].append(key)
        blocks = [block for block in held if block in trained][:_MOST_BLOCKS]
        if len(blocks) < _FEWEST_BLOCKS:
            return {}
        in_turn = chain(*zip_longest(*(rng.sample(trained[b], len(trained[b])) for b in blocks)))
        groups: list[tuple[str, CheckGroup]] = [(held[block], "held_back") for block in blocks]
        groups += [(key, "trained") for key in in_turn if key]
        del groups[_CHECK_LENGTH:]
        return dict(rng.sample(groups, len(groups)))

    def is_check_due(self, keys: Container[str]) -> bool:
        """A week after the last check, or after the first lot, if there is enough to check."""
        checks = (a.day for key in self._lots for a in self._since_lot(key) if a.check_group)
        first_lot = min((lot.day for lot in self._lots.values()), default="")
        is_time = max(checks, default=first_lot) <= (self.today - _CHECK_EVERY).isoformat()
        return is_time and bool(self.to_check(keys, Random(0)))
