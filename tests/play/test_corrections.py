import pytest

from tests.support.person import Person
from tests.support.tables import INFO, NAMED, Keyboard
from trainer.decks.own_categories import new_category
from trainer.judge.instant import judge_instantly
from trainer.play.corrections import Corrections, disputed
from trainer.play.drill import Drill, Prompt


@pytest.fixture
def player(home):
    return Person(0, folder=home).player


def drilled(player, category, *answers):
    """Each answer comes with what the model says of it, if it is asked."""
    you = Keyboard(Drill(INFO, "Drill", [Prompt(category, "weak")]), player)
    for text, accepted in answers:
        you.wait(1)
        you.say(text)
        if you.asked:
            you.verdict(accepted, guess=not category.built_in)
    you.wait(25)
    return Corrections(player, you.round), you.round.races[0]


def test_overruling_a_row_disputes_its_refusal_and_again_takes_that_back(player):
    corrections, race = drilled(player, NAMED["Fruit"], ("wumpa", False), ("fig", True))
    corrections.overrule(race, disputed(race))
    assert player.rulings.all() == [("fruit", "wumpa", True)]
    corrections.overrule(race, disputed(race))
    assert player.rulings.all() == []


def test_adding_an_answer_ends_the_ruling_against_it_and_mends_the_row(player):
    player.rulings.rule("fruit", "wumpa", False)
    corrections, _ = drilled(player, NAMED["Fruit"], ("wumpas", False))
    corrections.add_to_book(NAMED["Fruit"], ["wumpa"])
    assert player.rulings.all() == [] and player.attempts[0].outcome == "answered"
    assert judge_instantly(player.library.category("Fruit"), "wumpa", player.rulings).accepted


def test_a_guess_that_is_settled_either_way_is_not_guessed_again(player):
    own = new_category("Sneetch Name")
    corrections, _ = drilled(player, own, ("sylvester", False), ("teapot", True))
    for (race, guess), is_right in zip(corrections.guesses(), (True, False), strict=True):
        corrections.settle_guess(race, guess, is_right)
    (own,) = player.library.refreshed([own])
    verdicts = [judge_instantly(own, text, player.rulings) for text in ("sylvester", "teapot")]
    assert [verdict.accepted for verdict in verdicts] == [True, False]
    assert not corrections.guesses() and player.attempts[0].answer == "sylvester"


def test_each_sign_is_an_answer_of_its_own_to_add_or_overrule(player):
    fruit = NAMED["Fruit"]
    corrections, race = drilled(player, fruit, ("?", False), ("$", False), ("🍎", False))
    question, dollar, apple = race.submissions
    corrections.add_to_book(fruit, ["?"])
    assert corrections.is_in_book(race, question) and not corrections.is_in_book(race, dollar)
    corrections.add_to_book(player.library.category("Fruit"), ["$"])
    corrections.overrule(race, apple)
    fruit = player.library.category("Fruit")
    verdicts = [judge_instantly(fruit, sign, player.rulings) for sign in ("?", "$", "🍎", "%")]
    assert [verdict.accepted for verdict in verdicts] == [True, True, True, False]
