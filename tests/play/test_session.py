"""What the next round is made of."""

import pytest

from tests.support.invariants import all_cards
from tests.support.person import Person
from tests.support.tables import CATEGORIES, NAMED, Keyboard
from trainer.bots.presets import PRESETS
from trainer.decks.own_categories import new_category
from trainer.errors import InputError
from trainer.play.drill_plans import DrillRequest
from trainer.play.session import Session
from trainer.play.setup import Setup
from trainer.rules.cards import Card


def asked(person, round):
    return {attempt.category for attempt in person.play(round)}


def test_a_category_that_nothing_fits_is_left_out_or_named():
    empty = new_category("US State That Begins with B")
    session = Person(0).session(categories=[empty, NAMED["Fruit"]])
    drill = session.drill(DrillRequest("variety"))
    assert (drill.total, drill.prompt.category) == (1, NAMED["Fruit"])
    with pytest.raises(InputError, match=r"Nothing fits .US State That Begins with B"):
        session.drill(DrillRequest("variety", (empty,)))


@pytest.mark.parametrize(
    "request_",
    [DrillRequest("theme", theme="Food"), DrillRequest("category", (NAMED["Fruit"], NAMED["Nut"]))],
)
def test_a_category_banned_in_a_drill_is_not_in_the_next(home, request_):
    person = Person(0, folder=home)
    session = person.session(categories=[NAMED["Fruit"], NAMED["Nut"]])
    first = session.drill(request_)
    banned = first.prompt.category.name
    Keyboard(first, person.player).press("ban")
    assert asked(person, session.drill(request_)) == {"Fruit", "Nut"} - {banned}


@pytest.mark.parametrize("size", [3, 92])
def test_no_game_deals_a_banned_category_however_few_are_left(size):
    person = Person(0)
    banned = {category.key for category in CATEGORIES[::2]}
    person.player.marks.marked = lambda mark: dict.fromkeys(banned if mark == "banned" else ())
    game = person.session(
        categories=CATEGORIES[:size], named_decks=True, cards=max(30, size)
    ).game()
    dealt = {card.category.key for card in all_cards(game.table) if isinstance(card, Card)}
    assert len(dealt) >= 28 and not dealt & banned


def test_one_seed_gives_two_profiles_the_same_cards_and_bots_game_after_game():
    def tables(person):
        setup = Setup((PRESETS["medium"],) * 3, CATEGORIES, cards=30, seed=7)
        session = Session(person.player, setup)
        for _ in range(2):
            game = session.game()
            yield game.seats[:], [pile[:] for pile in game.table.draw_piles]
            person.play(game)

    veteran = Person(1, median=9, slowness={"fruit": 3})
    veteran.play(veteran.session().game())
    assert list(tables(Person(0))) == list(tables(veteran))
