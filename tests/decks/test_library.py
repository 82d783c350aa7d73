import json

import pytest

from trainer.decks import spelling
from trainer.decks.deck_file import parse_deck
from trainer.decks.drafts import Draft
from trainer.decks.library import Library
from trainer.errors import InputError
from trainer.judge.instant import judge_instantly


def with_decks(home, **texts):
    for name, text in texts.items():
        Library(home, print).added_decks.put(name, parse_deck(text, name))
    return Library(home, print)


def test_a_linked_category_has_the_built_in_book_and_the_players_answers(home):
    fruit = with_decks(home, mine="Fruits: snozzberry, !mango").category("fruit")
    verdicts = [judge_instantly(fruit, text).accepted for text in ("snozzberry", "pear", "mango")]
    assert verdicts == [True, True, False]


def test_another_deck_that_names_the_category_undoes_nothing(home):
    listed_wrong = Library(home, print).category("Fruit").book.wrong[0]
    library = with_decks(home, a=f"Fruit: {listed_wrong}, !mango", b="Fruit")
    assert judge_instantly(library.category("Fruit"), listed_wrong).accepted
    assert not judge_instantly(library.category("Fruit"), "mango").accepted


def test_two_spellings_of_one_category_are_one_card(home):
    assert len(with_decks(home, mine="Colour\nColor\nColours").deck("MINE").categories) == 1


def test_an_own_theme_joins_the_built_in_one_of_that_name(home):
    assert with_decks(home, mine="[food]\nPicnic Item").category("picnic item").theme == "Food"


def test_added_answers_are_in_the_book_from_then_on(home):
    library = with_decks(home, mine="Tram Stop")
    library.add_answers(library.category("Tram Stop"), ["Park Lane"])
    for each in (library, Library(home, print)):
        assert judge_instantly(each.category("Tram Stop"), "park lane").accepted


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("startr", 'Did you mean "starter"'),
        ("", "There is no deck"),
        ("x" * 5000, "There is no deck"),
        ("gone.csv", "Cannot read gone.csv"),
        ("~no-such-user/deck", "Cannot read"),
        ("null\0.txt", "cannot name a file"),
    ],
    ids=range(6),
)
def test_a_deck_that_is_not_there_gets_a_plain_error(home, name, message):
    with pytest.raises(InputError, match=message):
        Library(home, print).deck(name)


@pytest.mark.parametrize("categories", [{"Hat": 3}, {"Hat": ["", [[7, []]], []]}])
def test_a_spoiled_stored_deck_is_left_out_and_the_others_still_play(home, categories):
    with_decks(home, good="Tram Stop")
    pages = {"deck": {"name": "bad"}, "categories": categories}
    (home / "decks" / "bad.json").write_text(json.dumps({"format": 1, "pages": pages}))
    warnings = []
    assert [deck.name for deck in Library(home, warnings.append).decks][11:] == ["good"]
    assert "bad.json" in warnings[0]


def test_a_deck_keeps_its_name_when_a_built_in_deck_takes_it_too(home):
    library = Library(home, pytest.fail)
    library.added_decks.put("Words", [Draft("Sneetch Name")])
    assert [category.name for category in library.deck("words").categories] == ["Sneetch Name"]


def test_a_category_can_use_a_book_and_keep_its_own_name(home):
    draft = Draft("Pooches", book="Dog Breed")
    (category,) = Library(home, pytest.fail).own_deck("mine", [draft]).categories
    assert (category.key, category.name) == ("pooches", "Pooches")
    assert [judge_instantly(category, text).accepted for text in ("pug", "wolf")] == [True, False]


def test_names_that_differ_only_in_their_vowel_signs_are_different_categories(home):
    names = ["फूल", "फल", "फाल"]
    library = Library(home, pytest.fail)
    library.added_decks.put("Hindi", list(map(Draft, names)))
    assert [library.category(name).name for name in names] == names
    assert library.category("फूल").key == spelling.old_slug("फूल")  # as it was first stored
