import pytest

from tests.staged import NAMED
from trainer.decks.category import Answer, Book, Category
from trainer.rules.bans import Bans


@pytest.mark.parametrize("typed", ["eggplant", "EGG-PLANTS", "an aubergine"])
def test_no_repeats_bans_an_answer_in_any_spelling_or_alias(typed):
    bans = Bans()
    bans.add(("eggplant", "aubergine"), "Ada")
    assert bans.who_used(NAMED["Vegetable"], [typed]) == "Ada"
    assert bans.who_used(NAMED["Vegetable"], ["leek"]) is None


def test_no_repeats_bans_an_answer_in_every_category():
    bans = Bans()
    bans.add(["orange"], "Ada")
    assert [bans.who_used(NAMED[name], ["orange"]) for name in ("Fruit", "Color")] == ["Ada"] * 2


def test_no_repeats_lifts_for_a_category_with_no_listed_answer_left():
    pole = Category("pole", "Pole", read_book=lambda: Book((Answer("north"), Answer("orange"))))
    bans = Bans()
    bans.add(["orange"], "Ada")
    assert bans.who_used(pole, ["orange"]) == "Ada"
    bans.add(["north"], "Dev")
    assert bans.who_used(pole, ["orange"]) is None
    assert bans.who_used(NAMED["Fruit"], ["orange"]) == "Ada"
