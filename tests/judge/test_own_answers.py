import json

import pytest

from tests.history.samples import attempt
from tests.support.person import Person
from trainer.decks.own_categories import new_category
from trainer.history.log import Log
from trainer.judge.rulings import Rulings

OWN = new_category("Sneetch Name")


@pytest.fixture(autouse=True)
def history(home):
    own = {"category": OWN.name, "category_key": OWN.key, "overruled": False}
    given = ["bart", "sylvester", "Sylvester", "sylvester", "teapot"]
    attempts = [attempt(number, answer=text, **own) for number, text in enumerate(given)]
    attempts.append(attempt(8, answer="mumble", **own | {"overruled": True}))
    attempts.append(attempt(9, answer="doubtful", outcome="unjudged", **own))
    Log(home, pytest.fail).add(attempts)
    Rulings(home, pytest.fail).rule(OWN.key, "teapot", False)


def test_accepted_answers_become_the_examples_of_a_category_with_no_book(home):
    (category,) = Person(0, folder=home).session(categories=[OWN]).categories
    assert [answer.name for answer in category.book.answers] == ["sylvester", "bart"]


def test_the_judge_command_knows_them_too(cli, tmp_path):
    (deck := tmp_path / "mine.txt").write_text(OWN.name)
    verdict = json.loads(cli("judge", OWN.name, "sylvestre", "--deck", deck, "--json").out)
    assert (verdict["understood_as"], verdict["by"]) == ("sylvester", "typo")
