"""Sound as the listener holds it: mono, 16,000 samples a second, from -1 to 1."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Samples = NDArray[np.float32]
RATE = 16_000
STEP = 80  # samples to each row of `bands`: 5 ms
_FLOOR = -80.0  # dB; anything fainter counts as this
_WINDOW = np.hanning(256)
_EDGES = [hertz * len(_WINDOW) // RATE for hertz in (125, 500, 1000, 2000, 4000)]


def levels(sound: Samples, length: int) -> Samples:
    """The level of each whole stretch of that length, in dB below full scale."""
    stretches = sound[: len(sound) // length * length].reshape(-1, length)
    return _decibels(stretches.var(axis=1))


def bands(sound: Samples) -> Samples:
    """The level in five bands of pitch, at each step. A faint "s" or "m" shows in one of them."""
    windows = sliding_window_view(np.pad(sound, len(_WINDOW) // 2), len(_WINDOW))[::STEP]
    power = abs(np.fft.rfft(windows * _WINDOW)) ** 2 / (len(_WINDOW) * (_WINDOW**2).sum() / 2)
    return _decibels(np.add.reduceat(power, _EDGES, axis=1))


def _decibels(power: NDArray[np.floating]) -> Samples:
    return np.asarray(10 * np.log10(np.maximum(power, 10 ** (_FLOOR / 10))), np.float32)
