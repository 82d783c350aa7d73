import json
import zipfile

import pytest

from tests.history.samples import HEADER
from trainer.decks.added_decks import AddedDecks
from trainer.decks.drafts import Draft

TEXT = """Breed of dog
Starts with M
Vegtable
Knitting Stitch: purl, garter, rib, cable, seed
Tram Stop: Central
"""


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "Club.txt"
    path.write_text(TEXT)
    return path


def names(cli):
    return [deck["name"] for deck in json.loads(cli("deck", "list", "--json").out)]


def test_an_added_deck_is_listed_shown_and_judged_without_its_file(cli, file):
    assert cli("deck", "add", file).code == 0
    from_file = cli("deck", "show", file, "--json").out
    file.unlink()
    assert cli("deck", "show", "club", "--json").out == from_file
    shown = json.loads(from_file)["categories"]
    assert shown[-1] == {"name": "Tram Stop", "theme": "Your Own", "answers": ["Central"]}
    count = sum(len(category["answers"]) for category in shown)
    listed = json.loads(cli("deck", "list", "--json").out)[-1]
    assert listed == {"name": "Club", "categories": 5, "answers": count}
    assert "(yours)" in cli("deck", "list").out
    assert "purl, garter" in cli("deck", "show", "club").out
    assert "purl, garter" in cli("deck", "check", "club").out
    assert cli("judge", "knitting stitch", "purl").code == 0


def test_check_shows_what_was_linked_and_what_needs_examples_and_stores_nothing(cli, file, home):
    _, links, rules, own, thin, offers, filling = cli("deck", "check", file).out.split("\n\n")
    assert "Breed of dog  = Dog Breed" in links
    assert "Starts with M" in rules
    assert "Knitting Stitch" in own
    assert "Tram Stop" in thin and "Did you mean Vegetable" in offers
    assert "Vegtable = Vegetable" in offers
    assert "30 cards" in filling
    assert not home.exists()


def test_a_file_plays_directly_even_if_it_is_too_small_for_a_game(cli, file):
    ran = cli("simulate", "--games", 2, "--deck", file, "--seed", 1, "--json")
    assert json.loads(ran.out)["games"] == 2


def test_a_deck_is_replaced_only_when_asked(cli, file):
    cli("deck", "add", file)
    file.write_text("Fruit")
    refused = cli("deck", "add", file, "--name", "CLUB")
    assert refused.code == 2 and "--replace" in refused.err
    assert "Tram Stop" in cli("deck", "show", "club").out
    assert cli("deck", "add", file, "--name", "CLUB", "--replace").code == 0
    assert "Tram Stop" not in cli("deck", "show", "club").out
    assert names(cli)[11:] == ["CLUB"]


def test_a_built_in_deck_can_be_neither_replaced_nor_removed(cli, file):
    assert cli("deck", "add", file, "--name", "Kids", "--replace").code == 2
    assert cli("deck", "remove", "kids").code == 2
    assert len(names(cli)) == 11


def test_removing_a_deck_keeps_its_history(cli, file):
    cli("deck", "add", file)
    cli("history", "import", "-", input=HEADER + "2026-03-04,drill,Tram Stop,Central,answered,,900")
    assert 'Did you mean "Club"' in cli("deck", "remove", "clubb").err
    assert cli("deck", "remove", "club").code == 0
    assert len(names(cli)) == 11
    assert json.loads(cli("stats", "--json").out)["categories"][0]["category"] == "Tram Stop"


def test_markup_escape_codes_and_paths_in_names_have_no_effect(cli, tmp_path, home):
    text = "[bold]Loud[/bold]: [/]x, \x1b[2Jwipe\n\x1b]0;title\x07Quiet\n../../up: {0}%s\n"
    name = "../../[red]$(x)"
    added = cli("deck", "add", "-", "--name", name, input=text)
    assert "--deck '../../[red]$(x)'" in added.out
    for out in (added.out, cli("deck", "show", name).out):
        assert "[bold]Loud[/bold]" in out and "[/]x, wipe" in out and "\x1b" not in out
    assert [path.parent for path in tmp_path.rglob("*") if path.is_file()] == [home / "decks"]
    assert cli("deck", "remove", name).code == 0


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no categories"),
        (b"%PDF-1.7\n", "application/pdf"),
        (bytes(range(256)), "a binary file"),
        (b"x" * 10_000_001, "limit of 10 MB"),
    ],
    ids=["empty", "pdf", "binary", "huge"],
)
def test_a_file_that_is_no_deck_is_refused_in_one_line(cli, file, content, cause):
    file.write_bytes(content)
    code, out, err = cli("deck", "add", file)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert len(names(cli)) == 11


def test_a_workbook_is_refused_with_the_way_out(cli, tmp_path):
    with zipfile.ZipFile(tmp_path / "deck.xlsx", "w") as workbook:
        workbook.writestr("xl/workbook.xml", "<workbook/>")
    assert "Save it as CSV" in cli("deck", "check", tmp_path / "deck.xlsx").err


def test_a_deck_that_cannot_be_saved_says_so(cli, file, home):
    home.write_text("in the way")
    ran = cli("deck", "add", file)
    assert ran.code == 2 and "a file is where its folder should be" in ran.err


def test_check_shows_the_answers_added_to_a_book_and_what_was_left_out(cli, tmp_path):
    file = tmp_path / "deck.csv"
    file.write_text("Category,Answers,Symbol\nFruits,snozzberry (from the book),diamond\n")
    out = cli("deck", "check", file).out
    assert "Fruits  = Fruit + snozzberry\n" in out
    assert 'line 1: the column "Symbol"' in out and "line 2: the note (from the book)" in out


def test_an_added_deck_keeps_the_book_that_its_file_named(cli, file):
    file.write_text("Pooches = Dog Breed: zorgi")
    assert "Pooches  = Dog Breed + zorgi" in cli("deck", "add", file).out
    for answer in ("zorgi", "poodle"):
        assert json.loads(cli("judge", "Pooches", answer, "--json").out)["by"] == "book"


def test_names_and_answers_that_differ_in_a_vowel_sign_stay_apart(cli, file):
    file.write_text("फल: आम\nफूल: कमल, कमाल\n", encoding="utf-8")
    shown = json.loads(cli("deck", "show", file, "--json").out)["categories"]
    assert {c["name"]: c["answers"] for c in shown} == {"फल": ["आम"], "फूल": ["कमल", "कमाल"]}


def test_a_deck_stored_under_a_name_that_is_now_built_in_stays_the_players(cli, file, home):
    AddedDecks(home, pytest.fail).put("world", [Draft("Zither Part")])
    assert cli("deck", "list").out.count("(yours)") == 1
    assert "Zither Part" in cli("deck", "show", "world").out
    assert "--replace" in cli("deck", "add", file, "--name", "world").err
    assert cli("deck", "add", file, "--name", "world", "--replace").code == 0
    assert "Vegtable" in cli("deck", "show", "world").out
    assert cli("deck", "remove", "World").code == 0
    assert "built in" in cli("deck", "remove", "world").err
