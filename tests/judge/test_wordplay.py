import pytest

from tests.judge.cards import card, own
from trainer.judge.instant import judge_instantly
from trainer.judge.numbers import is_prime, read_number


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("Palindrome", ["kayak", "Hannah", "never odd or even", "a Toyota", "1221"], ["canoe"]),
        ("Prime Number", ["2", "ninety-seven", "7,919"], ["0", "-7", "91", "2.5", "prime"]),
        ("Even Number", ["0", "a hundred and two"], ["7", "even"]),
        ("Square Number", ["144", "one million"], ["-4", "50"]),
        ("Word That Begins with Z", ["zebra", "Zygotes", "a zoo"], ["maze", "z"]),
        ("Five-Letter Word", ["plumb", "an apple"], ["four", "sixsix"]),
        ("Word with a Silent K", ["knuckle", "doorknob"], ["kite", "darkness"]),
        ("Verb", ["to amble", "swam", "juggling"], ["giraffe"]),
        ("Adjective", ["luminous", "happiest"], ["giraffe"]),
    ],
)
def test_wordplay_is_decided_by_rule(name, right, wrong):
    verdicts = {answer: judge_instantly(card(name), answer)[:2] for answer in right + wrong}
    assert verdicts == {answer: (answer in right, "rule") for answer in right + wrong}


@pytest.mark.parametrize(
    ("name", "answer"), [("Word That Begins with Z", "zqxv"), ("Palindrome", "xqzqx")]
)
def test_a_made_up_word_does_not_count(name, answer):
    assert judge_instantly(card(name), answer).reason == "not_a_word"


def test_a_typo_counts_only_if_it_keeps_the_rule():
    category = own("Begins with Z", "zucchini", rule="word ^z")
    assert judge_instantly(category, "zuchini")[:3] == (True, "typo", "zucchini")
    assert not judge_instantly(category, "succhini").accepted


def test_a_spelling_rule_narrows_a_category_and_leaves_the_meaning_to_the_book():
    category = card("Country That Begins with S")
    accepted = [judge_instantly(category, text).accepted for text in ("Spain", "France", "Seattle")]
    assert accepted == [True, False, False]


def test_a_new_rule_needs_no_code():
    sevens = own("Multiple of 7", rule="number multiple of 7")
    assert judge_instantly(sevens, "forty nine").understood_as == "49"
    assert not judge_instantly(sevens, "50").accepted


@pytest.mark.parametrize(
    ("text", "number"),
    [("twenty-one", 21), ("two thousand and three", 2003), ("two three", None), ("1,00", None)],
)
def test_a_number_in_words_is_read_as_one_number(text, number):
    assert read_number(text) == number


def test_primes_agree_with_trial_division():
    by_division = [n for n in range(2, 3000) if all(n % d for d in range(2, n))]
    assert list(filter(is_prime, range(-5, 3000))) == by_division
    assert is_prime(2**61 - 1) and not is_prime(3_215_031_751)
