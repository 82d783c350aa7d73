"""Tables made up for the spotting drill: one with no match, then the same after one change."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from trainer.decks.category import Category
from trainer.rules.cards import SYMBOLS, Card, Wild
from trainer.rules.events import Cause

_NO_MATCH_SHARE = 0.3
_CHANGES: tuple[Cause, ...] = ("flip", "wild", "cascade")


class Layout(NamedTuple):
    """The live cards on a table."""

    tops: tuple[Card, ...]  # the player's first
    wild: Wild | None


class Scene(NamedTuple):
    """A table before and after one change."""

    before: Layout
    after: Layout
    change: Cause
    changed: int | None  # the seat whose card is new; None for a new wild
    target: int | None  # the seat that the player must answer; None if there is no such match


def make_scene(target: Category, others: Sequence[Category], rng: Random) -> Scene:
    players = rng.randint(4, 6)
    symbols = rng.sample(SYMBOLS, len(SYMBOLS))  # the last two are never on the table at first
    rest = [category for category in others if category.key != target.key]
    *categories, covering = rng.sample(rest, players + 1)
    seat, change = rng.randrange(1, players), rng.choice(_CHANGES)
    is_match = rng.random() >= _NO_MATCH_SHARE
    categories[seat] = target
    tops = list(map(Card, categories, symbols))
    mine, theirs, absent = symbols[0], symbols[seat], symbols[-1]
    # A wild with the player's own symbol on it is the best decoy, and the usual way to a match.
    wild = Wild((mine, absent)) if rng.random() < 0.5 else None
    found = seat if is_match else None
    if change == "wild" and (not wild or not is_match):
        bystander = symbols[rng.choice([s for s in range(1, players) if s != seat])]
        pair = (
            (mine, theirs) if is_match else rng.choice([(mine, symbols[-2]), (theirs, bystander)])
        )
        after = Layout(tuple(tops), Wild(pair if rng.random() < 0.5 else (pair[1], pair[0])))
        return Scene(Layout(tuple(tops), wild), after, change, None, found)
    before = Layout((*tops[:seat], Card(covering, theirs), *tops[seat + 1 :]), wild)
    symbol = symbols[-2] if not is_match else absent if change == "wild" else mine
    tops[seat] = Card(target, symbol)
    return Scene(before, Layout(tuple(tops), wild), change, seat, found)
