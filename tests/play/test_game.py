"""The rules that need a clock: face-offs, ties, flips and repeats."""

from random import Random

import pytest

from tests.support.person import Person
from tests.support.tables import NAMED, Keyboard, about_to_match, face_off, game_at, stacked
from trainer.bots.bot import Plan
from trainer.history.attempt import Attempt
from trainer.play.duel import Duel
from trainer.play.messages import Overruled
from trainer.rules.events import End, Flip, Tie, Won
from trainer.rules.used_answers import UsedAnswers

SPARE = ("Bird ring", "Tool dots", "Color bars", "Sport heart")


def test_each_player_answers_the_category_on_the_other_players_card():
    mine = face_off()
    mine.say("apple", at=2)
    mine.until(10)
    theirs = face_off()
    theirs.until(10)
    assert mine.seen(Won) == [Won(0, 1, NAMED["Fruit"], "apple", 2000)]
    commonest = NAMED["Vegetable"].book.answers[0].name
    assert theirs.seen(Won) == [Won(1, 0, NAMED["Vegetable"], commonest, 5000)]


def test_a_wrong_answer_costs_nothing():
    you = face_off()
    you.say("fruit", at=1)
    you.say("x", at=2)
    you.say("pear", at=3)
    you.until(10)
    assert you.seen(End) == [End([1, 0, 0, 0])]


def test_there_is_no_time_limit():
    you = face_off(latency=60)
    you.say("x", at=25)
    you.say("pear", at=50)
    assert (you.log[0].outcome, you.log[0].total_ms) == ("won", 50_000)


def test_a_player_who_is_stuck_may_give_the_card_up():
    you = face_off(latency=60)
    you.until(3)
    you.press("give_up")
    you.until(5)
    assert you.seen(Won) == [Won(1, 0, NAMED["Vegetable"], None, 3000)]
    assert you.log[0].outcome == "gave_up"


@pytest.mark.parametrize(
    ("at", "outcome"), [(4.89, "won"), (4.91, "tied"), (5.09, "tied"), (5.11, "late")]
)
def test_classic_two_right_answers_within_100_ms_tie(at, outcome):
    you = face_off(*SPARE)
    you.say("apple", at=at)
    you.wait(0.1)
    assert you.log[0].outcome == outcome


def tie(you):
    """Answer the open race at the very moment that the bot does, and wait for what follows."""
    race = you.round.race
    you.say(race.category.book.answers[1].name, at=race.started + 4.95)
    you.wait(1.4)


def test_classic_tie_goes_to_the_first_to_answer_a_third_card():
    you = face_off(*SPARE)
    tie(you)
    assert you.seen(Tie) == [Tie(NAMED["Bird"])]
    you.say("robin")
    you.wait(1.4)
    assert [(won.seat, won.category.name) for won in you.seen(Won)] == [(0, "Fruit")]
    assert [(a.category, a.cause, a.outcome) for a in you.log] == [
        ("Fruit", "flip", "tied"),
        ("Bird", "tie", "won"),
    ]
    assert you.round.table.cards_left == len(SPARE)


def test_classic_tie_with_no_category_card_left_takes_one_from_outside_the_game():
    you = face_off("wild ring dots")
    tie(you)
    assert you.seen(Tie)[0].category.name in ("Tree", "Flower", "Insect", "Fish")


def test_classic_tie_on_a_tie_breaker_flips_another_and_on_the_third_the_earlier_wins():
    you = face_off(*SPARE)
    for _ in range(4):
        tie(you)
    assert len({each.category for each in you.seen(Tie)}) == 3
    assert [attempt.outcome for attempt in you.log] == ["tied", "tied", "tied", "won"]


@pytest.mark.parametrize(("at", "outcome"), [(4.99, "won"), (5.01, "late")])
def test_neighbors_has_no_ties(at, outcome):
    you = face_off(rules="neighbors")
    you.say("apple", at=at)
    you.wait(0.1)
    assert you.log[0].outcome == outcome


def test_a_coin_settles_equal_times():
    outcomes = set()
    for seed in range(12):
        you = face_off(rules="neighbors", seed=seed)
        you.say("apple", at=5)
        outcomes.add(you.log[0].outcome)
    plans = {1: Plan(None, 3.0), 2: Plan(None, 3.0)}
    assert outcomes == {"won", "late"}
    assert {Duel.of(plans, None, Random(seed)).winner for seed in range(12)} == {1, 2}


def test_a_player_who_does_not_flip_within_two_seconds_has_it_done_for_them():
    you = Keyboard(game_at(stacked(*SPARE)))
    you.until(1.9)
    assert not you.seen(Flip)
    you.until(2.0)
    assert [flip.seat for flip in you.seen(Flip)] == [0]


def test_the_flip_key_does_nothing_out_of_turn():
    you = Keyboard(game_at(stacked(*SPARE, turn=1)))
    you.press("enter")
    assert not you.seen(Flip)


def test_a_face_off_between_bots_is_shortened_for_the_watcher():
    table = stacked("Bird plus", showing=([], [], ["Fruit plus"], []), turn=1)
    game = game_at(table, latency=20)
    game.seats[2] = game.seats[2]._replace(preset=game_at(table, latency=9).seats[2].preset)
    you = Keyboard(game)
    you.until(you.round.next_deadline())
    you.wait(1.4)
    assert not you.seen(Won)
    you.wait(0.11)
    assert [(won.seat, won.ms) for won in you.seen(Won)] == [(2, 9000)]


def test_an_answer_with_no_match_is_told_so_and_counted():
    you = about_to_match()
    you.say("apple")
    assert you.round.feedback.kind == "no_match"
    you.press("enter")
    you.say("apple", at=2)
    assert you.log[0].stray_answers == 1


def test_no_repeats_refusal_says_who_used_the_answer():
    used = UsedAnswers()
    used.add(["apple"], "Cleo")
    you = face_off(used=used)
    you.say("appples", at=1)
    assert (you.round.feedback.submission.reason, you.round.feedback.submission.used_by) == (
        "repeat",
        "Cleo",
    )
    you.say("pear", at=2)
    you.until(4)
    assert used.who_used(NAMED["Fruit"], ["pear"]) == "You"


def test_overruling_a_repeat_and_back_again_stores_no_ruling():
    used = UsedAnswers()
    used.add(["apple"], "Cleo")
    you = face_off(used=used)
    you.say("apple", at=1)
    you.press("overrule")
    you.press("overrule")
    assert not you.round.race.answer and not you.seen(Overruled)


def test_overruling_twice_restores_the_verdict_and_takes_the_ruling_back():
    used = UsedAnswers()
    you = face_off(used=used)
    you.say("bananna", at=1)
    you.press("overrule")
    you.press("overrule")
    you.until(5)
    assert used.who_used(NAMED["Fruit"], ["banana"]) == "You"
    assert [ruling.accepted for ruling in you.seen(Overruled)] == [False, None]


def test_a_repeat_is_refused_even_if_its_verdict_comes_after_a_later_answers():
    used = UsedAnswers()
    used.add(["snozzberry tart"], "Cleo")
    you = face_off(used=used)
    you.say("snozzberry tart", at=1)
    you.say("pear", at=2)
    you.verdict(True)
    assert (you.log[0].answer, you.log[0].total_ms) == ("pear", 2000)


def test_no_repeats_bans_a_bots_winning_answer():
    used = UsedAnswers()
    you = face_off(used=used)
    you.until(10)
    assert used.who_used(NAMED["Vegetable"], [you.seen(Won)[0].answer]) == "Ada"


def test_no_repeats_ban_carries_into_play_again():
    person = Person(0, median=1)
    session = person.session("easy", no_repeats=True, cards=30)
    said = next(attempt for attempt in person.play(session.game()) if attempt.outcome == "won")
    assert session.game().used.who_used(NAMED["Food"], [said.answer]) == "You"


def test_an_attempt_is_logged_whole():
    you = about_to_match()
    you.until(1.5)
    you.press("enter")
    you.say("x", at=2.5)
    you.type("bananna", gap=0.2)
    you.press("enter")
    (attempt,) = you.log
    assert attempt._replace(tries=()) == Attempt(
        id="round-1",
        when="2026-03-02T19:00:01+00:00",
        mode="game",
        category="Fruit",
        category_key="fruit",
        outcome="won",
        answer="bananna",
        first_key_ms=1000,
        total_ms=2400,
        game="round",
        kind="classic",
        difficulty="set",
        opponent="Ada",
        opponent_latency_ms=5000,
        opponent_ms=5000,
        cause="flip",
        in_view_ms=1500,
        key_gap_ms=200,
    )
    assert [each[:4] for each in attempt.tries] == [
        ("x", 1000, False, "book"),
        ("bananna", 2400, True, "typo"),
    ]
