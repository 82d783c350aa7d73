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
        if path.is_fifo():
            raise InputError(f"{path} is a pipe. Save the recording as a file first.")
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
    if _is_cut_short(path, len(sound) / RATE):
        raise InputError(f"{path} is damaged: its end is missing.")
    if not len(sound):
        raise InputError(f"{path} holds no sound.")
    return sound


def _is_cut_short(path: Path, seconds: float) -> bool:
    """miniaudio reads what there is without a word, and the missing part may be the answer."""
    data = path.read_bytes()
    if data.startswith(b"RIFF"):  # a recorder that wrote to a pipe gives about 2 GB or 4 GB
        return len(data) < int.from_bytes(data[4:8], "little") < 2**30
    if data.startswith(b"fLaC"):
        rate, frames = int.from_bytes(data[18:21]) >> 4, int.from_bytes(data[22:26])
        return frames > (seconds + 0.05) * rate
    if data.startswith(b"OggS"):  # a page has a header, a table of lengths, and that many bytes
        page = data[data.rfind(b"OggS\0") :]
        return len(page) < 27 or len(page) < 27 + page[26] + sum(page[27 : 27 + page[26]])
    return False
