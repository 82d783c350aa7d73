import re
from dataclasses import replace

import pytest
from rich.cells import cell_len

from tests.history.samples import attempt
from tests.support.person import Person
from tests.support.tables import CATEGORIES, Keyboard, face_off, game_at, stacked
from trainer.decks.category import Category
from trainer.judge.verdict import BENEFIT_OF_THE_DOUBT, UNKNOWN, Verdict
from trainer.play.corrections import Corrections
from trainer.play.results import RoundResults
from trainer.play.submission import Submission
from trainer.rules.cards import SYMBOLS, Card
from trainer.rules.rule_sets import RULE_SETS
from trainer.ui import cards
from trainer.ui.feedback import verdict_words
from trainer.ui.game_help import ready_page
from trainer.ui.game_view import GameView
from trainer.ui.results_view import ResultsView


def text_of(page):
    return "\n".join("".join(segment.text for segment in line) for line in page)


def board(you, hints=False):
    return text_of(GameView(you.round, hints).board())


def test_every_symbol_differs_by_shape():
    assert len({text_of(cards.symbol(name)) for name in SYMBOLS}) == 8


def test_every_built_in_name_fits_a_card_with_no_word_broken():
    for category in CATEGORIES:
        face = text_of([line[3:] for line in cards.card_face(Card(category, "plus"))])
        assert face.replace("-", "- ").split() == category.name.replace("-", "- ").split()


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_the_table_fits_80_columns_with_every_seat_on_it(players):
    showing = [
        [f"{c.name} {symbol}"] for c, symbol in zip(CATEGORIES, SYMBOLS[:players], strict=False)
    ]
    game = game_at(stacked("wild bars heart", showing=showing))
    you = Keyboard(game)
    you.press("enter")
    rows = board(you).splitlines()
    assert len(rows) <= 19 and max(map(cell_len, rows)) == 80
    assert all(game.name(seat) in board(you) for seat in range(players)) and "WILD" in board(you)


def test_the_screen_does_not_announce_your_match_unless_hints_are_on():
    def table(symbol):
        showing = ([], [f"Fruit {symbol}"], [], [])
        you = Keyboard(game_at(stacked("Vegetable plus", "Bird dots", showing=showing)))
        you.press("enter")
        return you

    def without_symbols(you, hints):
        return board(you, hints).translate(dict.fromkeys(map(ord, "▄▀█"), " "))

    assert without_symbols(table("plus"), False) == without_symbols(table("ring"), False)
    assert "Your category: Fruit" in board(table("plus"), hints=True)


def test_hints_are_on_in_a_first_game_and_on_easy():
    person = Person(0)
    assert person.session("hard").shows_hints
    person.play(person.session("hard", cards=30).game())
    assert [person.session(level).shows_hints for level in ("hard", "easy")] == [False, True]


def test_a_result_says_who_won_with_what_and_by_how_much():
    you = face_off()
    you.say("bananna", at=3.5)
    assert "You beat Ada with “banana” in 3.5 s, by 1.5 s." in board(you)


def test_a_loss_names_the_card_that_was_needed_and_its_go_to_once_the_typing_is_over():
    you = face_off()
    view = GameView(you.round, hints=False)
    you.until(4.9)
    you.type("ban")
    you.until(5.5)
    assert text_of([view.lesson()]) == " You needed Fruit."
    you.until(7)
    assert text_of([view.lesson()]) == f" You needed Fruit: say “{you.log[0].taught}”"


def test_in_neighbors_a_wild_shows_who_faces_whom_and_no_symbols():
    showing = (["Tool ring"], [], ["Fruit plus"], [])
    table = stacked("wild bars heart", "Bird dots", rules="neighbors", showing=showing, turn=1)
    you = Keyboard(game_at(table))
    you.until(2)
    assert "WILD: You face Bruno!" in board(you)
    assert text_of(cards.symbol("bars")[1:2]) not in board(you)


def test_the_ready_page_has_the_record_against_each_bot_and_explains_only_a_new_rule_set():
    earlier = [attempt(1), attempt(2), attempt(3, outcome="late"), attempt(4, opponent="Imani")]
    pages = [ready_page(face_off(rules=name).round, earlier, "") for name in RULE_SETS]
    classic, neighbors = map(text_of, pages)
    assert re.search(r"Ada .* 2–1\n.*Bruno .* new", classic)
    assert "rules:" not in classic and "Neighbors rules:" in neighbors


@pytest.mark.parametrize("name", ["日本のアニメのキャラクターの名前", "🍕🍔🌮 Street food 🍜🍣🍩"])
def test_wide_characters_on_a_card_are_all_shown_and_keep_its_edges_straight(name):
    face = cards.card_face(Card(Category("own", name), "plus"))
    assert {cell_len(row) for row in text_of(face).splitlines()} == {24}
    assert "".join(text_of([line[3:] for line in face]).split()) == name.replace(" ", "")


@pytest.mark.parametrize("width", [80, 100])
def test_the_results_cut_nothing_and_show_the_cause_what_was_typed_and_the_go_to(width):
    you = face_off()
    you.until(4.9)
    you.type("a very long strawberr")
    you.until(20)
    player = Person(0).player
    view = ResultsView(RoundResults(player, you.round), Corrections(player, you.round))
    rows = text_of(view.rows(width, 0)[0])
    assert max(map(cell_len, rows.splitlines())) <= width and "…" not in rows
    assert re.search(r"lost: still typing\s+“a very long strawberr”\s+say “", rows)
    assert "Use the short word" in text_of(view.advice)


def test_a_bot_with_no_example_is_only_said_to_have_an_answer():
    you = face_off()
    you.round.race.plan = you.round.race.plan._replace(answer=None)
    you.until(5.5)
    assert "has an answer!" in board(you) and "“" not in board(you)


@pytest.mark.parametrize(
    ("verdict", "words"),
    [
        (Verdict(True, "typo", "broccoli"), "✓ “brocolli” accepted, understood as broccoli"),
        (Verdict(False, "book", reason="own_card"), "✗ “brocolli” that's your own card"),
        (Verdict(True, "model", guess=True), "the model is guessing"),
        (Verdict(False, "model", guess=True), "the model is guessing"),
        (BENEFIT_OF_THE_DOUBT, "benefit of the doubt"),
        (UNKNOWN, "refused as unknown"),
    ],
)
def test_every_verdict_has_words_of_its_own(verdict, words):
    assert words in verdict_words(Submission("brocolli", 1.0, judged=verdict))


def test_a_face_off_won_with_a_slower_answer_gets_a_reminder():
    you = face_off()
    recorder = you.round.recorder
    recorder.info = replace(recorder.info, needs_reminder=lambda category, attempt: True)
    you.say("pomegranate", at=4)
    assert text_of([GameView(you.round, False).lesson()]) == " Quicker for Fruit: say “apple”"
    assert (you.log[0].outcome, you.log[0].taught) == ("won", "apple")
