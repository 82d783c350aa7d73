"""A virtual microphone: a private PulseAudio server whose input is whatever the test plays."""

import os
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from collections import deque
from pathlib import Path
from queue import SimpleQueue

import numpy as np
import pytest

from trainer.voice.recording import read_recording
from trainer.voice.sound import RATE

CLIPS = Path(__file__).parents[1] / "voice" / "clips"
NAME = "TestMicrophone"
_BLOCK = 160  # samples: 10 ms


def clip(name):
    """A clip of tests/voice/clips, by its name without .flac."""
    return CLIPS / f"{name}.flac"


def span(sound):
    """The first and last moment within 30 dB of the peak, in seconds."""
    power = np.convolve(sound**2, np.ones(80), "same")
    loud = np.flatnonzero(power > power.max() / 1000)
    return loud[0] / RATE, loud[-1] / RATE


class VirtualMicrophone:
    """Sound goes into the server's pipe in real time, so the moment of each sample is known.

    Give `env` to the program that listens. Between clips there is hiss, `hiss` loud; 0 mutes it.
    """

    def __init__(self):
        self.hiss = 0.0005
        self.last_start = self.last_end = None  # of the latest clip, and of its speech
        self._folder = Path(tempfile.mkdtemp())  # short, as a socket's path must be
        self.env = {
            "PULSE_SERVER": f"unix:{self._folder}/native",
            "PULSE_COOKIE": f"{self._folder}/cookie",
        }
        self._clips = deque()
        self._server = self._drain = self._feeder = None

    def __enter__(self):
        self.plug_in()
        return self

    def __exit__(self, *_):
        self.unplug()
        shutil.rmtree(self._folder)

    def plug_in(self):
        folder = self._folder
        modules = [
            f"module-pipe-source file={folder}/pipe format=float32le rate={RATE} channels=1 "
            f"source_name=test source_properties=device.description={NAME}",
            f"module-native-protocol-unix socket={folder}/native auth-anonymous=1",
        ]
        options = "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm=yes"
        own = {"PATH": os.environ["PATH"], "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
        self._server = subprocess.Popen(
            ["pulseaudio", *options.split(), *(f"--load={module}" for module in modules)],
            env=own | self.env,
            stderr=subprocess.DEVNULL,
        )
        while not (folder / "native").exists():
            assert self._server.poll() is None, "PulseAudio did not start"
            time.sleep(0.02)
        # The server reads its pipe only while someone records. Else old sound would pile up there.
        self._drain = subprocess.Popen(
            ["parec", "--latency-msec=200"], env=own | self.env, stdout=subprocess.DEVNULL
        )
        while not self._recorders():
            assert self._drain.poll() is None, "parec did not start"
        self._feeder = threading.Thread(target=self._feed, daemon=True)
        self._feeder.start()

    def unplug(self):
        if server := self._server:
            self._server = None
            self._feeder.join()
            for process in (self._drain, server):
                process.terminate()
                process.wait()

    def stall(self, seconds):
        """Hold the server up, as a busy machine does. The sound then comes in one burst."""
        self._server.send_signal(signal.SIGSTOP)
        time.sleep(seconds)
        self._server.send_signal(signal.SIGCONT)

    def is_in_use(self):
        """Whether the program has the microphone open."""
        return self._recorders() > 1

    def _recorders(self):
        command = ["pactl", "list", "short", "source-outputs"]
        return len(subprocess.check_output(command, env=os.environ | self.env).splitlines())

    def play(self, name):
        """Start a clip, by name or path. Returns the monotonic time at which its speech starts.

        It returns at once, unless an earlier clip is still playing.
        """
        sound = read_recording(clip(name) if isinstance(name, str) else name)
        onset, end = span(sound)
        started = SimpleQueue()
        self._clips.append((sound, started))
        start = started.get(timeout=60)
        self.last_start, self.last_end = start, start + end
        return start + onset

    def _feed(self):
        noise, playing = np.random.default_rng(0), np.zeros(0)
        with (self._folder / "pipe").open("wb", buffering=0) as pipe:
            due = time.monotonic()
            while self._server:
                if not len(playing) and self._clips:
                    playing, started = self._clips.popleft()
                    started.put(due)
                block = noise.normal(0, self.hiss, _BLOCK)
                block[: len(playing)] += playing[:_BLOCK]
                playing = playing[_BLOCK:]
                due += _BLOCK / RATE  # as from a sound card, a block comes once it is over
                time.sleep(max(due - time.monotonic(), 0))
                pipe.write(block.astype("<f4").tobytes())


@pytest.fixture
def microphone(monkeypatch):
    """The virtual microphone, which is also the default of this process and its children."""
    if not all(map(shutil.which, ("pulseaudio", "pactl", "parec"))):
        pytest.skip("tests with a microphone need PulseAudio: pulseaudio and pulseaudio-utils")
    with VirtualMicrophone() as virtual:
        for name, value in virtual.env.items():
            monkeypatch.setenv(name, value)
        yield virtual
