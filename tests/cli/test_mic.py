import subprocess

import pytest

from tests.support.microphone import NAME
from tests.support.terminal import PROGRAM, Terminal, ctrl
from trainer.errors import InputError
from trainer.voice import microphone as devices


def test_it_shows_the_level_the_words_and_the_room_until_ctrl_c(microphone, whisper_folder):
    with Terminal("mic") as terminal:
        terminal.see(rf"{NAME}(?s:.*)Level .* quiet enough")
        microphone.play("strawberry")
        terminal.see("Level █{10}")
        terminal.see('(?i)Heard "strawberry"')
        terminal.send(ctrl("c"))
        assert terminal.exit_status() == 0
        assert "loudest sound" in terminal.text and "Traceback" not in terminal.text


def test_piped_it_prints_plain_lines_and_stops_by_itself(microphone, whisper_folder):
    microphone.hiss = 0.05
    out = subprocess.check_output([*PROGRAM, "mic", "--mic", NAME, "--seconds", "3"], text=True)
    assert f"Listening to {NAME}" in out and "The room is noisy" in out
    assert "\x1b" not in out and "Level" not in out


def test_an_unknown_name_is_refused_below_the_list(cli, microphone):
    ran = cli("mic", "--mic", "headset")
    assert ran.code == 2 and NAME in ran.out and 'No microphone is called "headset"' in ran.err


def test_with_no_microphone_it_says_so(cli, monkeypatch):
    monkeypatch.setattr(devices, "microphones", dict)
    ran = cli("mic")
    assert ran.code == 2 and "No microphone was found" in ran.err


def test_a_part_of_a_name_must_fit_one_microphone():
    known = ["USB Mic", "USB Mic 2", "Webcam"]
    assert [devices.named(name, known) for name in ("usb mic", "cam")] == ["USB Mic", "Webcam"]
    with pytest.raises(InputError, match="Several"):
        devices.named("usb", known)
