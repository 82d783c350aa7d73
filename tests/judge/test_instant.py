"""The instant layers: the book, typos, and which layer comes first."""

import pytest

from tests.judge.cards import card, own
from trainer.judge.instant import judge_instantly

FRUIT = own(
    "Fruit",
    *("peach", "fig", "cherry", "pomegranate", "passion fruit", "kiwi | Chinese gooseberry"),
    wrong=("potato", "peach pie"),
    optional=["fruit", "fresh"],
)


def understood(category, answer):
    verdict = judge_instantly(category, answer)
    return verdict and verdict.understood_as


def test_the_first_layer_that_knows_decides(rulings):
    category = own("Fruit That Begins with P", "peach", "apple", rule="spelled ^p")
    layers = [
        judge_instantly(category, text, rulings) for text in ("apple", "peach", "peahc", "papaya")
    ]
    assert [v and v[:2] for v in layers] == [(False, "rule"), (True, "book"), (True, "typo"), None]
    rulings.rule(category.key, "apple", True)
    assert judge_instantly(category, "apple", rulings)[:2] == (True, "ruling")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  PEACH! ", "peach"),
        ("a peach", "peach"),
        ("peaches", "peach"),
        ("cherries", "cherry"),
        ("passionfruits", "passion fruit"),
        ("chinese gooseberries", "kiwi"),
        ("fresh figs", "fig"),
        ("kiwifruit", "kiwi"),
    ],
)
def test_case_plurals_spacing_aliases_and_optional_words_do_not_matter(typed, meant):
    assert judge_instantly(FRUIT, typed)[:3] == (True, "book", meant)


@pytest.mark.parametrize(("answer", "by"), [("potatoes", "book"), ("potatto", "typo")])
def test_a_tempting_wrong_answer_is_refused_however_it_is_spelled(answer, by):
    assert judge_instantly(FRUIT, answer)[:4] == (False, by, None, "wrong")


def test_an_unlisted_answer_is_left_to_the_model_unless_the_book_is_complete():
    assert judge_instantly(FRUIT, "lychee") is None
    assert judge_instantly(own("Chess Piece", "king", complete=True), "joker").reason == "unlisted"


@pytest.mark.parametrize("answer", ["x", "the", "um", "idk", "No idea!", "I don't know", "stuff"])
def test_a_stray_key_or_a_shrug_does_not_wait_for_the_model(answer):
    assert not judge_instantly(card("Fruit"), answer).accepted


def test_the_answers_of_an_included_book_count():
    assert understood(card("Animal"), "golden eagle") == "golden eagle"


def test_a_grim_answer_is_accepted_but_never_hinted():
    category = own("Crime", "theft", unsaid=own("", "murder").book.answers)
    assert judge_instantly(category, "murder").accepted
    assert category.hints() == ["theft"]


def test_a_surname_is_enough_but_an_epithet_is_not():
    leaders = own("Leader", "Nelson Mandela", "Alexander the Great", "Martin King Jr", people=True)
    assert understood(leaders, "mandela") == "Nelson Mandela"
    assert [understood(leaders, text) for text in ("great", "jr")] == [None, None]


def test_an_answer_may_drop_the_categorys_word_unless_that_leaves_another_thing():
    cakes = own("Cake", "carrot cake", "cake pop", optional=["cake"])
    assert understood(cakes, "carrot") == "carrot cake"
    assert understood(cakes, "pop") is None


def test_a_name_made_of_the_categorys_own_word_needs_its_article():
    assert understood(card("Rock Band"), "the band") == "The Band"
    assert judge_instantly(card("Rock Band"), "band").reason == "category"
    assert judge_instantly(card("Rock Band"), "a band").reason == "category"


def test_a_book_may_list_a_word_of_its_own_name():
    assert judge_instantly(card("Whale or Dolphin"), "dolphin").accepted
    assert judge_instantly(card("Planet or Moon"), "moon").accepted


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("pomegrante", "pomegranate"),
        ("pomagranit", "pomegranate"),
        ("pasion friut", "passion fruit"),
        ("chiwawa", "chihuahua"),
        ("numonia", "pneumonia"),
        ("brad pit", "Brad Pitt"),
        ("parrakeet", "parakeet"),
    ],
)
def test_slips_of_the_finger_and_spelling_by_ear_are_understood(typed, meant):
    assert judge_instantly(own("Anything", meant), typed)[:3] == (True, "typo", meant)


@pytest.mark.parametrize(
    ("typed", "listed"),
    [
        ("beach", "peach"),
        ("rickets", "rocket"),
        ("farrier", "harrier"),
        ("fog", "fig"),
        ("lima", "lime"),
        ("apollo 12", "Apollo 13"),
    ],
)
def test_real_words_and_digits_get_no_slack(typed, listed):
    assert judge_instantly(own("Anything", listed), typed) is None
