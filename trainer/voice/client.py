"""The listener as the rest of the program sees it: a child process that owns the microphone."""

from collections.abc import Callable, Sequence
from typing import Literal

from trainer.child.process import ChildProcess, Message, python_command
from trainer.decks.category import Category
from trainer.errors import InputError
from trainer.judge.model.protocol import pack_category
from trainer.judge.rulings import Rulings
from trainer.storage import Warn
from trainer.voice.download import WHISPER
from trainer.voice.speech import Began, Ended, Heard, Speech, now

__all__ = ["Began", "Ended", "Heard", "Listener", "Speech", "open_listener"]

_STUCK_AFTER = 10.0  # seconds without a level from an open microphone


class Listener(ChildProcess):
    """Turns the microphone's sound into Began, Heard and Ended, on the asyncio loop."""

    def __init__(
        self,
        command: Sequence[str] | None,
        rulings: Rulings,
        trouble: str = "",
        stuck_after: float = _STUCK_AFTER,
    ) -> None:
        super().__init__(command, stuck_after)
        self.state: Literal["loading", "listening", "off"] = "loading" if command else "off"
        self.level = 0.0  # 0 to 1
        self.room: Literal["", "silent", "quiet", "noisy"] = ""
        self.last_sound = 0.0  # after a fault, whatever was said since then is lost
        self.trouble = trouble  # why it is off
        self.on_speech: Callable[[Speech], object] = lambda _: None
        self.on_change: Callable[[], object] = lambda: None
        self._rulings = rulings
        self._is_open = False
        self._prompt: Message = {"expect": None, "since": 0.0}
        self._unended: float | None = None

    def open(self) -> None:
        """Open the microphone, once the models are loaded. After a fault, it keeps trying."""
        self.last_sound = now()
        self._is_open = True
        if self._is_ready:
            self._send({"open": True})

    def close(self) -> None:
        self._is_open = False
        self.level = 0.0
        if self._is_ready:
            self._send({"open": False})

    def prepare(self, category: Category) -> None:
        """Have a card's book laid out before anyone answers it."""
        self._send({"prepare": pack_category(category)})

    def expect(self, category: Category | None, since: float) -> None:
        """Speech is recognized against the prompt at its onset; under None, not at all."""
        self._prompt = {"expect": category and pack_category(category), "since": since}
        if self._is_ready:
            self._send(self._prompt)

    def _ready(self) -> None:
        self._send(self._prompt)
        if self._is_open:
            self.open()
        else:
            self._set("listening")

    def _received(self, message: Message) -> None:
        match message:
            case {"level": level, "has_sound": has_sound, "room": room} if self._is_open:
                self.level, self.room = level, room
                self.last_sound = now() if has_sound else self.last_sound
                self.on_change()
            case {"opened": _}:
                self.last_sound = now()
                self._set("listening")
            case {"trouble": trouble}:
                self._set("off", trouble)
            case {"began": onset}:
                self._unended = onset
                self.on_speech(Began(onset))
            case {"heard": fields, "category": key}:
                self.on_speech(Heard(*fields).as_ruled(key, self._rulings))
            case {"ended": _}:
                self._end_speech()

    def _owes_message(self) -> bool:
        return self._is_open

    def _restarting(self) -> None:
        self._set("off", "The listener stopped and is being restarted.")

    def _gave_up(self, trouble: str, way_out: str) -> None:
        self._set("off", f"The listener {trouble}. {way_out}".strip())

    def _set(self, state: Literal["listening", "off"], trouble: str = "") -> None:
        self.state, self.trouble, self.level = state, trouble, 0.0
        self.on_change()  # first, so that a race knows that it was spoiled before it is decided
        if state == "off":
            self._end_speech()

    def _end_speech(self) -> None:
        onset, self._unended = self._unended, None
        if onset is not None:
            self.on_speech(Ended(onset))


def open_listener(mic: str | None, rulings: Rulings, warn: Warn) -> Listener:
    """The listener, its model downloaded now if this is its first use. Without one, it is off."""
    try:
        folder = WHISPER.obtain()
    except InputError as error:
        warn(str(error))
        return Listener(None, rulings, str(error))
    return Listener(python_command("trainer.voice.serve", folder, mic or ""), rulings)
