from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.coach.records import attempt, ordinary
from tests.support.invariants import all_cards
from tests.support.person import Person
from tests.support.tables import CATEGORIES, Keyboard
from trainer.play.drill_plans import DrillRequest
from trainer.play.messages import Logged
from trainer.play.session import NothingToCheckError
from trainer.rules.cards import Card

WEAK = CATEGORIES[400:800:10]


def found_weak(seed=0, folder=None):
    """Forty categories are slow, and lots have been drawn for them."""
    person = Person(seed, slowness={category.key: 2 for category in WEAK}, folder=folder)
    history = ordinary() + [attempt(c.name, 3.5) for c in CATEGORIES[401:800:2]]
    history += [attempt(category.name, 9) for category in WEAK * 2]
    person.player.attempts = history
    person.session().drill()
    return person


def dailies(person, days):
    played = []
    for _ in range(days):
        played += person.play(person.session().drill(DrillRequest("daily")))
        person.sleep()
    return played


def test_one_in_four_is_held_back_and_every_category_has_the_same_chance():
    player = found_weak().player
    undrawn, keys = replace(player.holdout, drawn={}), {category.key for category in WEAK}
    draws = [undrawn.draw(keys, player.estimates, Random(seed)) for seed in range(400)]
    held = Counter(key for lots in draws for key, lot in lots.items() if lot.held_back)
    assert all(sum(lot.held_back for lot in lots.values()) == 10 for lots in draws)
    assert len(held) == 40 and 70 < min(held.values()) <= max(held.values()) < 130


def test_the_lots_are_the_same_after_a_restart(home):
    held = found_weak(folder=home).player.holdout.held_back
    assert held and Person(1, folder=home).player.holdout.held_back == held


def test_what_is_held_back_is_in_no_drill_or_deal_until_it_is_checked():
    person = found_weak()
    held = person.player.holdout.held_back
    played = dailies(person, 3) + person.play(person.session().drill())
    cards = [card for card in all_cards(person.session().game().table) if isinstance(card, Card)]
    assert not held & ({a.category_key for a in played} | {card.category.key for card in cards})
    checked = person.play(person.session().drill(DrillRequest("check")))
    released = {a.category_key for a in checked if a.check_group == "held_back"}
    assert released and not released & person.player.holdout.held_back
    assert released <= set(person.player.holdout.untaught())


def test_pins_and_what_the_player_asks_for_are_never_held_back():
    person = found_weak()
    player = person.player
    pinned, named, themed = map(player.library.categories.get, sorted(player.holdout.held_back)[:3])
    player.marks.marked = lambda mark: {pinned.key: "2026-01-01"} if mark == "pinned" else {}
    person.play(person.session().drill(DrillRequest("category", (named,), 1)))
    assert not {pinned.key, named.key} & player.holdout.held_back
    session = person.session(categories=[themed])
    assert session.drill(DrillRequest("theme", theme=themed.theme)).prompt.category is themed


def test_nothing_stays_held_back_for_want_of_a_check():
    person = found_weak()
    for _ in range(8 * 7):
        person.sleep()
    assert not person.player.holdout.held_back


def test_a_check_waits_until_something_was_trained_on_an_earlier_day():
    person = found_weak()
    person.play(person.session().drill(DrillRequest("daily")))
    with pytest.raises(NothingToCheckError, match="too early"):
        person.session().drill(DrillRequest("check"))


@pytest.mark.slow
def test_a_check_is_proposed_once_a_week():
    person, proposed = found_weak(), []
    for day in range(15):
        if person.player.is_check_due:
            proposed.append(day)
            person.play(person.session().drill(DrillRequest("check")))
        dailies(person, 1)
    assert proposed == [7, 14]


def test_a_check_gives_no_hints_and_nothing_can_be_skipped_or_comes_back():
    person = found_weak()
    dailies(person, 4)
    you = Keyboard(person.session().drill(DrillRequest("check")), person.player)
    length, first = you.round.total, you.round.prompt
    you.press("skip")
    you.press("ban")
    assert you.round.prompt is first and not you.seen(Logged)
    while not you.round.is_over:
        you.wait(1)
        you.press("give_up")
        you.press("enter")
    assert len(you.log) == length <= 20
    assert {a.check_group for a in you.log} == {"trained", "held_back"}
    assert not any(a.taught or a.step for a in you.log)
