import pytest

from tests.judge.cards import card
from trainer.judge.instant import judge_instantly
from trainer.judge.rulings import Ruling, Rulings

FRUIT, VEGETABLE = card("Fruit"), card("Vegetable")


def test_a_ruling_is_remembered_in_any_spelling(rulings, home):
    rulings.rule(FRUIT.key, "Carrot", True)
    assert judge_instantly(FRUIT, "the carrots", Rulings(home, pytest.fail))[:2] == (True, "ruling")


def test_a_ruling_holds_for_its_own_category_only(rulings):
    rulings.rule(FRUIT.key, "tomato", False)
    assert not judge_instantly(FRUIT, "tomato", rulings).accepted
    assert judge_instantly(VEGETABLE, "tomato", rulings).accepted


@pytest.mark.parametrize("answer", ["aubergine", "eggplnat"])
def test_a_refusal_covers_aliases_and_typos(rulings, answer):
    rulings.rule(VEGETABLE.key, "eggplant", False)
    assert judge_instantly(VEGETABLE, answer, rulings)[:2] == (False, "ruling")


@pytest.mark.parametrize("answer", ["?", "🍎", "x" * 101])
def test_anything_typed_can_be_overruled(rulings, home, answer):
    assert judge_instantly(FRUIT, answer, rulings).reason == "unreadable"
    rulings.rule(FRUIT.key, answer, True)
    stored = Rulings(home, pytest.fail)
    assert judge_instantly(FRUIT, answer, stored)[:3] == (True, "ruling", answer)
    assert not judge_instantly(FRUIT, "!", stored).accepted


def test_a_second_ruling_replaces_the_first(rulings):
    rulings.rule(FRUIT.key, "carrot", True)
    rulings.rule(FRUIT.key, "CARROTS", False)
    assert rulings.all() == [Ruling(FRUIT.key, "carrot", False)]


def test_a_forgotten_ruling_gives_the_verdict_back_to_the_book(rulings):
    rulings.rule(FRUIT.key, "apple", False)
    rulings.forget(rulings.all()[0])
    assert judge_instantly(FRUIT, "apple", rulings)[:2] == (True, "book")


def test_two_copies_of_the_program_keep_each_others_rulings(rulings, home):
    Rulings(home, pytest.fail).rule(FRUIT.key, "carrot", True)
    rulings.rule(FRUIT.key, "apple", False)
    assert len(Rulings(home, pytest.fail).all()) == 2


def test_damaged_rulings_are_kept_aside_and_the_player_is_told(home):
    home.mkdir()
    (home / "rulings.json").write_text("{oops")
    warnings = []
    assert Rulings(home, warnings.append).all() == []
    assert len(warnings) == 1
    assert [path.read_text() for path in home.iterdir()] == ["{oops"]
