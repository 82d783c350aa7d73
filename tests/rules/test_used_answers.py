import pytest

from tests.support.tables import NAMED
from trainer.decks.category import Answer, Book, Category
from trainer.rules.used_answers import UsedAnswers


@pytest.mark.parametrize("typed", ["eggplant", "EGG-PLANTS", "an aubergine"])
def test_no_repeats_bans_an_answer_in_any_spelling_or_alias(typed):
    used = UsedAnswers()
    used.add(("eggplant", "aubergine"), "Ada")
    assert used.who_used(NAMED["Vegetable"], [typed]) == "Ada"
    assert used.who_used(NAMED["Vegetable"], ["leek"]) is None


def test_no_repeats_bans_an_answer_in_every_category():
    used = UsedAnswers()
    used.add(["orange"], "Ada")
    assert [used.who_used(NAMED[name], ["orange"]) for name in ("Fruit", "Color")] == ["Ada"] * 2


def test_no_repeats_lifts_for_a_category_with_no_listed_answer_left():
    pole = Category("pole", "Pole", read_book=lambda: Book((Answer("north"), Answer("orange"))))
    used = UsedAnswers()
    used.add(["orange"], "Ada")
    assert used.who_used(pole, ["orange"]) == "Ada"
    used.add(["north"], "Dev")
    assert used.who_used(pole, ["orange"]) is None
    assert used.who_used(NAMED["Fruit"], ["orange"]) == "Ada"
