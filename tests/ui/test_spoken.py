"""Spoken rounds: the real program and recognizer, a pseudo-terminal and a virtual microphone."""

import sys

import pytest

if sys.platform == "win32":
    pytest.skip("Windows has no pseudo-terminals", allow_module_level=True)

from tests.support.terminal import EASY_GAME, ENTER, Terminal, ctrl
from trainer.history.log import Log
from trainer.judge.rulings import Rulings

pytestmark = pytest.mark.slow
FRUIT = ("drill", "--category", "Fruit", "--voice")


def logged(home):
    return Log(home, print).attempts()


def test_a_spoken_drill_times_tries_overrules_and_keeps_no_sound(home, microphone, whisper_folder):
    with Terminal(*FRUIT, "--count", "3") as terminal:
        terminal.see("Enter start")
        assert not microphone.is_in_use()
        terminal.start().see("listening [█░]+")
        assert microphone.is_in_use()
        microphone.play("um-banana")
        terminal.see("(?i)✓ heard “banana” accepted")
        terminal.see("2 of 3(?s:.*)░")
        microphone.play("hammer")
        terminal.see("(?i)✗ heard “hammer”")
        terminal.send(ctrl("o"))
        terminal.see("3 of 3(?s:.*)░")
        terminal.send("fig" + ENTER)
        terminal.see("Drill over")
        terminal.watch(1)
        assert not microphone.is_in_use()
    assert [(a.input, a.outcome) for a in logged(home)] == [
        ("voice", "answered"),
        ("voice", "answered"),
        ("keys", "answered"),
    ]
    assert not Rulings(home, print).all()
    assert all(path.stat().st_size < 100_000 for path in home.rglob("*"))  # no sound is kept


def test_a_spoken_game_needs_no_key(home, tmp_path, microphone, whisper_folder):
    deck = tmp_path / "lunch.txt"
    deck.write_text("".join(f"Lunchbox {number}: banana, carrot\n" for number in range(30)))
    home.mkdir()
    (home / "settings.toml").write_text("[play]\nvoice = true\n")
    options = ("--bots", "2", "--hints", "--seed", "1", "--deck", deck)
    with Terminal(*EASY_GAME, *options) as terminal:
        terminal.see("race to say an example")
        terminal.start()
        clips = ["pass", "hammer-then-carrot"]
        while terminal.see("Your category|Game over")[0] != "Game over":
            terminal.watch(0.2)
            microphone.play(clips.pop(0) if clips else "banana")
            terminal.see_no("Your category")
    gave_up, second_try, *rest = logged(home)
    assert gave_up.outcome == "gave_up"
    assert [each.text.lower() for each in second_try.tries] == ["hammer", "carrot"]
    assert {(a.input, a.outcome, a.answer.lower()) for a in rest} == {("voice", "won", "banana")}


def test_typing_goes_on_until_an_unplugged_microphone_is_back(home, microphone, whisper_folder):
    with Terminal(*FRUIT) as terminal:
        terminal.start().see("listening")
        microphone.unplug()
        terminal.see("voice off(?s:.*)type an answer, then Enter +The microphone has stopped")
        terminal.send("fig" + ENTER)
        terminal.see("“fig” accepted")
        microphone.plug_in()
        terminal.see("listening")
    assert (logged(home)[0].untimed, logged(home)[0].total_ms) == ("unheard", None)


def test_the_first_spoken_round_checks_the_room_but_does_not_call_a_muted_one_quiet(
    microphone, whisper_folder, encoder_folder
):
    microphone.hiss = 0
    with Terminal(*FRUIT, env={}) as terminal:
        terminal.see("Enter start")
        terminal.send(ENTER)
        terminal.see("no sound yet")
        microphone.hiss = 0.0005
        terminal.see("quiet enough(?s:.*)listening")


def test_with_no_recognizer_it_says_so_and_the_drill_is_typed(home):
    env = {"ANOMIA_MODEL": "no-such-folder", "ANOMIA_VOICE_MODEL": "no-such-folder"}
    with Terminal(*FRUIT, env=env) as terminal:
        terminal.see("voice off")
        terminal.start().send("fig" + ENTER)
        terminal.see("“fig” accepted")
        terminal.see("ANOMIA_VOICE_MODEL")
    assert [(a.input, a.untimed) for a in logged(home)] == [("keys", "")]
