from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.invariants import has_a_match
from tests.support.person import Person
from tests.support.tables import CATEGORIES, INFO, NAMED, Keyboard, stacked
from trainer.coach.timings import is_evidence
from trainer.play.drill import Drill, Prompt
from trainer.play.drill_plans import DrillRequest
from trainer.play.messages import Banned
from trainer.play.spotting import make_scene

NAMES = ("Fruit", "Bird", "Tree", "Tool", "Color", "Sport")


def drill(*names, spare=(), **options):
    def prompts(of):
        return [Prompt(NAMED[name], "weak", comes_back=True, **options) for name in of]

    return Keyboard(Drill(INFO, "Drill", prompts(names), prompts(spare)))


def answer_all(you):
    while not you.round.is_over:
        you.wait(1)
        you.say(you.round.prompt.category.hints()[0])
        you.press("enter")


def test_a_miss_comes_back_later_in_the_same_drill():
    you = drill(*NAMES)
    you.until(21)
    you.press("enter")
    answer_all(you)
    assert [attempt.category for attempt in you.log] == [*NAMES[:5], "Fruit", "Sport"]
    assert (you.log[0].outcome, you.log[0].total_ms) == ("blank", 20_000)
    assert (you.log[0].taught, you.log[5].step) == ("apple", "recall")
    assert (you.round.total, you.round.added) == (7, 1)


def test_typing_back_what_was_just_shown_is_no_evidence():
    you = drill("Fruit", "Bird")
    you.wait(1)
    you.press("give_up")
    you.press("enter")
    answer_all(you)
    assert [is_evidence(attempt) for attempt in you.log[1:]] == [True, False]


def test_a_slow_right_answer_is_a_miss_too():
    you = drill("Fruit", slow_after={"keys": 5, "voice": 3})
    you.say("fig", at=6)
    you.press("enter")
    assert you.round.prompt.category is NAMED["Fruit"] and not you.round.is_over


def test_a_skipped_category_is_replaced_and_not_logged():
    you = drill("Fruit", "Bird", spare=["Tree"])
    you.press("skip")
    answer_all(you)
    assert [attempt.category for attempt in you.log] == ["Bird", "Tree"]


def test_a_banned_category_does_not_come_again():
    you = drill("Fruit", "Bird", "Fruit")
    you.press("ban")
    answer_all(you)
    assert you.seen(Banned) == [Banned(NAMED["Fruit"])]
    assert [attempt.category for attempt in you.log] == ["Bird"]


def test_variety_needs_different_answers():
    you = drill("Vegetable", needs=3)
    for at, text in enumerate(["eggplant", "aubergines", "leek"], 1):
        you.say(text, at=at)
    assert not you.log
    you.say("pea", at=4)
    assert (you.log[0].outcome, you.log[0].total_ms) == ("answered", 4000)


def test_variety_counts_an_answer_once_whichever_verdict_comes_first():
    you = drill("Fruit", needs=2)
    you.say("snozzberry pear", at=1)
    you.say("pear", at=2)
    you.verdict(True, understood_as="pear")
    assert [each.text for each in you.round.race.accepted] == ["snozzberry pear"]


def table_of(layout):
    table = stacked(showing=[()] * len(layout.tops))
    table.face_up, table.wild = [[top] for top in layout.tops], layout.wild
    return table


@given(st.integers())
def test_a_spotting_table_has_a_match_for_the_player_exactly_when_it_says_so(seed):
    scene = make_scene(NAMED["Fruit"], CATEGORIES, Random(seed))
    (mine, *others), wild = scene.after
    matching = {mine.symbol, *(wild.symbols if wild and mine.symbol in wild.symbols else ())}
    seats = [seat for seat, top in enumerate(others, 1) if top.symbol in matching]
    assert not has_a_match(table_of(scene.before))
    assert seats == ([] if scene.target is None else [scene.target])
    assert all(scene.after.tops[seat].category is NAMED["Fruit"] for seat in seats)


def test_spotting_times_a_match_from_the_change_and_counts_passes_on_decoys():
    scenes = [make_scene(NAMED["Fruit"], CATEGORIES, Random(seed)) for seed in range(20)]
    match, decoy = (next(s for s in scenes if bool(s.target) == found) for found in (True, False))
    prompts = [Prompt(NAMED["Fruit"], "spot", scene=scene) for scene in (match, decoy, decoy)]
    you = Keyboard(Drill(INFO, "Spotting", prompts))
    you.say("apple", at=3.4)
    you.wait(3.5)
    you.press("enter")
    you.wait(3)
    you.say("apple")
    you.wait(2)
    assert [(a.total_ms, a.stray_answers) for a in you.log] == [(2000, 1)]
    assert you.round.passes == [True, False] and you.round.is_over


@pytest.mark.parametrize("kind", ["daily", "weak"])
def test_a_go_to_answer_is_taught_then_recalled_and_reviewed_the_next_day(home, kind):
    person = Person(0, folder=home)
    person.player.marks.add("pinned", "composer", person.now.date())

    def steps():
        you = Keyboard(person.session().drill(DrillRequest(kind)), person.player)
        answer_all(you)
        person.sleep()
        return [(n, a.step, a.taught) for n, a in enumerate(you.log) if a.category == "Composer"]

    assert steps() == [(0, "lesson", "Bach"), (5, "recall", "")]
    assert [step for _, step, _ in steps()] == ["review"]


def test_the_count_includes_lessons_and_a_skipped_lesson_takes_its_recall_along(home):
    person = Person(0, folder=home)
    person.player.marks.add("pinned", "composer", person.now.date())
    you = Keyboard(person.session().drill(DrillRequest(length=14)), person.player)
    assert you.round.total == 14
    you.press("skip")
    answer_all(you)
    assert "Composer" not in [attempt.category for attempt in you.log]


def test_an_answer_taught_in_one_round_is_no_evidence_in_the_next():
    person = Person(0)
    session = person.session()
    lesson = Prompt(NAMED["Composer"], "daily", go_to="Bach")
    Keyboard(Drill(INFO, "Daily", [lesson]), person.player).say("bach", at=2)
    you = Keyboard(session.drill(DrillRequest("category", (NAMED["Composer"],))), person.player)
    you.say("johann sebastian bach", at=2)
    you.wait(2)
    you.say("mozart")
    assert [is_evidence(attempt) for attempt in you.log] == [False, True]
