"""What the listener's process does: it obeys requests, and reports what the microphone hears."""

from collections import deque
from functools import partial
from queue import Empty, SimpleQueue
from typing import NamedTuple

from trainer.child.serving import Message, Say
from trainer.decks.category import Category
from trainer.errors import InputError
from trainer.judge.instant import index_of
from trainer.judge.model.protocol import unpack_category
from trainer.voice.hearing import Hearing
from trainer.voice.microphone import PERMISSION, Microphone
from trainer.voice.sound import RATE, Samples, levels
from trainer.voice.speech import Began, Heard, Speech

_UNPLUGGED_AFTER = 2.0  # seconds without a block
# Seconds of nothing but zeros. Longer once it has worked, as some microphones mute between words.
_SILENT_AFTER, _MUTED_AFTER = 8, 30
_NOISY = -40.0  # dB. A raised voice at arm's length is about 20 above this.
_METER = 60.0  # dB from an empty meter to a full one


class Block(NamedTuple):
    """Sound from one opening of the microphone."""

    opening: int
    sound: Samples
    zero: float


class Listening:
    """One thread does all the work, in the order in which requests and sound came in."""

    def __init__(self, hearing: Hearing, mic: str, inbox: "SimpleQueue[Message | Block]") -> None:
        self._hearing = hearing
        self._mic = mic
        self._inbox = inbox
        self._say: Say = print
        self._microphone: Microphone | None = None
        self._opening = 0
        self._prompts: deque[tuple[float, Category | None]] = deque(maxlen=64)
        self._answering: Category | None = None
        self._until_silent = self._until_level = 0  # samples
        self._level = 0.0

    def run(self, say: Say) -> None:
        self._say = say
        while True:
            try:
                item = self._inbox.get(timeout=_UNPLUGGED_AFTER if self._microphone else None)
            except Empty:
                self._fail("The microphone has stopped. Is it unplugged?")
                continue
            if not isinstance(item, Block):
                self._obey(item)
            elif item.opening == self._opening:
                self._watch(item.sound)
                for speech in self._hearing.push(item.sound, item.zero, self._prompt_at):
                    self._report(speech)

    def _obey(self, request: Message) -> None:
        match request:
            case {"open": True}:
                self._open()
            case {"open": False}:
                self._close()
            case {"prepare": packed}:
                self._prepared(packed)
            case {"expect": packed, "since": since}:
                self._prompts.append((since, self._prepared(packed) if packed else None))

    def _prepared(self, packed: str) -> Category:
        category = unpack_category(packed)
        self._hearing.recognizer.trie(category)
        index_of(category).speller  # noqa: B018 (built when first asked for)
        return category

    def _prompt_at(self, time: float) -> Category | None:
        self._answering = next((c for since, c in reversed(self._prompts) if since <= time), None)
        return self._answering

    def _open(self) -> None:
        if self._microphone is None:
            self._hearing.reset()
            try:
                self._microphone = Microphone(self._mic, partial(self._queue, self._opening))
            except InputError as error:
                self._fail(str(error))
                return
            self._until_silent = _SILENT_AFTER * RATE
        if self._until_silent > 0:
            self._say({"opened": True})

    def _queue(self, opening: int, sound: Samples, zero: float) -> None:
        self._inbox.put(Block(opening, sound, zero))

    def _close(self) -> None:
        microphone, self._microphone = self._microphone, None
        self._opening += 1
        if microphone:
            microphone.close()
            for speech in self._hearing.finish(self._prompt_at):
                self._report(speech)

    def _fail(self, trouble: str) -> None:
        self._say({"trouble": trouble, "is_open": False})
        self._close()

    def _watch(self, sound: Samples) -> None:
        """Report the level, and a microphone that gives only zeros. That one stays open."""
        was_silent = self._until_silent <= 0
        self._until_silent = _MUTED_AFTER * RATE if sound.any() else self._until_silent - len(sound)
        if was_silent and self._until_silent > 0:
            self._say({"opened": True})
        elif not was_silent and self._until_silent <= 0:
            trouble = f"The microphone is silent. Is it muted? If not: {PERMISSION}"
            self._say({"trouble": trouble, "is_open": True})
        self._level = max(self._level, 1 + float(levels(sound, len(sound))[0]) / _METER)
        self._until_level -= len(sound)
        if self._until_level <= 0:
            detector = self._hearing.detector
            room = ("noisy" if detector.room > _NOISY else "quiet") if detector.knows_room else ""
            self._say({"level": min(self._level, 1.0), "room": room})
            self._level, self._until_level = 0.0, RATE // 10

    def _report(self, speech: Speech) -> None:
        if isinstance(speech, Heard):
            assert self._answering
            self._say({"heard": speech, "category": self._answering.key})
        else:
            self._say({"began" if isinstance(speech, Began) else "ended": speech.onset})
