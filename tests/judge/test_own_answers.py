import json

import pytest

from tests.history.samples import attempt
from tests.judge.cards import own
from tests.support.person import Person
from trainer.decks.own_categories import new_category
from trainer.history.log import Log
from trainer.judge.own_answers import OwnAnswers
from trainer.judge.rulings import Rulings

OWN = new_category("Sneetch Name")


@pytest.fixture(autouse=True)
def history(home):
    named = {"category": OWN.name, "category_key": OWN.key, "overruled": False}
    given = ["bart", "sylvester", "Sylvester", "sylvester", "teapot"]
    attempts = [attempt(number, answer=text, **named) for number, text in enumerate(given)]
    attempts.append(attempt(8, answer="mumble", **named | {"overruled": True}))
    attempts.append(attempt(9, answer="doubtful", outcome="unjudged", **named))
    Log(home, pytest.fail).add(attempts)
    Rulings(home, pytest.fail).rule(OWN.key, "teapot", False)


def test_accepted_answers_become_the_examples_of_a_category_with_no_book(home):
    (category,) = Person(0, folder=home).session(categories=[OWN]).categories
    assert [answer.name for answer in category.book.answers] == ["sylvester", "bart"]


def test_the_judge_command_knows_them_too(cli, tmp_path):
    (deck := tmp_path / "mine.txt").write_text(OWN.name)
    verdict = json.loads(cli("judge", OWN.name, "sylvestre", "--deck", deck, "--json").out)
    assert (verdict["understood_as"], verdict["by"]) == ("sylvester", "typo")


def test_signs_are_separate_examples_and_a_wrong_one_removes_no_other(rulings):
    signs = own("Math Sign", "+", wrong=("%",))
    named = {"category": signs.name, "category_key": signs.key, "overruled": False}
    given = [attempt(number, answer=sign, **named) for number, sign in enumerate("=÷%+")]
    book = OwnAnswers(lambda: given, rulings).add_to(signs).book
    assert ([answer.name for answer in book.answers], book.wrong) == (["+", "=", "÷"], ("%",))
