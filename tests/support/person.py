"""A simulated person, who plays real games and drills on a virtual clock."""

from datetime import UTC, datetime, timedelta
from math import exp, inf
from pathlib import Path
from random import Random

from trainer.decks.library import Library
from trainer.judge.verdict import Verdict
from trainer.play.driver import Driver
from trainer.play.game import Game
from trainer.play.messages import AnswerBegan, AnswerDropped, AnswerGiven, Edit, Typed
from trainer.play.player import Player
from trainer.play.session import Session
from trainer.play.setup import Setup
from trainer.settings import Settings

FIRST_DAY = datetime(2026, 3, 2, 19, tzinfo=UTC)
KEY_GAP = 0.15
NOWHERE = Path("no-such-folder")


class Unsaved:
    """Stands in for the log where thousands of players would only wear the disk."""

    def attempts(self, **_):
        return []

    def save(self, attempt):
        pass


class Lenient:
    """Stands in for the judge: these players give only listed answers, and indexing is slow."""

    def prepare(self, category):
        pass

    def judge(self, ask, later):
        return Verdict(True, "book", ask.given.text)


class Person:
    """Answers in `median` seconds times the category's `slowness`, with people's spread."""

    def __init__(self, seed, median=4.5, slowness=None, folder=None, speaks=False):
        self.rng = Random(seed)
        self.median = median
        self.speaks = speaks
        self.slowness = slowness or {}
        self.now = FIRST_DAY
        home = folder or NOWHERE
        self.player = Player(home, Library(home, print), print, lambda: self.now)
        if folder is None:
            self.player.log = Unsaved()
            self.player.lots._store.flush = self.player.chosen._store.flush = lambda: None

    def session(self, difficulty="adaptive", categories=None, **setup):
        categories = tuple(categories or self.player.library.categories.values())
        presets = (Settings().preset(difficulty),) * 3
        rng = Random(self.rng.random())
        return Session(self.player, Setup(presets, categories, voice=self.speaks, **setup), rng)

    def sleep(self):
        self.now += timedelta(days=1)

    def think(self, race):
        """Their answer, and the seconds until Enter or until they begin to say it."""
        answers = race.category.book.answers[:8]
        text = self.rng.choice(answers).name
        seconds = self.median * self.slowness.get(race.category.key, 1)
        seconds *= exp(self.rng.gauss(0, 0.37))
        if self.speaks:
            return text, seconds
        return text, max(seconds * 0.4, seconds + KEY_GAP * (len(text) - 7))

    def learn(self, race, attempt):
        """Called as each race closes. This person learns nothing."""

    def play(self, round, most_races=inf):
        now, began, keys, race = 0.0, self.now, [], None
        attempts = round.recorder.attempts
        driver = Driver(round, Lenient(), self.player.remember, lambda: now)
        if self.speaks:
            driver.send("listening")
        while not round.is_over:
            if round.clock.paused:
                driver.send("was_here")
            elif round.awaits_frame:
                if race:
                    self.learn(race, attempts[race])
                if len(attempts) >= most_races:
                    break
                self.now = began + timedelta(seconds=now)
                driver.send("shown")
                race, keys = round.race, self._keys(round, now)
            elif keys and keys[0][0] <= round.next_deadline():
                now, key = keys.pop(0)
                driver.send(key)
            else:
                now = max(now, round.next_deadline())
                driver.send("tick")
        self.now = began + timedelta(seconds=now + 60)
        return list(attempts.values())

    def _keys(self, round, now):
        if round.race:
            text, seconds = self.think(round.race)
            if self.speaks:
                speech = (AnswerBegan("voice"), AnswerGiven(text, "voice"), AnswerDropped("voice"))
                return [(now + seconds, message) for message in speech]
            gap = min(KEY_GAP, seconds / (len(text) + 1))
            keys = [*map(Typed, text), Edit.ENTER]
            return [(now + seconds - gap * (len(text) - n), key) for n, key in enumerate(keys)]
        is_my_flip = isinstance(round, Game) and round.table.turn == 0 and not round.duel
        return [(now + 0.8, Edit.ENTER)] if is_my_flip and not self.speaks else []
