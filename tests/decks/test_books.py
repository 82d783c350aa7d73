"""The lint of the built-in answer books."""

import re
from collections import Counter
from statistics import fmean

import pytest

from tests.support.tables import CATEGORIES
from trainer.decks import builtin, linking, spelling
from trainer.decks.category import is_abbreviation
from trainer.folders import bundled
from trainer.judge.instant import judge_instantly

OPEN = (
    *("Actor", "Author", "Boy's Name", "Cartoon Character", "City", "Food", "Girl's Name", "Job"),
    *("Last Name", "Movie", "Rock Band", "Singer", "TV Show", "Video Game"),
    *("Book", "Brand", "Celebrity", "Company", "Historical Figure", "Restaurant", "Song"),
    *("Fictional Place", "Novel", "Rapper"),
)
FIELDS = {
    *("name", "theme", "hard", "rule", "also", "includes"),
    *("optional", "people", "complete", "go-to"),
}


def faults(find):
    """What `find` finds, for each book in which it finds anything."""
    return {category.name: found for category in CATEGORIES if (found := find(category))}


def repeated(items):
    return [item for item, count in Counter(items).items() if count > 1]


def spellings(category):
    return [text for answer in category.book.right for text in answer.spellings]


def test_there_are_eleven_decks_of_92_different_categories():
    assert [len(deck.categories) for deck in builtin.decks()] == [92] * 11
    assert len({spelling.key(category.name) for category in CATEGORIES}) == 1012


def test_no_deck_has_lost_its_depth():
    assert {deck.name: n for deck in builtin.decks() if (n := deck.answer_count) < 16_000} == {}
    assert sum(deck.answer_count for deck in builtin.decks()) >= 260_000


@pytest.mark.parametrize("name", OPEN)
def test_an_open_category_has_800_answers(name):
    assert len(linking.linked(name).book.right) >= 800


def test_few_books_that_leave_answers_to_the_model_are_short():
    def size(category):
        return sum(len(each.book.right) for each in (category, *builtin.included(category)))

    open_ended = [c for c in CATEGORIES if not (c.book.complete or c.is_decided_by_rule)]
    assert sum(size(category) < 100 for category in open_ended) <= 36


def test_another_name_for_a_category_does_not_shut_out_its_answer():
    assert judge_instantly(linking.linked("Shoes"), "shoe").accepted


def test_go_to_answers_are_short_and_seldom_abbreviations():
    go_tos = {category.name: category.hints(1)[0] for category in CATEGORIES}
    assert fmean(map(len, go_tos.values())) <= 6
    assert sum(map(is_abbreviation, go_tos.values())) <= 20  # Vowel and Year have little choice
    assert (go_tos["Composer"], go_tos["US President"]) == ("Bach", "Obama")


@pytest.mark.slow
def test_every_go_to_answer_and_spare_is_a_different_listed_answer():
    def is_faulty(category):
        verdicts = [judge_instantly(category, text) for text in category.hints(3)]
        sure = {each.understood_as for each in verdicts if each and each.accepted}
        return len(sure) < 3 and category.hints(3)

    assert faults(is_faulty) == {}


def test_a_closed_book_is_freed_and_read_again_when_needed():
    fruit = builtin.categories()["fruit"]
    book = fruit.book
    assert fruit.book is book
    builtin.close_books()
    assert fruit.book is not book and fruit.book == book


def test_no_field_or_section_is_misspelled():
    for path in (bundled("data") / "decks").glob("*/*.txt"):
        text = path.read_text(encoding="utf-8")
        head = text.partition("[answers]")[0]
        assert {line.partition(":")[0] for line in head.splitlines() if line} <= FIELDS, path
        assert set(re.findall(r"(?m)^\[(.*)\]$", text)) <= {"answers", "unsaid", "wrong"}, path


def test_every_book_has_a_difficulty_answers_to_say_and_tempting_wrong_ones():
    def is_lacking(c):
        fewest = 3 if c.book.complete else 5
        return not (1 <= c.hard <= 5 and len(c.book.answers) >= fewest and len(c.book.wrong) >= 10)

    assert faults(is_lacking) == {}


@pytest.mark.slow
def test_no_book_lists_an_answer_twice():
    def twice(category):
        right = (set(map(spelling.answer_key, answer.spellings)) for answer in category.book.right)
        wrong = map(spelling.answer_key, category.book.wrong)
        return repeated(key for keys in right for key in keys) + repeated(wrong)

    assert faults(twice) == {}


@pytest.mark.slow
def test_no_answer_is_both_right_and_wrong():
    def both(category):
        right = set(map(spelling.answer_key, spellings(category)))
        return right.intersection(map(spelling.answer_key, category.book.wrong))

    assert faults(both) == {}


@pytest.mark.slow
def test_the_judge_accepts_every_listed_answer_and_refuses_every_wrong_one():
    def misjudged(category):
        listed = dict.fromkeys(spellings(category), True) | dict.fromkeys(
            category.book.wrong, False
        )
        verdicts = ((text, judge_instantly(category, text)) for text in listed)
        return [text for text, v in verdicts if v is None or v.accepted != listed[text]]

    assert faults(misjudged) == {}


def test_a_book_includes_only_other_built_in_books():
    names = {category.name for category in CATEGORIES}
    assert faults(lambda c: set(c.includes) - (names - {c.name})) == {}


def test_every_name_of_a_category_leads_to_it_alone():
    def astray(c):
        return [name for name in (c.name, *c.also) if linking.linked(name) is not c]

    assert faults(astray) == {}
