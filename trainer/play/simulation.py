"""Games between bots on a virtual clock, through the same `Game` as a live one."""

from collections.abc import Iterator
from datetime import datetime
from random import Random
from statistics import median
from typing import NamedTuple

from trainer.play.game import Game
from trainer.play.messages import Event
from trainer.play.recorder import RoundInfo
from trainer.play.setup import Setup, outside
from trainer.rules.cards import Card, Wild
from trainer.rules.events import End, FaceOff, Flip, Start, Tie, Won
from trainer.rules.used_answers import UsedAnswers

_INFO = RoundInfo("simulated", datetime.now)


def bots_only(setup: Setup, rng: Random) -> Game:
    """The cast is drawn afresh for each game, so that no seat keeps one character's edge."""
    dealt = rng.sample(setup.categories, setup.category_count)
    table = setup.table(dealt, len(setup.presets), rng)
    used = UsedAnswers() if setup.no_repeats else None
    return Game(_INFO, table, setup.bots(rng), outside(dealt), rng, used)


def play_out(game: Game) -> Iterator[Event]:
    now = 0.0
    while not game.is_over:
        if game.awaits_frame:
            yield from game.handle("shown", now)
        else:
            now = game.next_deadline() or now
            yield from game.handle("tick", now)


class SeatTally(NamedTuple):
    """One seat's totals."""

    name: str
    wins: int
    cards: int
    median_latency_s: float | None


class Tally:
    """What each seat has done over many games."""

    def __init__(self, setup: Setup) -> None:
        self._names = [preset.name for preset in setup.presets]
        self._wins = [0] * len(self._names)
        self._cards = [0] * len(self._names)
        self._seconds: list[list[float]] = [[] for _ in self._names]

    def play(self, game: Game) -> list[Event]:
        events = []
        for event in play_out(game):
            events.append(event)
            if type(event) is FaceOff and game.duel:
                for seat, plan in game.duel.plans.items():
                    self._seconds[seat].append(plan.seconds)
        for seat, score in enumerate(game.table.scores):
            self._cards[seat] += score
        for seat in game.table.winners:
            self._wins[seat] += 1
        return events

    def seats(self) -> list[SeatTally]:
        medians = [round(median(times), 3) if times else None for times in self._seconds]
        return list(map(SeatTally, self._names, self._wins, self._cards, medians))


def as_json(event: Event) -> dict[str, object]:
    match event:
        case Start():
            return {"event": "start", **event._asdict()}
        case Flip(seat, Wild(symbols)):
            return {"event": "wild", "seat": seat, "symbols": symbols}
        case Flip(seat, Card(category, symbol)):
            return {"event": "flip", "seat": seat, "symbol": symbol, "category": category.name}
        case FaceOff(seats):
            return {"event": "face_off", "seats": sorted(seats)}
        case Tie(category):
            return {"event": "tie", "category": category.name}
        case Won(seat, loser, category, answer, ms):
            won = {"seat": seat, "from": loser, "category": category.name}
            return {"event": "won", **won, "answer": answer, "ms": ms}
        case End(scores):
            return {"event": "end", "scores": scores}
    raise ValueError(f"not an event of the table: {event}")
