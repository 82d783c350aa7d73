"""Spoken answers: the onset decides, and what is no answer costs nothing."""

import pytest

from tests.support.tables import INFO, NAMED, Keyboard, about_to_match, game_at, stacked
from trainer.bots.presets import PRESETS
from trainer.play.drill import Drill, Prompt
from trainer.play.messages import AnswerBegan, AnswerDropped, AnswerGiven, Overruled
from trainer.rules.events import Flip, Won


def spoken_face_off(*coming, **options):
    you = about_to_match(*coming, **options)
    you.press("listening")
    you.press("enter")
    return you


def timed(you):
    return [(attempt.outcome, attempt.total_ms) for attempt in you.log]


def test_a_word_begun_before_the_bots_time_wins_though_it_ends_after():
    you = spoken_face_off()
    you.speak("watermelon", at=4.85, lasting=2.5)
    you.until(12)
    assert timed(you) == [("won", 4850)] and you.seen(Won)[0].seat == 0
    assert {event.attempt.outcome for event in you.events if hasattr(event, "attempt")} == {"won"}
    assert (you.log[0].input, you.log[0].key_gap_ms) == ("voice", None)


def test_humming_until_the_word_comes_does_not_win():
    you = spoken_face_off()
    you.until(4.2)
    you.press(AnswerBegan("voice"), at=4)
    you.until(6.5)
    you.press(AnswerGiven("apple", "voice"), at=5.8)
    you.press(AnswerDropped("voice"), at=4)
    assert timed(you) == [("late", 5800)] and you.log[0].first_key_ms == 4000


def test_tries_count_one_by_one_and_a_cough_costs_nothing():
    you = spoken_face_off()
    you.speak("", at=0.5)
    you.speak("fruit", at=1.5)
    you.speak("pear", at=2.5)
    assert [(each.text, each.ms) for each in you.log[0].tries] == [("fruit", 1500), ("pear", 2500)]


def test_speech_from_before_the_card_showed_is_no_answer_and_no_slip():
    you = about_to_match()
    you.press("listening")
    you.speak("nice weather", at=0.1)
    you.until(1)
    you.press("enter")
    you.press(AnswerGiven("apple", "voice"), at=0.9)
    you.until(10)
    assert timed(you) == [("lost", 5000)] and you.log[0].stray_answers == 0


def test_pass_gives_the_card_up_unless_it_is_a_right_answer():
    you = spoken_face_off()
    you.speak("Pass.", at=2)
    assert timed(you) == [("gave_up", 2000)] and not you.log[0].tries and not you.asked
    verb = Keyboard(Drill(INFO, "Drill", [Prompt(NAMED["Verb"], "weak")]))
    verb.speak("pass", at=2)
    assert timed(verb) == [("answered", 2000)]


@pytest.mark.parametrize("misheard", ["pass", "fruit"])
def test_overruling_a_mishearing_wins_the_race_and_stores_no_ruling(misheard):
    you = spoken_face_off()
    you.speak(misheard, at=2)
    you.press("overrule")
    assert timed(you) == [("won", 2000)] and not you.seen(Overruled)


def test_keeping_quiet_between_face_offs_is_not_being_away():
    coming = ["Color heart", "Sport waves", "Tree dots", "Fish bars"] * 20
    you = Keyboard(game_at(stacked(*coming)))
    you.press("listening")
    you.until(90)
    assert not you.round.clock.paused and len(you.seen(Flip)) > 40


def test_thirty_silent_seconds_of_face_offs_are():
    you = spoken_face_off(latency=60)
    you.until(31)
    assert you.round.clock.paused == "away"


def test_a_face_off_that_the_microphone_spoiled_gives_no_time_and_typing_goes_on():
    you = spoken_face_off()
    you.until(1)
    you.press(AnswerBegan("voice"))
    you.press("deaf")
    you.say("apple", at=3)
    assert timed(you) == [("won", None)]
    assert (you.log[0].untimed, you.log[0].input) == ("unheard", "keys")


@pytest.mark.parametrize(("last_sound", "ms"), [(4, None), (5.5, 5000)])
def test_a_face_off_lost_before_the_fault_showed_gives_no_time_either(last_sound, ms):
    you = spoken_face_off("Color heart", "Sport waves", "Tree dots")
    you.until(7)
    assert timed(you) == [("lost", 5000)] and you.round.race is None
    you.press("deaf", last_sound)
    assert timed(you) == [("lost", ms)]


def test_an_answer_that_had_to_be_typed_after_a_fault_is_not_slow():
    prompt = Prompt(NAMED["Fruit"], "weak", slow_after={"keys": 3, "voice": 2})
    you = Keyboard(Drill(INFO, "", [prompt]))
    you.press("deaf")
    you.say("apple", at=6)
    assert not you.round.races[0].is_miss


def test_words_that_never_come_end_the_wait_and_give_no_time():
    you = spoken_face_off()
    you.until(4)
    you.press(AnswerBegan("voice"))
    you.until(12)
    assert timed(you) == [("lost", None)] and you.seen(Won)


@pytest.mark.parametrize(("news", "ms"), [("listening", 2300), ("deaf", 3800)])
def test_bots_take_their_spoken_time_only_while_the_player_can_speak(news, ms):
    you = about_to_match()
    you.round.seats[1] = you.round.seats[1]._replace(preset=PRESETS["hard"])
    you.press(news)
    you.press("enter")
    you.until(10)
    assert you.log[0].opponent_latency_ms == ms
