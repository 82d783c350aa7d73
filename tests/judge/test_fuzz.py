"""Whatever is typed gets a verdict, never a crash."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.judge.cards import card, own
from trainer.judge.instant import is_readable, judge_instantly

PIECES = ["the", "a", "and", "n", "s", "to", "st", "fruit", "apple", "c++", "#", "'", "-", "²", "٣"]
TEXT = st.one_of(
    st.text(st.characters(), max_size=120),
    st.text("abcs0189 ,.-+#'’&ßİﬁ\u0301\t\u200b", max_size=12),
    st.lists(st.sampled_from([*PIECES, "hundred", "million", " ", " ", " "])).map("".join),
)
NAMES = ["Fruit", "US President", "Palindrome", "Prime Number", "Verb", "Five-Letter Word"]


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=300)
@given(answer=TEXT)
@example(answer="\ud800")
@example(answer="9" * 100)
def test_any_text_gets_a_verdict_or_is_left_to_the_model(name, answer):
    verdict = judge_instantly(card(name), answer)
    if verdict is None:
        assert is_readable(answer.strip())
    else:
        assert verdict.accepted == bool(verdict.understood_as)


@settings(max_examples=300)
@given(answer=TEXT.filter(lambda text: "|" not in text and is_readable(text.strip())))
def test_whatever_a_player_lists_in_a_book_is_accepted(answer):
    assert judge_instantly(own("Anything Goes", answer), answer).accepted


@settings(max_examples=60)
@given(name=TEXT, listed=st.lists(TEXT, max_size=3), answer=TEXT)
def test_the_model_scores_any_answer_in_any_category(model_judge, name, listed, answer):
    assert 0 <= model_judge.judge(own(name, *listed), answer).score <= 1
