"""`judge` and `rulings`."""

import json

import pytest

from trainer.judge.rulings import Rulings


@pytest.fixture
def no_model(monkeypatch, tmp_path):
    monkeypatch.setenv("ANOMIA_MODEL", str(tmp_path / "missing"))


@pytest.fixture
def ruled(home):
    rulings = Rulings(home, pytest.fail)
    rulings.rule("fruit", "carrot", True)
    rulings.rule("fruit", "tomato", False)
    rulings.rule("dog-breed", "wolf", True)


def lines(ran):
    return [json.loads(line) for line in ran.out.splitlines()]


def ruled_answers(cli):
    return [ruling["answer"] for ruling in json.loads(cli("rulings", "list", "--json").out)]


def test_a_verdict_names_its_layer_and_what_was_understood(cli):
    ran = cli("judge", "vegetable", "brocolli")
    assert (ran.code, ran.err) == (0, "")
    assert ran.out.splitlines() == [
        'Accepted: "brocolli" for Vegetable',
        "  decided by: the answer book, as a typo",
        "  understood as: broccoli",
    ]


def test_a_refusal_says_why_and_exits_with_1(cli):
    ran = cli("judge", "Fruit", "fruit")
    assert ran.code == 1
    assert "not its own example" in ran.out


def test_the_model_explains_itself_with_a_score_and_the_nearest_answers(cli, encoder_folder):
    ran = cli("judge", "Fruit", "overripe mango")
    assert ran.code == 0
    assert "decided by: the model" in ran.out and "score: " in ran.out
    assert "nearest listed answers: mango" in ran.out


def test_with_no_model_an_unlisted_answer_is_refused_as_unknown(cli, no_model):
    ran = cli("judge", "--batch", "-", input="category,answer\nFruit,zorple\nFruit,blip\nFruit,fig")
    assert [row["reason"] for row in lines(ran)] == ["unknown", "unknown", None]
    assert ran.err.count("answer books alone") == 1


def test_json_has_the_keys_that_scripts_rely_on(cli):
    verdict = json.loads(cli("judge", "vegetable", "brocolli", "--json").out)
    fixed = [verdict[key] for key in ("category", "answer", "accepted", "understood_as", "by")]
    assert fixed == ["Vegetable", "brocolli", True, "broccoli", "typo"]
    assert verdict["ms"] >= 0


@pytest.mark.parametrize("answer", ["[bold]x[/]", "[/]", "=1+1"])
def test_markup_is_shown_and_stored_as_plain_text(cli, home, no_model, answer):
    assert f'"{answer}"' in cli("judge", "Fruit", answer).out
    Rulings(home, pytest.fail).rule("fruit", answer, False)
    assert cli("rulings", "list").out == f"Fruit: {answer} (refused)\n"


def test_an_escape_code_never_reaches_the_terminal(cli):
    ran = cli("judge", "Fruit", "\x1b[2Japple")
    assert ran.code == 1
    assert "\x1b" not in ran.out + ran.err


def test_a_misspelled_category_gets_a_suggestion(cli):
    ran = cli("judge", "Vegtable", "pea")
    assert (ran.code, ran.out) == (2, "")
    assert "Vegetable" in ran.err


@pytest.mark.parametrize("args", [[], ["Fruit"], ["Fruit", "fig", "--batch", "-"]])
def test_bad_usage_shows_the_way_out(cli, args):
    ran = cli("judge", *args)
    assert (ran.code, ran.out) == (2, "")
    assert "--batch FILE" in ran.err


def test_a_category_in_a_deck_file_can_be_judged(cli, tmp_path):
    deck = tmp_path / "mine.txt"
    deck.write_text("Swimming Stroke: crawl, butterfly\n")
    assert cli("judge", "Swimming Stroke", "buterfly", "--deck", deck).code == 0


def test_a_batch_gives_a_line_a_row_in_order_and_a_refusal_is_no_error(cli):
    ran = cli("judge", "--batch", "-", input="category\tanswer\nFruit\tfig\nFruit\t\nColor\tred\n")
    assert (ran.code, ran.err) == (0, "")
    verdicts = [(row["answer"], row["accepted"]) for row in lines(ran)]
    assert verdicts == [("fig", True), ("", False), ("red", True)]


@pytest.mark.parametrize(
    "table",
    [
        'category,answer\nVegetable,jalapeño\nMovie,"Monsters, Inc."\n'.encode("utf-8-sig"),
        "category,answer\nVegetable,jalapeño\nMovie,Monsters, Inc.\n".encode(),
        "Answer;Category\r\njalapeño;Vegetable\r\nMonsters, Inc.;Movie\r\n".encode("cp1252"),
        'Quiz\n\ncategory\tanswer\nVegetable\tjalapeño\nMovie\t"Monsters, Inc."'.encode("utf-16"),
        'Front,Back\nVegetable,jalapeño\nMovie,"Monsters, Inc."\n'.encode(),
        "Question\tAnswers\nVegetable\tjalapeño\nMovie\t“Monsters, Inc.”\n".encode(),
        'Word,Category\njalapeño,Vegetable\n"Monsters, Inc.",Movie\n'.encode(),
    ],
    ids=["quoted", "unquoted comma", "semicolons", "title", "flashcards", "curly", "word first"],
)
def test_a_batch_is_read_however_it_was_saved(cli, tmp_path, table):
    (path := tmp_path / "answers.csv").write_bytes(table)
    verdicts = [(row["answer"], row["by"]) for row in lines(cli("judge", "--batch", path))]
    assert verdicts == [("jalapeño", "book"), ("Monsters, Inc.", "book")]


def test_a_stray_quotation_mark_does_not_swallow_later_rows(cli):
    ran = cli("judge", "--batch", "-", input='category\tanswer\nFruit\t"fig\nFruit\tplum\n')
    assert [row["understood_as"] for row in lines(ran)] == ["fig", "plum"]


def test_an_unknown_category_fails_its_row_and_the_run_but_not_the_other_rows(cli):
    ran = cli("judge", "--batch", "-", input="category,answer\nNonesuch,fig\nFruit,fig\n")
    unknown, known = lines(ran)
    assert (ran.code, unknown["accepted"], known["accepted"]) == (2, False, True)
    assert "Nonesuch" in unknown["error"] and "line 2" in ran.err


def test_a_batch_with_no_header_names_the_columns(cli):
    ran = cli("judge", "--batch", "-", input="Fruit,fig\n")
    assert (ran.code, ran.out) == (2, "")
    assert "category, answer" in ran.err


def test_rulings_are_listed_and_come_first(cli, ruled):
    assert cli("rulings", "list").out.splitlines() == [
        "Fruit: carrot (accepted)",
        "Fruit: tomato (refused)",
        "Dog Breed: wolf (accepted)",
    ]
    assert "your own ruling" in cli("judge", "Fruit", "carrots").out


def test_each_profile_has_its_own_rulings(cli, ruled):
    assert "No rulings yet" in cli("--profile", "guest", "rulings", "list").out


@pytest.mark.parametrize(
    ("args", "left"),
    [
        (["FRUIT", "Carrots"], ["tomato", "wolf"]),
        (["Fruit", "--yes"], ["wolf"]),
        (["--all", "--yes"], []),
    ],
)
def test_one_ruling_a_categorys_or_all_can_be_forgotten(cli, ruled, args, left):
    assert cli("rulings", "forget", *args).code == 0
    assert ruled_answers(cli) == left


def test_forgetting_several_rulings_asks_first(cli, ruled):
    assert "Nothing was changed" in cli("rulings", "forget", "--all", input="n\n").out
    assert len(ruled_answers(cli)) == 3


@pytest.mark.parametrize("args", [[], ["Fruit", "plum"], ["Color"], ["Fruit", "--all"]])
def test_forgetting_what_was_never_ruled_is_an_error(cli, ruled, args):
    assert cli("rulings", "forget", *args).code == 2
    assert len(ruled_answers(cli)) == 3
