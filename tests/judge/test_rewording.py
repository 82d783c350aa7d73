"""An answer is read as a person would read it, without waiting for the model."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.judge.cards import card, own
from trainer.decks import spelling
from trainer.judge.instant import judge_instantly


def cases(**kinds):
    rows = [(kind, row.split(" > ")) for kind, text in kinds.items() for row in text.split("; ")]
    return [pytest.param(*row, id=f"{kind}-{row[1]}") for kind, row in rows]


@pytest.mark.parametrize(
    ("name", "typed", "listed"),
    cases(
        number="Shakespeare Play > king richard the 3rd > Richard III; "
        "King or Queen > henry 6th > Henry VI; Movie > apollo thirteen > Apollo 13; "
        "Vitamin or Nutrient > b twelve > b12; "
        "Rock Band > blink one eighty two > blink-182; Star Wars Character > r two d two > R2-D2",
        order="Country > Korea, North > North Korea; US President > obama barack > obama; "
        "Vegetable > pepper, bell > bell pepper",
        fuller="US President > mr obama > obama; US President > james earl carter > carter; "
        "US State Capital > austin texas > Austin; Country > kingdom of spain > Spain; "
        "Olympic Host City > paris france > Paris; Country > s korea > South Korea; "
        "Chemical Element > neon gas > neon; Chemical Element > iron (fe) > iron; "
        "Olympic Host City > london 2012 > London; Novel > emma by jane austen > Emma",
        more="Billionaire > elon musk and family > Elon Musk; Furniture > sofa/bookcase > sofa; "
        "King or Queen > queen victoria of the united kingdom > Victoria",
        first="Actor > thomas hanks > Tom Hanks; Actor > w brad pitt > Brad Pitt",
        plural="Job > doormen > doorman; Soup > potatoes soup > potato soup",
        cut="Actor > leonardo dicap > Leonardo DiCaprio; US State > massachuse > Massachusetts",
        slip="Animal > forg > frog; Animal > gaot > goat; Animal > dogg > dog; Fruit > limr > lime",
        sign="Punctuation Mark > ? > question mark; Currency > $ > dollar; "
        "Keyboard Key > / > slash; Vowel > a > a",
        noun="Snake > rattle > rattlesnake; Fish > sword > swordfish",
        included="Food > matzo ball soup > matzo ball; Food > chicken noodle soup > chicken noodle",
    ),
)
def test_a_listed_answer_put_another_way_is_that_answer(name, typed, listed):
    verdict = judge_instantly(card(name), typed)
    assert verdict.accepted
    assert verdict.understood_as == judge_instantly(card(name), listed).understood_as


@pytest.mark.parametrize(
    ("name", "typed"),
    cases(
        numeral="Shakespeare Play > henry vii; Shakespeare Play > richard iv; "
        "War or Battle > world war v; Book of the Bible > iv john",
        evasive="Animal > not frog; Animal > frog or toad; Animal > no idea; "
        "Fruit > my favorite fruit; US State > texas/paris; US State > texas ohio; "
        "Country > france spain",
        plural="Actress > days; Country > cars",
        title="Country > captain america",
        sign="Fruit > ?; Fruit > $",
    ),
)
def test_what_only_looks_like_a_listed_answer_is_refused(name, typed):
    assert not judge_instantly(card(name), typed).accepted


def test_an_unsaid_answer_of_a_built_in_book_is_not_named():
    assert judge_instantly(card("Type of Store"), "adult")[:3] == (True, "book", "adult")


def test_only_a_name_can_be_turned_round():
    assert judge_instantly(own("Candy", "milk chocolate"), "chocolate milk") is None


def test_a_listed_shrug_or_sign_is_an_answer():
    category = own("Reply", "no idea", "not yet", "?!", "👍")
    assert all(
        judge_instantly(category, text).accepted for text in ("no idea", "not yet", "?!", "👍")
    )


def test_one_letter_is_left_to_the_model_in_a_players_own_category():
    assert judge_instantly(own("Blood Group"), "o") is None


@pytest.mark.parametrize("typed", ["adult", "adult store", "adult stroe"])
def test_an_unsaid_answer_is_shown_in_the_players_own_words(typed, rulings):
    unsaid = own("", "sex shop | adult store").book.answers
    stores = own("Type of Store", "bakery", unsaid=unsaid, optional=["store"])
    verdict = judge_instantly(stores, typed)
    assert (verdict.accepted, verdict.understood_as) == (True, typed)
    assert "sex shop" in verdict.aliases  # so that it still counts as a repeat
    rulings.rule(stores.key, "sex shop", False)
    assert not judge_instantly(stores, typed, rulings).accepted


@pytest.mark.parametrize("words", [("फल", "फूल", "फैल"), ("かき", "かぎ"), ("ข้าว", "ขาว")])
def test_marks_are_letters_in_scripts_that_spell_with_them(words):
    assert len(set(map(spelling.key, words))) == len(set(map(spelling.slug, words))) == len(words)
    category = own("Things", *words)
    assert tuple(judge_instantly(category, word).understood_as for word in words) == words


def test_the_old_slug_is_what_the_first_release_stored():
    assert [spelling.old_slug(name) for name in ("फूल", "फल")] == ["फ-ल", "फल"]


@given(st.text(st.characters(max_codepoint=0x8FF), max_size=30))
def test_no_slug_has_changed_in_other_scripts(name):
    assert spelling.slug(name) == spelling.old_slug(name)
