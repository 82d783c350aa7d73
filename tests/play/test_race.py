"""Fair timing: the program's own delay never decides a race, and no time is made up."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.invariants import all_cards
from tests.support.tables import NAMED, Keyboard, about_to_match, face_off, game_at, stacked
from trainer.play.messages import Overruled, Typed
from trainer.rules.events import Won

UNLISTED = "snozzberry tart"


def timed(you):
    return [(attempt.outcome, attempt.total_ms) for attempt in you.log]


def test_the_clock_starts_at_the_frame_that_shows_the_match():
    you = about_to_match()
    you.draws_at_once = False
    you.press("enter")
    you.until(7)
    you.press("shown")
    you.say("apple", at=9)
    assert timed(you) == [("won", 2000)]


def test_a_key_handled_late_keeps_its_own_timestamp():
    you = face_off(rules="neighbors")
    you.until(4)
    you.type("apple")
    you.until(5.4)
    you.press("enter", at=4.8)
    you.until(10)
    assert timed(you) == [("won", 4800)] and you.seen(Won)[0].seat == 0


def test_a_slow_verdict_delays_only_the_announcement():
    you = face_off()
    you.say(UNLISTED, at=4.5)
    you.until(6.4)
    assert not you.log and not you.seen(Won)
    you.verdict(True)
    assert timed(you) == [("won", 4500)]


def test_an_earlier_answer_that_is_judged_later_still_sets_the_time():
    you = face_off()
    you.say(UNLISTED, at=2)
    you.say("apple", at=3)
    you.verdict(True)
    assert timed(you) == [("won", 2000)]


def test_with_no_verdict_in_two_seconds_the_player_gets_the_benefit_of_the_doubt_untimed():
    you = face_off()
    you.say(UNLISTED, at=4)
    you.until(6.1)
    you.verdict(False)
    you.until(10)
    assert timed(you) == [("unjudged", None)] and you.seen(Won)[0].seat == 0


def test_an_answer_refused_for_want_of_a_model_counts_in_no_statistic_until_it_is_disputed():
    you = face_off()
    you.say(UNLISTED, at=2)
    you.verdict(False, reason="unknown")
    you.until(5.5)
    assert timed(you) == [("unjudged", None)]
    you.press("overrule")
    assert timed(you) == [("won", 2000)]


def test_a_lost_race_is_logged_as_slower_than_the_bot():
    you = face_off()
    you.until(10)
    assert timed(you) == [("lost", 5000)]


def test_a_player_who_is_mid_word_may_finish_and_gets_a_true_time():
    you = face_off()
    you.until(4.5)
    you.type("banana", gap=0.4)
    you.press("enter")
    you.until(12)
    assert timed(you) == [("late", 6900)] and you.seen(Won)[0].seat == 1


@pytest.mark.parametrize(("keys", "closes"), [("bana", 7.1), ("b" * 99, 35.0)])
def test_a_late_answer_has_until_a_pause_in_typing_or_thirty_seconds(keys, closes):
    you = face_off()
    you.until(4)
    for key in keys:
        if you.now + 0.4 < closes:
            you.type(key, gap=0.4)
    you.until(closes - 0.01)
    assert not you.seen(Won)
    you.until(closes + 0.01)
    assert you.seen(Won) and timed(you) == [("lost", 5000)]
    assert you.log[0].unsent.startswith(keys[:4])


def before_a_cascade():
    showing = (["Tool ring"], ["Fruit plus"], ["Bird ring"], [])
    you = Keyboard(game_at(stacked("Vegetable plus", showing=showing)))
    you.press("enter")
    return you


@pytest.mark.parametrize("gap", [0.25, 0.8, 1.4])
def test_a_slow_typist_may_finish_and_none_of_it_reaches_the_cascade(gap):
    you = before_a_cascade()
    you.until(3)
    you.type("dragon fruit", gap=gap)
    you.press("enter")
    you.wait(2)
    assert [(a.outcome, a.answer) for a in you.log] == [("late", "dragon fruit")]
    assert you.round.race.category is NAMED["Bird"] and you.round.line.text == ""


@pytest.mark.parametrize("gap", [0.25, 0.8])
def test_the_rest_of_a_word_never_reaches_the_next_face_off(gap):
    you = face_off(under=["Tree plus"], latency=20)
    you.type("fig", gap=gap)
    you.press("enter")
    you.type("dragonfruit", gap=gap)
    assert you.round.race.category is NAMED["Tree"] and you.round.line.text == ""


@pytest.mark.parametrize("presses", [[0.2], [n / 30 for n in range(90)]])
def test_tab_as_the_card_shows_or_held_down_gives_nothing_up(presses):
    you = face_off()
    for moment in presses:
        you.until(moment)
        you.press("give_up")
    assert not you.log
    you.wait(0.6)
    you.press("give_up")
    assert you.log[0].outcome == "gave_up"


def test_one_key_deletes_one_word():
    you = face_off()
    you.type("passion fuirt ")
    you.press("delete_word")
    assert you.round.line.text == "passion "


def test_nobody_can_type_ahead():
    you = about_to_match()
    you.type("apple")
    you.until(3)
    you.press("enter")
    assert you.round.race and you.round.line.text == "" and not you.log


def test_the_time_includes_backspaces_and_wrong_answers():
    you = face_off()
    you.say("fruit", at=1)
    you.type("pearx", gap=0.2)
    you.until(3)
    you.press("backspace")
    you.press("enter")
    assert timed(you) == [("won", 3000)] and you.log[0].answer == "pear"


def test_a_key_pressed_before_thinking_earns_no_credit():
    you = face_off()
    you.type("p", gap=0.1)
    you.until(4)
    you.type("ear", gap=0.1)
    you.press("enter")
    assert timed(you) == [("won", 4300)] and you.log[0].key_gap_ms == 100


def test_a_pasted_answer_is_judged_but_not_timed():
    you = face_off()
    you.press(Typed("apple", pasted=True))
    you.press("enter")
    assert timed(you) == [("won", None)] and you.log[0].untimed == "pasted"


def test_a_pause_stops_the_bot_and_gives_no_time():
    you = face_off()
    you.until(1)
    you.press("pause")
    you.until(500)
    you.press("resume")
    you.say("apple", at=503)
    assert timed(you) == [("won", None)] and you.log[0].untimed == "paused"


@pytest.mark.parametrize(("reply", "ms"), [("resume", None), ("was_here", 12_000)])
def test_after_thirty_seconds_with_no_key_the_game_pauses_and_asks(reply, ms):
    showing = (["Tool ring"], ["Fruit plus"], ["Bird ring"], [])
    coming = ("Vegetable plus", *["Color heart", "Sport waves", "Tree dots", "Fish bars"] * 5)
    you = Keyboard(game_at(stacked(*coming, showing=showing), latency=12))
    you.press("enter")
    you.until(29.9)
    assert not you.round.clock.paused
    you.until(600)
    assert you.round.clock.paused == "away" and timed(you) == [("lost", None)] * 2
    you.press(reply)
    assert timed(you) == [("lost", ms)] * 2 and not you.round.clock.paused


def test_an_overruled_refusal_that_came_first_wins_with_its_own_time():
    you = face_off()
    you.say(UNLISTED, at=3)
    you.verdict(False)
    you.until(6.9)
    assert timed(you) == [("lost", 5000)]
    you.press("overrule")
    you.until(12)
    assert timed(you) == [("won", 3000)] and you.log[0].overruled
    assert you.seen(Won)[0].seat == 0
    assert you.seen(Overruled) == [Overruled(NAMED["Fruit"], UNLISTED, True)]


def test_an_overruled_acceptance_reopens_the_race():
    you = face_off()
    you.say(UNLISTED, at=1)
    you.verdict(True)
    you.press("overrule")
    you.say("apple", at=4)
    assert timed(you) == [("won", 4000)]


def test_overruling_after_the_race_closed_mends_the_log_only():
    you = face_off("Bird ring", "Tool dots")
    you.say(UNLISTED, at=3)
    you.verdict(False)
    you.until(7.5)
    you.press("overrule")
    assert timed(you) == [("won", 3000)] and you.round.table.scores == [0, 1, 0, 0]


SIGNALS = ["enter", "backspace", "clear", "left", "give_up", "overrule", "pause", "resume", "skip"]
MOVES = st.one_of(
    st.sampled_from([*SIGNALS, "was_here", Typed("a"), Typed(" "), Typed("fig", pasted=True)]),
    st.sampled_from([["apple"], ["robin"], [UNLISTED]]),
    st.floats(0, 4),
    st.booleans(),
)


@given(st.lists(MOVES, min_size=20, max_size=80))
def test_whatever_is_pressed_the_game_ends_with_every_race_logged_once(moves):
    coming = ("Bird plus", "wild plus ring", "Tool ring", "Color ring", "Sport plus")
    you = face_off(*coming, under=["Tree ring"], latency=3)
    cards = all_cards(you.round.table)
    for move in moves:
        if isinstance(move, bool):
            you.asked and you.verdict(move)
        elif isinstance(move, float):
            you.wait(move)
        elif isinstance(move, list):
            you.say(*move)
        else:
            you.press(move)
    for _ in range(5):
        you.press("resume")
        you.wait(29)
    assert you.round.is_over and all_cards(you.round.table) == cards
    assert len(you.log) == len(you.round.races)
    assert all((a.total_ms is None) == bool(a.untimed) and (a.total_ms or 0) >= 0 for a in you.log)
