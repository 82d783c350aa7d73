"""Kinds of answer that other quiz programs got wrong, put to the whole judge."""

import pytest

from tests.judge.cards import card
from trainer.judge.instant import judge_instantly


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("Chain Restaurant", ["Wendy’s", "wendys", "WENDY'S "]),
        ("Food", ["mac & cheese", "mac and cheese", "mac n cheese", "macandcheese"]),
        ("Movie", ["spider man", "Spider-Man"]),
        ("Movie", ["the matrix", "matrix"]),
        ("Vegetable", ["jalapeño", "jalapeno"]),
        ("Vegetable", ["aubergine", "eggplants"]),
        ("US President", ["lincoln", "abe lincoln"]),
        ("US President", ["jfk", "John F. Kennedy"]),
        ("Prime Number", ["13", "thirteen"]),
    ],
)
def test_every_spelling_of_an_answer_is_accepted_as_that_one_answer(whole_judge, name, spellings):
    verdicts = [whole_judge(card(name), text) for text in spellings]
    assert all(verdict.accepted for verdict in verdicts)
    assert len({verdict.understood_as for verdict in verdicts}) == 1


@pytest.mark.parametrize(("typed", "meant"), [("brocolli", "broccoli"), ("zuchini", "zucchini")])
def test_a_typo_is_accepted_and_shown_as_understood(whole_judge, typed, meant):
    assert whole_judge(card("Vegetable"), typed)[:3] == (True, "typo", meant)


@pytest.mark.parametrize("word", ["beach", "line", "plumber"])
def test_a_real_word_is_no_typo(whole_judge, word):
    assert not whole_judge(card("Fruit"), word).accepted


@pytest.mark.parametrize("answer", ["fruit", "a fruit", "fruits"])
def test_the_category_is_not_its_own_example(whole_judge, answer):
    verdict = whole_judge(card("Fruit"), answer)
    assert (verdict.accepted, verdict.reason) == (False, "category")


@pytest.mark.parametrize("answer", ["a", "?", "   ", "", "asdfgh"])
def test_what_is_no_answer_is_refused(whole_judge, answer):
    assert not whole_judge(card("Fruit"), answer).accepted


def test_answers_count_one_at_a_time(whole_judge):
    assert not whole_judge(card("Fruit"), "dog apple paris blue").accepted


def test_c_and_its_cousins_are_three_answers(whole_judge):
    verdicts = [whole_judge(card("Programming Language"), text) for text in ("c", "c++", "c#")]
    assert [verdict.understood_as for verdict in verdicts] == ["C", "C++", "C#"]


@pytest.mark.parametrize("number", ["51", "1"])
def test_a_number_that_only_looks_prime_is_refused(whole_judge, number):
    assert not whole_judge(card("Prime Number"), number).accepted


@pytest.mark.parametrize("name", ["Fruit", "Movie", "Palindrome", "Prime Number"])
@pytest.mark.parametrize(
    "answer",
    ["a" * 10_000, "apple\x00", "\x1b[31mapple", "🍎"],
    ids=["long", "nul", "esc", "emoji"],
)
def test_unreadable_text_is_refused_without_waiting_for_the_model(name, answer):
    verdict = judge_instantly(card(name), answer)
    assert (verdict.accepted, verdict.reason) == (False, "unreadable")


@pytest.mark.parametrize("answer", ["[bold]x[/]", "[/]", "=1+1"])
def test_markup_and_formulas_are_only_wrong_answers(whole_judge, answer):
    assert not whole_judge(card("Fruit"), answer).accepted
