"""Finding where speech begins and ends in a stream of sound."""

import warnings
from collections import deque
from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np
import torch
from silero_vad import load_silero_vad

from trainer.voice.sound import RATE, STEP, Samples, bands, levels

FRAME = 512  # samples: 32 ms, which is what Silero takes
_BEGINS = (0.5, 9.0)  # Silero's probability, and dB above the room
_HOLDS = (0.35, 5.0)
_PAUSE = 3 * FRAME  # of quiet, after which the words are worth recognizing
_END = 7 * FRAME  # of quiet, after which they are over
_LONGEST = 8 * RATE
_LOOK_BACK = 12 * FRAME  # how late Silero may be
_LEAD = 10 * FRAME  # of sound before the onset, from which Whisper learns the noise
_ROOM_FRAMES = 250
_FAINT = 30.0  # dB below the word's peak: a breath or an echo, and no part of it
_GAP = 8  # steps of quiet that part a word from a sound before it


class Utterance(NamedTuple):
    """Speech so far. Positions count samples from the start of the stream."""

    stage: Literal["began", "paused", "ended"]
    onset: int
    end: int
    start: int  # of `sound`, which has a margin at each end
    sound: Samples


class Detector:
    """Speech is what Silero takes for a voice, if it also stands out from the room."""

    def __init__(self) -> None:
        with warnings.catch_warnings(action="ignore"):  # torch frowns on Silero's file format
            self._silero = load_silero_vad()
        self.reset()

    def reset(self, room: float | None = None) -> None:
        """Start a new stream, with the room's level if that is known."""
        self._silero.reset_states()
        self._room = deque([] if room is None else [room] * 32, _ROOM_FRAMES)
        self._room_sound: deque[Samples] = deque(maxlen=_ROOM_FRAMES // 4)
        self._sound = np.zeros(0, np.float32)  # the latest, up to the stream's end
        self._length = self._position = self._end = self._last_end = 0
        self._peak = 0.0
        self._noticed: int | None = None  # where Silero first took this utterance for speech

    @property
    def room(self) -> float:
        """The level between utterances, in dB. A low quantile, which a hum does not raise."""
        return sorted(self._room)[len(self._room) // 4]

    @property
    def knows_room(self) -> bool:
        return len(self._room) * FRAME >= 1.5 * RATE

    def push(self, sound: Samples) -> Iterator[Utterance]:
        needed = (self._noticed or self._position) - _LOOK_BACK - _LEAD
        self._sound = np.concatenate([self._between(needed, self._length), sound])
        self._length += len(sound)
        while self._position + FRAME <= self._length:
            self._position += FRAME
            yield from self._step(self._between(self._position - FRAME, self._position))

    def finish(self) -> Iterator[Utterance]:
        """End the speech that the stream's end cut off."""
        if self._noticed is not None:
            yield self._utterance("ended")
            self._last_end = self._end
            self._noticed = None

    def _step(self, frame: Samples) -> Iterator[Utterance]:
        with torch.inference_mode():
            probability = self._silero(torch.from_numpy(frame), RATE).item()
        level = float(levels(frame, FRAME)[0])
        least, margin = _BEGINS if self._noticed is None else _HOLDS
        self._peak = level if self._noticed is None else max(level, self._peak)
        is_loud = bool(self._room) and level >= max(self.room + margin, self._peak - _FAINT)
        is_speech = is_loud and probability >= least
        if self._noticed is None and not is_speech:
            self._room.append(level)
            self._room_sound.append(frame.copy())
        elif self._noticed is None:
            self._begin()
            yield self._utterance("began")
        elif self._position - self._noticed >= _LONGEST:
            # What never stops is the room, which has grown louder.
            self._room.extend(levels(self._between(self._noticed, self._position), FRAME).tolist())
            yield from self.finish()
        elif is_speech:
            self._end = self._position
        elif self._position - self._end == _PAUSE:
            yield self._utterance("paused")
        elif self._position - self._end == _END:
            yield from self.finish()

    def _begin(self) -> None:
        self._noticed = self._position
        self._earliest = max(self._position - _LOOK_BACK, self._last_end)
        # The latest frames may already hold the word's first consonant.
        quiet = list(self._room_sound)[:-6] or [np.zeros(FRAME, np.float32)]
        self._above_room = np.percentile(bands(np.concatenate(quiet)), 90, axis=0) + 3
        self._end = self._position

    def _onset(self) -> int:
        """Walk back from where Silero noticed the speech, to where any band rose from the room."""
        assert self._noticed is not None
        steps = bands(self._between(self._earliest, self._end))
        is_loud = (steps > np.maximum(self._above_room, steps.max() - _FAINT)).any(axis=1)
        noticed = (self._noticed - self._earliest) // STEP
        loud = np.flatnonzero(is_loud[:noticed])
        gaps = np.flatnonzero(np.diff(loud) > _GAP)
        first = loud[gaps[-1] + 1 if len(gaps) else 0] if len(loud) else noticed
        return self._earliest + int(first) * STEP

    def _utterance(self, stage: Literal["began", "paused", "ended"]) -> Utterance:
        onset = self._onset()
        start = max(onset - _LEAD, self._last_end)
        sound = self._between(start, min(self._end + _PAUSE, self._position))
        return Utterance(stage, onset, self._end, start, sound)

    def _between(self, start: int, end: int) -> Samples:
        first = self._length - len(self._sound)
        return self._sound[max(start - first, 0) : end - first]
