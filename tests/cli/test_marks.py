import io

import pytest

from trainer.cli.app import run


@pytest.mark.parametrize("command", ["pin", "ban"])
def test_a_mark_that_could_not_be_saved_is_not_reported_as_made(cli, home, command):
    home.write_text("in the way")
    code, out, err = cli(command, "Fruit")
    assert (code, out) == (2, "")
    assert "marks.json were not saved: a file is where its folder should be" in err


def test_with_no_terminal_an_unknown_name_is_an_error_that_says_how_to_add_it(cli, home):
    code, _, err = cli("pin", "Zither Part", input="y\n")
    assert code == 2 and "no category called" in err and "--yes" in err
    assert not home.exists()


def test_pin_adds_unknown_names_as_the_players_own_categories(cli):
    assert cli("pin", "Zither Part", "Fruit", "--yes").code == 0
    assert "Pinned: Fruit, Harbor Chore, Zither Part" in cli("pin", "Harbor Chore", "-y").out
    assert "2 categories" in cli("deck", "show", "pinned").out


@pytest.mark.parametrize(("reply", "pinned"), [("y", "Zither Part"), ("n", "nothing")])
def test_on_a_terminal_pin_asks_first(cli, monkeypatch, reply, pinned):
    keys = io.StringIO(f"{reply}\n")
    keys.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", keys)
    assert run(["pin", "Zither Part"]) == 0
    assert cli("pin").out == f"Pinned: {pinned}\n"
