"""Tables with stacked cards, bots with set times, and a keyboard on a fake clock."""

from dataclasses import replace
from datetime import timedelta
from random import Random

from tests.support.person import FIRST_DAY
from trainer.bots.bot import Bot, Plan
from trainer.bots.cast import CAST
from trainer.bots.presets import Preset
from trainer.decks import builtin
from trainer.judge.verdict import Verdict
from trainer.play.driver import Driver
from trainer.play.game import Game
from trainer.play.live_judge import LiveJudge
from trainer.play.messages import AnswerBegan, AnswerDropped, AnswerGiven, Edit, Logged, Typed
from trainer.play.recorder import RoundInfo
from trainer.rules.cards import Card, Wild
from trainer.rules.rule_sets import RULE_SETS
from trainer.rules.table import Table

CATEGORIES = tuple(builtin.categories().values())
NAMED = {category.name: category for category in CATEGORIES}
INFO = RoundInfo("round", lambda: FIRST_DAY, lambda category: category.hints(1))


def card(text):
    """From "Fruit plus", or "wild plus ring"."""
    if text.startswith("wild "):
        return Wild(tuple(text.split()[1:]))
    name, symbol = text.rsplit(" ", 1)
    return Card(NAMED[name], symbol)


def stacked(*coming, rules="classic", showing=((), (), (), ()), turn=0):
    """A table whose next flips are `coming`. Each face-up pile is given bottom first."""
    table = Table(RULE_SETS[rules], [], len(showing), Random(0))
    table.turn = turn
    table.face_up = [list(map(card, pile)) for pile in showing]
    cards = list(map(card, coming))
    if rules == "classic":
        table.draw_piles = [cards[::-1], []]
    else:
        players = table.players
        table.draw_piles = [cards[(s - turn) % players :: players][::-1] for s in range(players)]
    return table


class Punctual(Bot):
    """Gives the commonest answer left, after exactly its latency."""

    def plan(self, category, own, cause, used, rng):
        left = (answer for answer in category.book.answers if not (used and used.is_used(answer)))
        return Plan(next(left, None), self.preset.latency)


def game_at(table, latency=5.0, used=None, seed=0):
    bots = [Punctual(character, Preset("set", latency)) for character in CAST[: table.players - 1]]
    outside = [NAMED[name] for name in ("Tree", "Flower", "Insect", "Fish")]
    return Game(INFO, table, [None, *bots], outside, Random(seed), used)


def about_to_match(*coming, under=(), rules="classic", **options):
    """The player's next flip (Vegetable) matches Ada's card (Fruit)."""
    showing = ((), (*under, "Fruit plus"), (), ())
    table = stacked("Vegetable plus", *coming, rules=rules, showing=showing)
    return Keyboard(game_at(table, **options))


def face_off(*coming, **options):
    """The player has just flipped into that match, at time 0."""
    keyboard = about_to_match(*coming, **options)
    keyboard.press("enter")
    return keyboard


class HeldModel:
    """A model that is ready, and whose verdicts the test gives."""

    state = "ready"

    def __init__(self):
        self.asked = []
        self.prepared = []

    def prepare(self, category):
        self.prepared.append(category)

    def ask(self, category, text, reply):
        self.asked.append(reply)


class Keyboard:
    """A player at the real driver. Unlisted answers wait in `asked` for `verdict`."""

    def __init__(self, round, player=None, **driving):
        self.round = round
        self.player = player
        self.now = 0.0
        self.events = []
        self.model = HeldModel()
        self.asked = self.model.asked
        self.draws_at_once = True
        round.recorder.info = replace(round.recorder.info, wall_clock=self._wall_clock)
        judge = LiveJudge(player and player.rulings, self.model, lambda work: None)
        self.driver = Driver(round, judge, self._remember, lambda: self.now, **driving)
        self.driver.on_change = self._draw
        self.press("shown")

    def _wall_clock(self):
        return (self.player.wall_clock() if self.player else FIRST_DAY) + timedelta(0, self.now)

    def _remember(self, events):
        self.events += events
        if self.player:
            self.player.remember(events)

    def _draw(self, *_):
        if self.draws_at_once and self.round.awaits_frame and not self.round.clock.paused:
            self.press("shown")

    def press(self, message, at=None):
        """Keys of the answer line go by their names: "enter"."""
        self.driver.send(Edit.__members__.get(str(message).upper(), message), at)

    def until(self, moment):
        while (deadline := self.round.next_deadline()) is not None and deadline <= moment:
            self.now = max(self.now, deadline)
            self.press("tick")
        self.now = moment

    def wait(self, seconds):
        self.until(self.now + seconds)

    def type(self, text, gap=0.0):
        for letter in text:
            self.wait(gap)
            self.press(Typed(letter))

    def say(self, text, at=None):
        if at is not None:
            self.until(at)
        self.type(text)
        self.press("enter")

    def speak(self, text, at, lasting=0.6):
        """As the listener reports it: the onset a little late, and the words after their end."""
        self.until(at + 0.15)
        self.press(AnswerBegan("voice"), at)
        self.until(at + lasting)
        if text:
            self.press(AnswerGiven(text, "voice"), at)
        self.press(AnswerDropped("voice"), at)

    def verdict(self, accepted, **details):
        self.asked.pop(0)(Verdict(accepted, "model", **details))

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def log(self):
        """The attempts as the history would now hold them."""
        return list({event.attempt.id: event.attempt for event in self.seen(Logged)}.values())
