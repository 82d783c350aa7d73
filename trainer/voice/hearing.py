"""The whole way from a stream of sound to Began, Heard and Ended."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import numpy as np

from trainer import memory
from trainer.decks.category import Category
from trainer.voice.deciding import decide
from trainer.voice.detector import FRAME, Detector, Utterance
from trainer.voice.recognizer import Recognizer
from trainer.voice.sound import RATE, Samples, levels
from trainer.voice.speech import Began, Ended, Heard, Speech
from trainer.voice.tries import Try, tries_in

Prompt = Callable[[float], Category | None]  # the category that was showing at a time


class Hearing:
    """The detector and the recognizer, working on one stream at a time."""

    def __init__(self, folder: Path) -> None:
        self.detector = Detector()
        self.recognizer = Recognizer(folder)
        self._began = self._zero = 0.0
        self._early: tuple[int, list[Try]] | None = None
        # The first run of each model is slow, and would delay the first answer.
        hiss = np.random.default_rng(0).normal(0, 0.001, RATE // 2).astype(np.float32)
        list(self.detector.push(hiss))
        self.recognizer.recognize(hiss, None)
        memory.give_back()

    def reset(self, room: float | None = None) -> None:
        self.detector.reset(room)
        self._early = None

    def push(self, sound: Samples, zero: float, prompt: Prompt) -> Iterator[Speech]:
        """`zero` is the time of the stream's first sample."""
        return self._speech(self.detector.push(sound), zero, prompt)

    def finish(self, prompt: Prompt) -> Iterator[Speech]:
        return self._speech(self.detector.finish(), self._zero, prompt)

    def recording(self, sound: Samples, category: Category) -> list[Heard]:
        """Every try in a recording, timed from its start."""
        # A recording may start with the word, before there is a room to compare it with.
        self.reset(float(np.percentile(levels(np.pad(sound, (0, FRAME)), FRAME), 10)))
        found = [*self.detector.push(sound), *self.detector.finish()]
        whole = (utterance for utterance in found if utterance.stage != "paused")
        speech = self._speech(whole, 0.0, lambda _: category)
        return [each for each in speech if isinstance(each, Heard)]

    def _speech(self, found: Iterable[Utterance], zero: float, prompt: Prompt) -> Iterator[Speech]:
        for utterance in found:
            if utterance.stage == "began":
                self._began, self._zero = zero + utterance.onset / RATE, zero
                yield Began(self._began)
                continue
            # Recognizing at the first pause hides its time in the wait for more words.
            if self._early is None or self._early[0] != utterance.end:
                self._early = utterance.end, self._tries(utterance, prompt(self._began))
            if utterance.stage == "ended":
                for first, last, words in self._early[1]:
                    onset, end = self._zero + first / RATE, self._zero + last / RATE
                    yield Heard(max(onset, self._began), end, words.text, words.transcript)
                yield Ended(self._began)

    def _tries(self, utterance: Utterance, category: Category | None) -> list[Try]:
        if category is None:
            return []
        recognize = self.recognizer.recognize
        return tries_in(utterance, lambda sound: decide(recognize(sound, category), category))
