import time
from contextlib import closing

import numpy as np
import pytest

from tests.support.microphone import clip, span
from trainer.voice.microphone import Microphone
from trainer.voice.recording import read_recording


def test_no_sound_is_lost_when_a_busy_machine_delivers_it_late(microphone):
    blocks = []
    with closing(Microphone("", lambda sound, _: blocks.append(sound))):
        onset = microphone.play("hammer-then-carrot")
        time.sleep(max(0, onset + 0.2 - time.monotonic()))
        microphone.stall(0.5)
        enough = len(blocks) + 150
        while len(blocks) < enough:
            time.sleep(0.1)
    played, heard = read_recording(clip("hammer-then-carrot")), np.concatenate(blocks)
    assert np.ptp(span(heard)) == pytest.approx(np.ptp(span(played)), abs=0.01)
