"""An answer can come from anywhere, with a timestamp that lies in the past."""

from dataclasses import replace
from datetime import timedelta

import pytest

from tests.support.person import FIRST_DAY
from tests.support.tables import INFO, NAMED, Keyboard, face_off, game_at, stacked
from trainer.play.drill import Drill, Prompt
from trainer.play.messages import AnswerBegan, AnswerDropped, AnswerGiven

GIBBERISH = AnswerGiven("snozzberry tart", "keys")


def test_an_answer_is_timed_by_its_stamp_and_not_by_its_arrival():
    you = face_off()
    you.until(4)
    you.press(AnswerBegan("keys"), at=1)
    you.press(AnswerGiven("apple", "keys"), at=1.5)
    assert [(a.outcome, a.first_key_ms, a.total_ms) for a in you.log] == [("won", 1000, 1500)]


def test_the_wait_for_a_verdict_counts_from_when_the_judge_was_asked():
    you = face_off()
    you.until(3.1)
    you.press(GIBBERISH, at=1)
    you.until(4.9)
    you.verdict(False)
    you.until(10)
    assert [attempt.outcome for attempt in you.log] == ["lost"]


def test_an_answer_belongs_to_the_race_that_was_showing_at_its_time():
    showing = (["Tool ring"], ["Fruit plus"], ["Bird ring"], [])
    you = Keyboard(game_at(stacked("Vegetable plus", showing=showing)))
    you.press("enter")
    you.until(7)
    assert you.round.race.category is NAMED["Bird"]
    you.press(AnswerGiven("kiwi", "keys"), at=6)
    assert [(a.category, a.outcome, a.total_ms) for a in you.log] == [("Fruit", "late", 6000)]
    assert not you.round.race.submissions


def test_an_answer_keeps_its_time_across_a_pause_and_none_counts_from_within_it():
    you = face_off()
    you.until(2)
    you.press("pause")
    you.until(100)
    you.press("resume")
    you.press(AnswerGiven("pear", "keys"), at=50)
    you.press(AnswerGiven("apple", "keys"), at=1.5)
    assert [(each.text, each.ms) for each in you.log[0].tries] == [("apple", 1500)]


def test_any_answer_message_shows_that_the_player_is_there():
    you = face_off(latency=60)
    you.until(25)
    you.press(AnswerDropped("keys"))
    you.until(50)
    assert not you.round.clock.paused


def test_a_drill_prepares_the_next_book_before_its_prompt_shows():
    prompts = [Prompt(NAMED[name], "weak") for name in ("Fruit", "Bird", "Tree")]
    you = Keyboard(Drill(INFO, "Drill", prompts))
    assert {category.name for category in you.model.prepared} == {"Fruit", "Bird"}


@pytest.mark.parametrize("clock_ran", [True, False])
def test_a_stop_or_a_sleep_pauses_and_later_attempts_get_the_true_date(clock_ran):
    prompts = [Prompt(NAMED[name], "weak") for name in ("Fruit", "Bird")]
    you = Keyboard(Drill(INFO, "Drill", prompts), stalled_after=5)
    if clock_ran:
        you.now += 86_400
    else:
        you.round.recorder.info = replace(INFO, wall_clock=lambda: FIRST_DAY + timedelta(days=1))
    you.press("tick")
    assert you.round.clock.paused and not you.log
    you.press("resume")
    you.say("fig")
    you.wait(2)
    you.say("robin")
    assert [(a.day, a.untimed) for a in you.log] == [("2026-03-02", "paused"), ("2026-03-03", "")]
