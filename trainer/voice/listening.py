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
from trainer.voice.microphone import Microphone
from trainer.voice.sound import RATE, Samples, levels
from trainer.voice.speech import Began, Heard, Speech

_UNPLUGGED_AFTER = 2.0  # seconds without a block, and then between tries to open it again
# Seconds of nothing but zeros. Longer once it has worked, as some microphones mute between words.
_SILENT_AFTER, _MUTED_AFTER = 8, 30
_SILENT = "The microphone is silent. Is it muted, or barred by your privacy settings?"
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
        self._is_wanted = self._has_worked = False
        self._trouble = ""  # why the microphone is not open, though it is wanted
        self._opening = 0
        self._prompts: deque[tuple[float, Category | None]] = deque(maxlen=64)
        self._answering: Category | None = None
        self._until_silent = self._until_level = 0  # samples
        self._level, self._has_sound = 0.0, False  # since the last report

    def run(self, say: Say) -> None:
        self._say = say
        while True:
            try:
                item = self._inbox.get(timeout=_UNPLUGGED_AFTER if self._is_wanted else None)
            except Empty:
                if self._microphone:
                    self._fail("The microphone has stopped. Is it unplugged?")
                else:
                    self._open()
                continue
            if not isinstance(item, Block):
                self._obey(item)
            elif item.opening == self._opening:
                self._watch(item.sound)
                for speech in self._hearing.push(item.sound, item.zero, self._prompt_at):
                    self._report(speech)

    def _obey(self, request: Message) -> None:
        match request:
            case {"open": is_wanted}:
                self._is_wanted, self._trouble = is_wanted, ""
                if is_wanted:
                    self._open()
                else:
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
                self._fail(self._trouble or str(error))
                return
            self._until_silent, self._has_worked = _SILENT_AFTER * RATE, False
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
        self._trouble = trouble
        self._say({"trouble": trouble})
        self._close()

    def _watch(self, sound: Samples) -> None:
        """Report the level, and a microphone that gives only zeros. That one stays open."""
        was_silent = self._until_silent <= 0
        self._until_silent -= len(sound)
        if sound.any():
            self._until_silent, self._has_worked, self._has_sound = _MUTED_AFTER * RATE, True, True
        if was_silent != (self._until_silent <= 0):
            self._say({"opened": True} if was_silent else {"trouble": _SILENT})
        self._level = max(self._level, 1 + float(levels(sound, len(sound))[0]) / _METER)
        self._until_level -= len(sound)
        if self._until_level <= 0:
            level = min(self._level, 1.0)
            self._say({"level": level, "has_sound": self._has_sound, "room": self._room()})
            self._level, self._has_sound, self._until_level = 0.0, False, RATE // 10

    def _room(self) -> str:
        detector = self._hearing.detector
        if not detector.knows_room:
            return ""
        if not self._has_worked:
            return "silent"
        return "noisy" if detector.room > _NOISY else "quiet"

    def _report(self, speech: Speech) -> None:
        if isinstance(speech, Heard):
            assert self._answering
            self._say({"heard": speech, "category": self._answering.key})
        else:
            self._say({"began" if isinstance(speech, Began) else "ended": speech.onset})
