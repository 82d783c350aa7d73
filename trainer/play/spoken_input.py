"""Joining the listener to a round: speech goes to the driver, and prompts go to the listener."""

from trainer.decks.category import Category
from trainer.play.driver import Driver
from trainer.play.messages import AnswerBegan, AnswerDropped, AnswerGiven
from trainer.voice.client import Began, Heard, Listener, Speech
from trainer.voice.speech import now


class SpokenInput:
    """Keeps the listener in step with one round. The microphone is open only while it runs."""

    def __init__(self, listener: Listener, driver: Driver) -> None:
        self._listener = listener
        self._driver = driver
        self._is_open = True  # since just before the round
        self._made_at = now()
        self._expected: Category | None = None
        self._prepared: list[Category] = []
        listener.on_speech = self._pass_on

    def follow(self) -> None:
        """Call this whenever the round or the listener has changed."""
        round, listener = self._driver.round, self._listener
        if self._is_open != (is_open := not (round.clock.paused or round.is_over)):
            self._is_open = is_open
            if is_open:
                listener.open()
            else:
                listener.close()
        earlier, self._prepared = self._prepared, round.coming
        for category in self._prepared:
            if category not in earlier:
                listener.prepare(category)
        if self._expected is not round.asking:
            self._expected = round.asking
            listener.expect(round.asking, round.clock.for_caller(round.clock.now))
        if listener.state == "listening" and round.input == "keys":
            self._driver.send("listening")
        elif listener.state != "listening" and round.input == "voice":
            self._driver.send("deaf", max(listener.last_sound, self._made_at))

    def _pass_on(self, speech: Speech) -> None:
        if isinstance(speech, Began):
            self._driver.send(AnswerBegan("voice"), speech.onset)
        elif isinstance(speech, Heard):
            self._driver.send(AnswerGiven(speech.text, "voice"), speech.onset)
        else:
            self._driver.send(AnswerDropped("voice"), speech.onset)
