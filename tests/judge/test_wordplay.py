import pytest

from tests.judge.cards import card, own
from trainer.decks.linking import linked
from trainer.decks.own_categories import new_category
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
        ("Adjective", ["luminous", "happiest", "nuanced", "self-taught", "low-carb"], ["giraffe"]),
        ("Rhymes with Cat", ["gnat", "acrobat", "top hat", "plait"], ["cat", "what", "cart"]),
        ("Rhymes with Day", ["weigh", "ballet", "obey"], ["key", "daze"]),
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


@pytest.mark.parametrize(
    ("rule", "right", "wrong"),
    [
        ("noun", "dog; ideas; Paris; ice cream; selfie; mother-in-law", "quickly; the; eat"),
        ("plural noun", "dogs; mice; women; fire trucks", "dog; glass; was"),
        ("verb", "blogged; double-check; give up", "giraffe"),
        ("past tense", "ran; hopped; baked; gave up", "run; running; need"),
        ("adverb", "quickly; often; half-heartedly", "family; friendly"),
        ("roman numeral", "x; MCMLXXXIV", "iiii; vx; 10; q"),
        ("number any", "7; minus five; 3.14; 1/2; three point one four; 2 million", "lots; 1 2"),
        ("number from 1 to 2999", "nineteen eighty four; twenty oh five; 1066 AD", "0; 3000"),
        ("syllables 2", "table; Paris; fire", "cat; banana"),
    ],
)
def test_a_rule_needs_no_book(rule, right, wrong):
    category, right, wrong = own("Wordplay", rule=rule), right.split("; "), wrong.split("; ")
    assert [text for text in right + wrong if judge_instantly(category, text).accepted] == right


def test_a_year_is_understood_as_it_is_said():
    years = own("Year", rule="number from 1 to 2999")
    said = ("nineteen eighty four", "nineteen oh five", "twenty twenty", "two thousand and one")
    understood = [judge_instantly(years, text).understood_as for text in said]
    assert understood == ["1984", "1905", "2020", "2001"]


def test_what_a_rules_book_lists_is_accepted_too():
    assert judge_instantly(own("Number", "pi", rule="number any"), "Pi").understood_as == "pi"
    assert not judge_instantly(own("Prime", "13", rule="number prime"), "1.3").accepted


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("Rhymes with Blue", "through", "though"),
        ('Words that rhyme with "moon"', "prune", "moan"),
        ("Two-Syllable Word", "window", "door"),
        ("Word with 3 syllables", "banana", "apple"),
        ("Number between 10 and 20", "fifteen", "21"),
    ],
)
def test_a_players_own_name_gets_its_rule_with_examples_that_keep_it(name, right, wrong):
    category = new_category(name)
    assert [judge_instantly(category, text).accepted for text in (right, wrong)] == [True, False]
    assert len(category.book.answers) >= 8
    assert all(judge_instantly(own("", rule=category.rule), a.name)[0] for a in category.book.right)


def test_a_rhyme_that_is_built_in_is_linked_and_one_with_a_subject_gets_no_rule():
    assert linked("Things that rhyme with day") is card("Rhymes with Day")
    assert new_category("Animal That Rhymes with Log").rule == ""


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
