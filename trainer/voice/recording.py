"""Reading a WAV, FLAC, Ogg or MP3 file."""

from contextlib import closing
from pathlib import Path

import miniaudio
import numpy as np

from trainer.errors import InputError
from trainer.voice.sound import RATE, Samples

_LONGEST = 60  # seconds


def read_recording(path: Path) -> Samples:
    sound = np.zeros(0, np.float32)
    try:
        with path.open("rb") as file:
            if not file.read(1):
                raise InputError(f"{path} is empty.")
        stream = miniaudio.stream_file(str(path), miniaudio.SampleFormat.FLOAT32, 1, RATE)
        blocks = []
        with closing(stream):
            for count, block in enumerate(stream):
                if count * len(block) > _LONGEST * RATE:
                    raise InputError(f"{path} is over {_LONGEST} seconds long. Cut out the answer.")
                blocks.append(np.asarray(block, np.float32))
        sound = np.concatenate([sound, *blocks])
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot read {path}: {getattr(error, 'strerror', error)}.") from error
    except miniaudio.MiniaudioError as error:
        raise InputError(
            f"{path} is damaged, or is not a WAV, FLAC, Ogg Vorbis or MP3 recording."
        ) from error
    if not np.isfinite(sound).all():
        raise InputError(f"{path} is damaged: some of its samples are not numbers.")
    if not len(sound):
        raise InputError(f"{path} holds no sound.")
    return sound
