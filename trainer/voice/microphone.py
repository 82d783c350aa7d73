"""The microphone: which there are, and their sound with the time that it was made."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from typing import Any

import miniaudio
import numpy as np

from trainer.errors import InputError
from trainer.voice.sound import RATE, Samples
from trainer.voice.speech import now

_BLOCK_MS = 20
_BLOCKS_KEPT = 50  # by the system. With the usual 3, a busy machine drops parts of words.
# Left to itself, miniaudio falls back on a backend that records silence.
_BACKENDS = [each for each in miniaudio.Backend if each.name not in ("NULL", "CUSTOM")]
NO_MICROPHONE = "No microphone was found. Is one plugged in?"
_ACCESS_DENIED, _BUSY = -10, -19  # miniaudio's result codes


def microphones() -> dict[str, Any]:
    """Each one's name, and miniaudio's id for it."""
    try:
        with _hushed():
            found = miniaudio.Devices(_BACKENDS).get_captures()
    except miniaudio.MiniaudioError:
        return {}
    # ALSA offers its "null" device even on a machine with no sound card.
    return {each["name"]: each["id"] for each in found if "zero samples" not in each["name"]}


@contextmanager
def _hushed() -> Iterator[None]:
    """ALSA's C library prints its own complaints on a machine with no sound card."""
    stderr, null = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(null, 2)
    try:
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
        os.close(null)


def named(name: str, known: list[str]) -> str:
    """The one microphone that has this name, or has it as a part."""
    wanted = name.strip().casefold()
    found = [each for each in known if each.casefold() == wanted]
    found = found or [each for each in known if wanted in each.casefold()]
    if len(found) == 1:
        return found[0]
    if not known:
        raise InputError(NO_MICROPHONE)
    trouble = "Several microphones are" if found else "No microphone is"
    raise InputError(f'{trouble} called "{name[:60]}". `anomia-train mic` lists them.')


class Microphone:
    """An open microphone. `on_sound` gets each block and the time of the stream's first sample."""

    def __init__(self, name: str, on_sound: Callable[[Samples, float], object]) -> None:
        known = microphones() if name else {}
        device = known[named(name, list(known))] if name else None
        receiver = _receiver(on_sound)
        next(receiver)
        try:
            self._device = miniaudio.CaptureDevice(
                miniaudio.SampleFormat.FLOAT32,
                nchannels=1,
                sample_rate=RATE,
                buffersize_msec=_BLOCK_MS,
                device_id=device,
                callback_periods=_BLOCKS_KEPT,
                backends=_BACKENDS,
                app_name="anomia-train",
            )
            self._device.start(receiver)
        except miniaudio.MiniaudioError as error:
            raise InputError(_cause(error.args[-1])) from error

    def close(self) -> None:
        self._device.close()


def _cause(code: object) -> str:
    if code == _ACCESS_DENIED:
        return "There is no permission to listen. Give it to your terminal in the privacy settings."
    if code == _BUSY:
        return "Another program is using the microphone."
    return f"The microphone cannot be opened (error {code})." if microphones() else NO_MICROPHONE


def _receiver(on_sound: Callable[[Samples, float], object]) -> Generator[None, Any, None]:
    """miniaudio gives no times. A block can only come late, so the earliest of late is truest."""
    count = 0
    zeros: deque[float] = deque(maxlen=2000 // _BLOCK_MS)
    while True:
        block = np.frombuffer((yield), np.float32)  # older miniaudio sends plain bytes
        count += len(block)
        zeros.append(now() - count / RATE)
        on_sound(block, min(zeros))
