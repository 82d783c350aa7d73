"""The real detector and recognizer, on recordings."""

import numpy as np
import pytest

from tests.support.microphone import clip, span
from tests.support.tables import NAMED
from trainer.voice.recording import read_recording
from trainer.voice.sound import RATE
from trainer.voice.speech import Began, Ended, Heard


def sound_of(name):
    return read_recording(clip(name))


def hiss(seconds, level=0.001):
    return np.random.default_rng(0).normal(0, level, int(seconds * RATE)).astype(np.float32)


def tries(hearing, sound, category):
    return [(each.text.lower(), each.onset) for each in hearing.recording(sound, NAMED[category])]


def at(seconds):
    return pytest.approx(seconds, abs=0.06)


def streamed(hearing, sound, prompt, block=320):
    hearing.reset()
    blocks = (sound[first : first + block] for first in range(0, len(sound), block))
    return [speech for each in blocks for speech in hearing.push(each, 100.0, prompt)]


@pytest.mark.parametrize(
    "category, name, expected",
    [
        ("Fruit", "banana", [("banana", 0.2)]),
        ("Fruit", "strawberry", [("strawberry", 0.2)]),
        ("Vegetable", "broccoli", [("broccoli", 0.2)]),
        ("Dog Breed", "golden-retriever", [("golden retriever", 0.2)]),
        ("Fruit", "um-banana", [("banana", 0.71)]),
        ("Fruit", "hum-banana", [("banana", 1.7)]),
        ("Vegetable", "hammer-then-carrot", [("hammer", 0.2), ("carrot", 1.28)]),
        ("Vegetable", "hammer-carrot", [("hammer", 0.2), ("carrot", 0.8)]),
        ("Fruit", "um", []),
    ],
)
def test_each_try_is_heard_and_timed_from_its_own_start(hearing, category, name, expected):
    heard = tries(hearing, sound_of(name), category)
    assert heard == [(text, pytest.approx(onset, abs=0.1)) for text, onset in expected]


@pytest.mark.parametrize("first", ["hammer", "golden-retriever", "carrot"])
@pytest.mark.parametrize("second", ["pineapple", "strawberry"])
def test_a_short_pause_parts_two_tries(hearing, first, second):
    sound = sound_of(first)
    before = np.pad(sound[: int(span(sound)[1] * RATE)], (0, RATE // 7))
    heard = tries(hearing, np.concatenate([before, sound_of(second)[RATE // 5 :]]), "Fruit")
    assert heard[1:] == [(second, at(len(before) / RATE))]


def in_a_row(words, pause):
    sounds = [sound[RATE // 12 : int(span(sound)[1] * RATE)] for sound in map(sound_of, words)]
    sound = np.concatenate([np.pad(each, (0, pause)) for each in sounds])
    return sound + np.random.default_rng(0).normal(0, 0.001, len(sound)).astype(np.float32)


def test_five_answers_with_short_pauses_all_count(hearing):
    words = ["banana", "strawberry", "tomato", "pineapple", "broccoli"]
    assert [text for text, _ in tries(hearing, in_a_row(words, RATE // 7), "Food")] == words


def test_a_right_answer_counts_after_four_wrong_ones_in_the_same_breath(hearing):
    sound = in_a_row(["banana", "strawberry", "hammer", "pineapple", "broccoli"], 0)
    assert tries(hearing, sound, "Vegetable")[-1] == ("broccoli", at(2.87))


@pytest.mark.parametrize("category", ["Fish", "Musical Instrument", "Fruit"])
def test_a_pass_is_never_bent_into_bass_or_pears(hearing, category):
    assert tries(hearing, sound_of("pass"), category) == [("pass", at(0.2))]


@pytest.mark.parametrize("name, category", [("hammer", "Fruit"), ("pineapple", "Tech Company")])
def test_a_wrong_answer_is_not_bent_or_cut_into_a_right_one(hearing, name, category):
    assert tries(hearing, sound_of(name), category) == [(name, at(0.2))]


@pytest.mark.parametrize("gain", [0.03, 1, 8])
def test_a_faint_voice_and_a_clipped_shout_are_heard_alike(hearing, gain):
    sound = np.clip(sound_of("strawberry") * gain, -1, 1)
    assert tries(hearing, sound, "Fruit") == [("strawberry", at(0.2))]


def test_a_recording_may_start_with_the_word(hearing):
    assert tries(hearing, sound_of("broccoli")[RATE // 5 :], "Vegetable") == [("broccoli", at(0))]


def test_key_clicks_and_a_loud_fan_are_no_tries(hearing):
    clicks = hiss(3)
    for start in range(RATE, 2 * RATE, RATE // 8):
        clicks[start : start + 160] += hiss(0.01, 0.3) * np.linspace(1, 0, 160)
    assert tries(hearing, clicks, "Fruit") == tries(hearing, hiss(3, 0.1), "Fruit") == []


@pytest.mark.parametrize("block", [160, 333, 4000])
def test_a_stream_gives_began_heard_and_ended_whatever_its_blocks(hearing, block):
    sound = np.concatenate([hiss(1), sound_of("carrot"), hiss(1)])
    began, heard, ended = streamed(hearing, sound, lambda _: NAMED["Vegetable"], block)
    assert (type(began), type(heard), type(ended)) == (Began, Heard, Ended)
    assert began.onset == ended.onset == at(101.2) and began.onset <= heard.onset == at(101.2)
    assert heard.text.lower() == "carrot"


@pytest.mark.parametrize("seed", range(40))
def test_a_filler_spoils_no_answer_wherever_it_falls_in_the_stream(hearing, seed):
    random = np.random.default_rng(seed)
    before = int(random.integers(RATE // 10, RATE))
    sound = np.pad(sound_of("um-banana"), (before, RATE * 3 // 4))
    sound += random.normal(0, 0.0005, len(sound))
    speech = streamed(hearing, sound, lambda _: NAMED["Fruit"])
    heard = [(each.text.lower(), each.onset) for each in speech if isinstance(each, Heard)]
    assert heard == [("banana", at(100.71 + before / RATE))]


def test_speech_that_began_before_the_prompt_is_not_recognized(hearing):
    sound = np.concatenate([hiss(1), sound_of("carrot"), hiss(1)])
    speech = streamed(hearing, sound, lambda time: NAMED["Vegetable"] if time > 101.4 else None)
    assert list(map(type, speech)) == [Began, Ended]


def test_a_hum_that_the_detector_takes_for_speech_wins_no_time(hearing):
    from trainer.voice.deciding import decide
    from trainer.voice.detector import Utterance
    from trainer.voice.tries import tries_in

    sound, fruit = sound_of("hum-banana"), NAMED["Fruit"]
    (only,) = tries_in(
        Utterance("ended", RATE // 5, len(sound), 0, sound),
        lambda part: decide(hearing.recognizer.recognize(part, fruit), fruit),
    )
    assert only.words.text.lower() == "banana" and only.onset / RATE > 1.6
