import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trainer.decks import spelling


@pytest.mark.parametrize(
    "spellings",
    [
        ("Wendy’s", "wendys", " WENDY'S "),
        ("rock & roll", "rock 'n' roll", "Rock and Roll"),
        ("crème brûlée", "cre\u0300me brule\u0301e", "creme-brulee"),
        ("Tromsø", "tromso", "ＴＲＯＭＳＯ"),
        ("The St. Lawrence", "saint lawrence"),
    ],
)
def test_spellings_of_one_answer_share_a_key(spellings):
    assert len(set(map(spelling.key, spellings))) == 1


def test_signs_count_only_where_they_are_part_of_a_name():
    assert list(map(spelling.key, ["C", "C++", "C#", "apple#"])) == ["c", "c++", "c#", "apple"]


def test_an_article_alone_is_kept():
    assert spelling.key("A") == "a"


@pytest.mark.parametrize(
    ("plural", "singular"),
    [("figs", "fig"), ("berries", "berry"), ("knives", "knife"), ("tomatoes", "tomato")],
)
def test_a_plural_meets_its_singular(plural, singular):
    assert singular in spelling.forms(plural)


def test_a_double_s_is_no_plural():
    assert spelling.forms("bass") == ["bass"]


@settings(max_examples=500)
@given(st.text(st.characters()))
def test_a_key_holds_only_letters_digits_and_signs_of_names(text):
    assert all(c.isalnum() or c in "+#" for c in spelling.key(text))


@settings(max_examples=500)
@given(st.text(st.characters(max_codepoint=0x17F)))
def test_case_and_spaces_around_never_change_a_key(text):
    assert spelling.key(f"  {text.upper()}\t") == spelling.key(text)


@settings(max_examples=500)
@given(st.text(st.characters()) | st.text("./\\:a~ "))
def test_a_slug_is_never_a_path(name):
    assert not re.search(r"[./\\:\s\0]", spelling.slug(name))


def test_an_initial_before_a_joiner_is_no_article():
    assert {spelling.key(text) for text in ("A&W", "a & w", "a and w", "aw")} == {"aw"}
    assert spelling.key("a nectarine") == "nectarine"
