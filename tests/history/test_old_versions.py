"""The fixtures are folders as released versions left them. They are never written again."""

import csv
import io
import json
import shutil
from pathlib import Path

import pytest

from trainer.decks.category import Answer
from trainer.decks.library import Library
from trainer.history.go_tos import ChosenGoTos
from trainer.history.lots import Lots
from trainer.history.marks import Marks
from trainer.judge.rulings import Rulings
from trainer.settings import read_settings

FIXTURES = Path(__file__).parent / "fixtures"


def assert_has_every_attempt(cli):
    then = list(csv.DictReader(io.StringIO((FIXTURES / "version-1.csv").read_text("utf-8"))))
    code, out, err = cli("history", "export", "-")
    now = csv.DictReader(io.StringIO(out.removeprefix("\ufeff")))
    assert (code, err) == (0, "")
    assert now.fieldnames[: len(then[0])] == list(then[0])
    newer = {"input": "keys", "taught": "", "step": "", "check_group": "", "unsent": ""}
    assert list(now) == [row | newer for row in then]
    assert json.loads(cli("stats", "--json").out)["attempts"] == len(then) > 0


def test_a_version_1_folder_opens_whole(cli, home):
    shutil.copytree(FIXTURES / "version-1", home)
    assert_has_every_attempt(cli)
    rulings = Rulings(home, pytest.fail).all()
    assert rulings == [("fruit", "snozzberry", True), ("fruit", "mango", False)]
    marks = Marks(home, pytest.fail)
    assert marks.marked("pinned") == {"river": "2026-03-03"}
    assert marks.marked("banned") == {"opera-or-ballet": "2026-03-03"}
    linked, own = Library(home, pytest.fail).deck("Club").categories
    assert (linked.key, own.key, own.theme) == ("dog-breed", "knitting-stitch", "Crafts")
    assert own.book.answers == (
        Answer("purl"),
        Answer("garter", ("garter stitch",)),
        Answer("cable"),
    )
    assert own.book.wrong == ("knot",)
    settings = read_settings(home)
    assert (settings.bots, settings.decks, settings.cards) == (4, ("starter", "kids"), 60)
    assert settings.preset(settings.difficulty).latency == 9.5
    assert cli("deck", "remove", "club").code == 0


def test_a_version_1_export_imports_whole(cli):
    cli("history", "import", FIXTURES / "version-1.csv")
    assert_has_every_attempt(cli)


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def test_a_version_2_folder_opens_whole_and_its_export_imports_whole(cli, home):
    shutil.copytree(FIXTURES / "version-2", home)
    cli("--profile", "b", "history", "import", FIXTURES / "version-2.csv")
    then = rows_of((FIXTURES / "version-2.csv").read_text("utf-8"))
    assert {row["input"] for row in then} == {"keys", "voice"}
    for profile in ("default", "b"):
        now = rows_of(cli("--profile", profile, "history", "export", "-").out)
        assert [{name: row[name] for name in then[0]} for row in now] == then
    assert Rulings(home, pytest.fail).all() == [("fruit", "snozzberry", True)]
    assert list(Marks(home, pytest.fail).marked("pinned")) == ["river"]
    library = Library(home, pytest.fail)
    assert library.added_answers(library.category("Fruit")) == ["pluot berry"]
    (pooches,) = library.deck("club").categories
    assert pooches.includes == ("Dog Breed",) and Answer("zorgi") in pooches.book.answers
    assert read_settings(home).bots == 4
    go_tos = ChosenGoTos(home, pytest.fail)
    assert (go_tos.of("composer"), go_tos.removed_at("fruit")) == ("Liszt", 1772478000)
    assert Lots(home, pytest.fail).all() == {"poet": ("2026-03-02", 0, True)}
