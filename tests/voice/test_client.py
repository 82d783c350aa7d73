"""The listener's real process, on the virtual microphone."""

import asyncio
import shutil
import subprocess
import sys
import time

import psutil
import pytest
from textual._time import get_time

from tests.support.microphone import NAME
from tests.support.tables import NAMED
from trainer.judge.rulings import Rulings
from trainer.voice import speech
from trainer.voice.client import Began, Ended, Heard, Listener, open_listener

# Begins an utterance once the microphone is opened, and is never heard from again.
STUCK = """
import sys, time
print('{"ready": true}', flush=True)
while "open" not in sys.stdin.readline():
    pass
print('{"opened": true}\\n{"began": 1.0}', flush=True)
time.sleep(600)
"""


@pytest.fixture
def rulings(home):
    return Rulings(home, pytest.fail)


async def until(holds):
    async with asyncio.timeout(200):
        while not holds():
            await asyncio.sleep(0.02)


def run(listener, script):
    """Run `script(said)` beside the listener. `said` grows with what it reports."""

    async def main():
        said = []
        listener.on_speech = said.append
        listener.start()
        try:
            await script(said)
        finally:
            await listener.stop()

    asyncio.run(main())


def test_speech_is_stamped_with_the_clock_of_the_keys():
    assert speech.now is get_time


def test_the_client_imports_nothing_heavy():
    code = (
        "import sys, trainer.voice.client; print({'torch', 'numpy', 'miniaudio'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_it_listens_only_while_open_and_outlasts_its_microphones_faults(
    microphone, whisper_folder, rulings, home
):
    listener = open_listener(NAME.lower()[:7], rulings, pytest.fail)

    async def script(said):
        async def say(name):
            said.clear()
            onset = microphone.play(name)
            await until(lambda: said and isinstance(said[-1], Ended))
            return onset

        await until(lambda: listener.state == "listening")
        assert not microphone.is_in_use()
        listener.open()
        await until(lambda: listener.room == "quiet")
        await say("carrot")
        assert list(map(type, said)) == [Began, Ended]  # there is no prompt yet

        listener.expect(NAMED["Vegetable"], time.monotonic())
        onset = await say("carrot")
        assert list(map(type, said)) == [Began, Heard, Ended]
        assert said[1].text.lower() == "carrot"
        assert said[1].onset == pytest.approx(onset, abs=0.15)

        microphone.hiss = 0.05
        await until(lambda: listener.room == "noisy")
        listener.close()
        await until(lambda: not microphone.is_in_use())

        microphone.hiss = 0
        await asyncio.sleep(0.5)
        listener.open()
        await until(lambda: listener.room == "silent")
        await until(lambda: "silent" in listener.trouble)
        assert listener.last_sound < time.monotonic() - 5
        await say("broccoli")
        assert (listener.state, said[1].text.lower()) == ("listening", "broccoli")

        microphone.unplug()
        await until(lambda: "unplugged" in listener.trouble)
        listener.open()
        await until(lambda: "No microphone" in listener.trouble)
        assert listener.state == "off"
        microphone.plug_in()
        await until(lambda: listener.state == "listening")

        psutil.Process(listener._process.pid).kill()
        await until(lambda: "restarted" in listener.trouble)
        microphone.hiss = 0.001
        await until(lambda: listener.state == "listening" and microphone.is_in_use())
        await say("carrot")
        assert said[1].text.lower() == "carrot"  # the new process was told the prompt

    run(listener, script)
    assert not home.exists()  # no sound, nor anything else, was stored


def test_a_stuck_listener_is_named_and_its_speech_is_ended(rulings):
    listener = Listener([sys.executable, "-c", STUCK], rulings, stuck_after=0.1)

    async def script(said):
        listener.open()
        await until(lambda: "keeps stopping" in listener.trouble)
        assert listener.state == "off" and said == [Began(1.0), Ended(1.0)] * 4

    run(listener, script)


def test_with_no_model_it_is_off_and_says_why(rulings, monkeypatch):
    monkeypatch.setenv("ANOMIA_VOICE_MODEL", "no-such-folder")
    listener = open_listener(None, rulings, lambda _: None)

    async def script(_):
        listener.open()
        listener.expect(NAMED["Fruit"], 0.0)
        assert listener.state == "off" and "ANOMIA_VOICE_MODEL" in listener.trouble

    run(listener, script)


def test_a_damaged_download_is_named_with_the_way_out(
    whisper_folder, rulings, tmp_path, monkeypatch
):
    copy = tmp_path.joinpath(*whisper_folder.parts[-3:])
    shutil.copytree(whisper_folder, copy, ignore=shutil.ignore_patterns("model.*"))
    (copy / "model.safetensors").write_bytes(b"not a model")
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path))
    listener = open_listener(None, rulings, pytest.fail)
    run(listener, lambda _: until(lambda: listener.state == "off"))
    assert "cannot be loaded" in listener.trouble
    assert "download --voice --afresh" in listener.trouble
