import json

import pytest

from tests.coach.records import ordinary
from tests.history.samples import HEADER, attempt
from tests.support.person import Person
from trainer.history.log import Log
from trainer.history.lots import Lot, Lots
from trainer.play.drill_plans import DrillRequest

ROW = "2026-03-04T18:30:00,game,Breed of dog,pug,won,900,2100\n"


@pytest.fixture
def log(home):
    log = Log(home, pytest.fail)
    river = {"category": "River", "category_key": "river"}
    drill = {"mode": "drill", "outcome": "answered", "game": "r3"}
    log.add(
        [attempt(1), attempt(2, game="r2"), attempt(3, game="r2", **river), attempt(4, **drill)]
    )
    return log


def test_a_played_game_and_drill_move_to_another_profile_whole(cli, home, tmp_path):
    person = Person(seed=1, folder=home)
    session = person.session("medium", cards=30)
    played = person.play(session.game()) + person.play(
        session.drill(DrillRequest("daily")), most_races=3
    )
    file = tmp_path / "history.csv"
    assert f"Exported {len(played)} attempts" in cli("history", "export", file).out
    assert f"Imported {len(played)} " in cli("--profile", "Sam", "history", "import", file).out
    assert "Imported 0 " in cli("history", "import", file, "--profile", "sam").out
    assert Log(home / "profiles" / "sam", pytest.fail).attempts() == played


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_an_export_imports_in_any_encoding(cli, log, encoding):
    text = cli("history", "export", "-").out.removeprefix("\ufeff")
    cli("--profile", "b", "history", "import", "-", input=text.encode(encoding))
    assert cli("--profile", "b", "history", "export", "-").out.removeprefix("\ufeff") == text


def test_an_imported_name_shares_the_history_of_its_built_in_category(cli, home):
    cli("history", "import", "-", input=HEADER + ROW)
    assert Log(home, pytest.fail).attempts()[0].category_key == "dog-breed"


def test_after_a_bad_row_nothing_is_imported(cli):
    code, _, err = cli("history", "import", "-", input=HEADER + ROW + ROW.replace("2100", "slow"))
    assert code == 2 and "line 3" in err and err.count("\n") == 1
    assert json.loads(cli("stats", "--json").out)["attempts"] == 0


def test_a_missing_column_is_named(cli):
    ran = cli("history", "import", "-", input=HEADER.replace("outcome,", ""))
    assert ran.code == 2 and "line 1: the header lacks outcome" in ran.err


@pytest.mark.parametrize(
    ("options", "left"),
    [
        (["--last-game"], ["r1-1", "r1-4"]),
        (["--last-drill"], ["r1-1", "r1-2", "r1-3"]),
        (["--category", "FRUITS"], ["r1-3"]),
        (["--all"], []),
    ],
)
def test_forget_removes_just_what_was_named_after_asking(cli, log, options, left):
    assert "Nothing was changed" in cli("history", "forget", *options, input="n\n").out
    assert cli("history", "forget", *options).code == 2
    assert len(log.attempts()) == 4
    assert cli("history", "forget", *options, input="y\n").code == 0
    assert [each.id for each in log.attempts()] == left


def test_forget_needs_to_know_what(cli, log):
    assert cli("history", "forget", "--yes").code == 2
    assert 'Did you mean "River"' in cli("history", "forget", "--category", "rivr", "--yes").err
    assert len(log.attempts()) == 4


def test_profiles_are_kept_apart(cli, log):
    assert "nothing to forget" in cli("history", "forget", "--all", "-y", "--profile", "Sam").out
    assert len(log.attempts()) == 4


@pytest.mark.parametrize("name", ["../other", "a/b", "", "."])
def test_a_profile_name_is_never_a_path(cli, name):
    ran = cli("--profile", name, "history", "export", "-")
    assert ran.code == 2 and "cannot name a profile" in ran.err


def test_an_export_never_replaces_the_history_or_poses_as_a_workbook(cli, log, home):
    for target in (log.path, home, home / "out.xlsx"):
        assert cli("history", "export", target).code == 2
    assert len(log.attempts()) == 4


def test_a_damaged_history_does_not_wipe_out_its_last_export(cli, log, tmp_path):
    file = tmp_path / "backup.csv"
    cli("history", "export", file)
    log.path.write_bytes(b"damage" * 1000)
    cli("stats")
    err = cli("history", "export", file).err
    (kept,) = tmp_path.glob("backup.csv.*")
    assert f"kept as {kept}" in err
    assert "Imported 4 " in cli("history", "import", kept).out


@pytest.mark.parametrize("content", [b"my novel", b"w", b"\0" * 99, (HEADER + ROW).encode()])
def test_an_export_keeps_a_file_that_held_something_else(cli, log, tmp_path, content):
    (file := tmp_path / "out.csv").write_bytes(content)
    assert "is kept as" in cli("history", "export", file).err
    assert [path.read_bytes() for path in tmp_path.glob("out.csv.*")] == [content]


def test_an_export_simply_replaces_an_earlier_one_of_the_same_history(cli, log, tmp_path):
    file = tmp_path / "out.csv"
    cli("history", "export", file)
    log.add([attempt(0), attempt(9)])
    assert cli("history", "export", file) == (0, f"Exported 6 attempts to {file}.\n", "")
    assert not list(tmp_path.glob("out.csv.*"))


@pytest.mark.parametrize("lost_bytes", [0, 100, 4096])
def test_a_history_file_imports_even_without_its_start(cli, log, home, tmp_path, lost_bytes):
    (file := tmp_path / "old").write_bytes(bytes(lost_bytes) + log.path.read_bytes()[lost_bytes:])
    assert "Imported 4 " in cli("history", "import", file, "--profile", "b").out
    assert Log(home / "profiles" / "b", pytest.fail).attempts() == log.attempts()


def test_an_import_mends_an_attempt_that_was_damaged(cli, log, tmp_path):
    cli("history", "export", file := tmp_path / "backup.csv")
    log.path.write_bytes(log.path.read_bytes().replace(b"River", b"Riv\xffr"))
    assert "Imported 1 " in cli("history", "import", file).out
    assert len(log.attempts()) == 4


def test_forgetting_says_which_copies_stay(cli, log, home):
    (backup := home / "history.sqlite3.v1-backup").write_bytes(log.path.read_bytes())
    assert str(backup) in cli("history", "forget", "--all", "--yes").out


def test_the_last_drill_is_not_one_dated_in_the_future(cli, log):
    when = "2999-01-01T00:00:00+00:00"
    log.add([attempt(5, mode="drill", outcome="blank", game="r9", when=when)])
    assert "in the future" in cli("history", "forget", "--last-drill", "--yes").err
    assert [each.id for each in log.attempts()] == ["r1-1", "r1-2", "r1-3", "r1-5"]


def test_forgetting_everything_frees_what_was_held_back(cli, home):
    Log(home, print).add(ordinary())
    Lots(home, print).add({"poet": Lot("2026-03-02", 0, True)})
    cli("history", "forget", "--all", "--yes")
    assert Lots(home, print).all() == {}
