"""What the next round is made of."""

import pytest

from tests.support.person import Person
from tests.support.tables import NAMED, Keyboard
from trainer.decks import linking
from trainer.errors import InputError
from trainer.play.drill_plans import DrillRequest


def asked(person, round):
    return {attempt.category for attempt in person.play(round)}


def test_a_category_that_nothing_fits_is_left_out_or_named():
    empty = linking.new_category("US State That Begins with B")
    session = Person(0).session(categories=[empty, NAMED["Fruit"]])
    drill = session.drill(DrillRequest("variety"))
    assert (drill.total, drill.prompt.category) == (1, NAMED["Fruit"])
    with pytest.raises(InputError, match="Nothing fits .US State That Begins with B"):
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
