"""The tries in one utterance: "umbeagle" holds one that starts late, "tomato, carrot" two.

Whisper leaves a hum or an "um" out of its text half the time, and cannot say when a word began.
So a sound that may hold more than its answer is cut where something new starts, and heard again.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from trainer.decks import spelling
from trainer.voice.deciding import Words
from trainer.voice.detector import Utterance
from trainer.voice.sound import RATE, STEP, Samples, bands

_SHORTEST = RATE // 4  # samples, of a filler or a word
_RISE = 7.0  # dB, on average over the bands
_CLEAR = -3.0  # the log probability of an answer that was heard clearly
_HUM = 0.6 * RATE  # no word goes on this long without a rise
_SYLLABLE = 0.45 * RATE  # a slow one
_BETWEEN_WORDS, _BETWEEN_TRIES = 0.04 * RATE, 0.13 * RATE  # of quiet, at least
_MOST_CUTS = 4  # on the way to any one try
Hear = Callable[[Samples], Words]


class Try(NamedTuple):
    """Words, and where they lie in the stream."""

    onset: int
    end: int
    words: Words


def tries_in(utterance: Utterance, hear: Hear, cuts: int = _MOST_CUTS) -> list[Try]:
    whole = hear(utterance.sound)
    if cuts:
        for parted in (_cut_at_pause, _cut_at_rise):
            if tries := parted(utterance, whole, hear, cuts - 1):
                return tries
    return [Try(utterance.onset, utterance.end, whole)] if whole.text else []


def _cut_at_pause(utterance: Utterance, whole: Words, hear: Hear, cuts: int) -> list[Try]:
    """Of several words, Whisper may write only one, or run them together with no comma."""
    resumed, pause = _longest_pause(utterance)
    is_long = utterance.end - utterance.onset > _time_to_say(whole.text) + _HUM
    is_several = len(whole.phrases) > 1 or is_long
    if pause < (_BETWEEN_WORDS if is_several else _BETWEEN_TRIES):
        return []
    if whole.is_known and not is_several:
        return []
    head, tail = _split(utterance, resumed)
    later = tries_in(tail, hear, cuts)
    if len(whole.phrases) > 1 or any(each.words.is_known for each in later):
        return [*tries_in(head._replace(end=resumed - pause), hear, cuts), *later]
    return []


def _cut_at_rise(utterance: Utterance, whole: Words, hear: Hear, cuts: int) -> list[Try]:
    onset, end = utterance.onset, utterance.end
    is_list, usual = len(whole.phrases) > 1, _time_to_say(whole.text)
    if not (whole.has_filler or is_list or end - onset > usual):
        return []
    # A cut must leave time for the words, if those are sure.
    last_cut = end - (usual / 2 if whole.is_known and not is_list else 0)
    rises = {cut: size for cut, size in _rises(utterance).items() if cut <= last_cut}
    # A filler ends at the first rise, and a new word most likely starts at a steep one.
    first = next(iter(rises), onset)
    steepest = sorted(rises, key=rises.__getitem__)[-2 if is_list else -1 :]
    for cut in sorted({first, *steepest} - {onset}):
        head, tail = _split(utterance, cut)
        last = hear(tail.sound)
        if is_list and _ends_list(last, whole):
            return [*tries_in(head, hear, cuts), Try(cut, end, last)]
        if _says_it_all(last, whole, head, hear):
            return [Try(cut, end, last)]
    # No cut was borne out, but the words cannot have started with the sound.
    is_hum = first - onset >= _HUM and end - onset >= usual + _HUM / 2
    return [Try(first, end, whole)] if whole.text and (is_hum or whole.has_filler) else []


def _split(utterance: Utterance, cut: int) -> tuple[Utterance, Utterance]:
    early, lead = 4 * STEP, RATE // 10
    head, tail = np.split(utterance.sound, [cut - early - utterance.start])
    return (
        utterance._replace(end=cut, sound=head),
        utterance._replace(onset=cut, start=cut - early - lead, sound=np.pad(tail, (lead, 0))),
    )


def _time_to_say(text: str) -> float:
    """In samples, at an unhurried pace."""
    return RATE * (0.4 + 0.06 * sum(4 if c.isdigit() else 1 for c in spelling.key(text)))


def _rises(utterance: Utterance) -> dict[int, float]:
    """Where a new sound starts, in order, and by how many dB it rises over the 50 ms before."""
    steps = bands(utterance.sound)
    steps = np.maximum(steps, steps.max() - 45)
    means = sliding_window_view(steps, 10, axis=0).mean(axis=-1)
    rise = np.maximum(means[10:] - means[:-10], 0).mean(axis=1)
    is_peak = rise == sliding_window_view(np.pad(rise, 16), 33).max(axis=1)
    found = {
        utterance.start + (int(step) + 10) * STEP: float(rise[step])
        for step in np.flatnonzero(is_peak & (rise >= _RISE))
    }
    first, last = utterance.onset + _SHORTEST, utterance.end - _SHORTEST * 2 // 3
    return {position: size for position, size in found.items() if first <= position <= last}


def _longest_pause(utterance: Utterance) -> tuple[int, int]:
    """Where the sound goes on after it, and its length."""
    steps = bands(utterance.sound).max(axis=1)
    loud = utterance.start + STEP * np.flatnonzero(steps > steps.max() - 28)
    first, last = utterance.onset + _SHORTEST, utterance.end - _SHORTEST
    pauses = [(int(b), int(b - a)) for a, b in pairwise(loud) if first <= b <= last]
    return max(pauses, key=lambda pause: pause[1], default=(0, 0))


def _ends_list(tail: Words, whole: Words) -> bool:
    is_last = _are_same(tail.transcript, whole.phrases[-1])
    return len(tail.phrases) == 1 and (is_last or (tail.is_known and tail.score >= _CLEAR))


def _says_it_all(tail: Words, whole: Words, head: Utterance, hear: Hear) -> bool:
    """Whether nothing but a filler was cut off. "Apple" does not say all of "pineapple"."""
    if tail.text and whole.has_filler and _are_same(tail.transcript, whole.transcript):
        return tail.is_known or not whole.is_known
    if tail.text and _are_same(tail.text, whole.text):
        # Whisper also writes "December" for "cember", but is less sure of it.
        is_no_syllable = whole.has_filler or head.end - head.onset > _SYLLABLE
        return tail.score >= whole.score - (1.5 if is_no_syllable else 0.05)
    if not tail.is_known:
        return False
    is_garbled = not whole.text or whole.score < min(tail.score, _CLEAR + 1)
    if is_garbled and tail.score >= _CLEAR:
        return True
    # After a sound with no words in it, an answer counts as it would alone.
    return not whole.is_known and not hear(head.sound).text


def _are_same(text: str, other: str) -> bool:
    return spelling.key(text) == spelling.key(other)
