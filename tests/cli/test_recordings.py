import json
import os
import shutil
import wave

import miniaudio
import pytest

from tests.support.microphone import clip


def write_wav(path, frames, rate=16_000, channels=1):
    with wave.open(str(path), "wb") as file:
        file.setparams((channels, 2, rate, 0, "NONE", ""))
        file.writeframes(frames)
    return path


def test_a_recording_is_judged_and_explained(cli, whisper_folder, tmp_path):
    stereo = miniaudio.decode_file(str(clip("strawberry")), nchannels=2, sample_rate=44_100)
    path = write_wav(tmp_path / "première prise.wav", stereo.samples, 44_100, 2)
    ran = cli("judge", "Fruit", "--audio", path)
    assert ran.code == 0 and 'accepted: "strawberry" for fruit' in ran.out.lower()
    assert "from 0.2" in ran.out


def test_a_batch_gives_the_first_accepted_try_or_else_the_last(
    cli, whisper_folder, encoder_folder, tmp_path
):
    shutil.copy(clip("hammer-then-carrot"), tmp_path / "two.flac")
    write_wav(tmp_path / "silence.wav", bytes(32_000))
    rows = ["Vegetable,two.flac", "Tool,two.flac", "Planet,two.flac", "Fruit,silence.wav"]
    rows += ["Fruit,missing.wav", f"Fruit,{clip('pineapple')}"]
    (tmp_path / "table.csv").write_text("\n".join(["category,audio", *rows]))
    ran = cli("judge", "--batch", tmp_path / "table.csv")
    lines = [json.loads(line) for line in ran.out.splitlines()]
    assert [(line["answer"].lower(), line["accepted"]) for line in lines] == [
        *[("carrot", True), ("hammer", True), ("carrot", False)],
        *[("", False), ("", False), ("pineapple", True)],
    ]
    assert lines[0]["onset_ms"] == pytest.approx(1280, abs=60) and lines[0]["end_ms"] > 1700
    assert lines[3]["onset_ms"] is lines[3]["end_ms"] is lines[4]["onset_ms"] is None
    assert ran.code == 2 and "line 6" in ran.err and "missing.wav" in lines[4]["error"]


def test_a_typed_answer_beside_an_audio_column_is_judged_as_typed(cli):
    ran = cli("judge", "--batch", "-", input="category,answer,audio\nFruit,fig,fig.wav\n")
    assert ran.code == 0 and "onset_ms" not in json.loads(ran.out)


@pytest.mark.parametrize(
    "make, cause",
    [
        (lambda path: None, "No such file"),
        (lambda path: path.mkdir(), "directory"),
        (lambda path: path.touch(), "is empty"),
        (lambda path: path.write_text("category,answer\n" * 99), "damaged"),
        (lambda path: path.write_bytes(clip("banana").read_bytes()[:30]), "damaged"),
        (lambda path: path.write_bytes(clip("banana").read_bytes()[:8000]), "end is missing"),
        (lambda path: os.truncate(write_wav(path, bytes(32_000)), 9000), "end is missing"),
        (lambda path: write_wav(path, b""), "no sound"),
        (lambda path: write_wav(path, bytes(2 * 8000 * 600), rate=8000), "over 60 seconds"),
    ],
)
def test_a_bad_file_is_named_before_any_model_is_needed(cli, tmp_path, monkeypatch, make, cause):
    monkeypatch.setenv("ANOMIA_VOICE_MODEL", "no-such-folder")
    make(tmp_path / "take.wav")
    ran = cli("judge", "Fruit", "--audio", tmp_path / "take.wav")
    assert (ran.code, ran.out) == (2, "") and cause in ran.err and "take.wav" in ran.err


def test_with_no_recognizer_a_batch_stops_and_says_so_once(cli, monkeypatch):
    monkeypatch.setenv("ANOMIA_VOICE_MODEL", "no-such-folder")
    ran = cli("judge", "--batch", "-", input="category\taudio\n" + f"Fruit\t{clip('um')}\n" * 3)
    assert (ran.code, ran.out) == (2, "") and ran.err.count("ANOMIA_VOICE_MODEL") == 1


@pytest.mark.parametrize("args", [["Fruit", "fig"], [], ["--batch", "-"]])
def test_a_recording_goes_with_a_category_alone(cli, args):
    ran = cli("judge", *args, "--audio", clip("banana"))
    assert ran.code == 2 and "CATEGORY --audio FILE" in ran.err
