import os
import shlex
import subprocess
import sys

import pytest

from trainer import __version__


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("--bots 6", "--bots must be from 2 to 5"),
        ("play --latency 0.5", "--latency must be a number from 1 to 60"),
        ("play --latency nan", "--latency must be a number from 1 to 60"),
        ("play --difficulty expret", 'Did you mean "expert"?'),
        ("play --rules neighbours", 'Did you mean "neighbors"?'),
        ("play --deck startr", 'Did you mean "starter"?'),
        ("play --deck kids --cards 101", "from 30 to 100"),
        ("play --seat hard", "2 to 5 bots"),
        ("play --slip-rate 2", "--slip-rate must be a number from 0 to 0.5"),
        ("play --cards many", "--cards"),
        ("drill --weak --spot", "Choose one of"),
        ("drill --category Frut", 'Did you mean "Fruit"?'),
        ("drill --theme Fod", 'Did you mean "Food"?'),
        ("drill --count 0", "--count must be from 1"),
        ("simulate --seat easy", "3 to 6 seats"),
        ("simulate --games 0", "--games must be 1 or more"),
        ("simulate --log no/such/folder", "Cannot write"),
        ("stats Vegtable", 'Did you mean "Vegetable"?'),
        ("stats --profile ../x", "cannot name a profile"),
        ("pley", "pley"),
    ],
)
def test_bad_usage_is_a_line_or_two_that_name_the_cause(cli, args, words):
    ran = cli(*args.split())
    assert (ran.code, ran.out) == (2, "")
    assert words in ran.err and len(ran.err.splitlines()) <= 2


def test_version(cli):
    assert cli("--version")[:2] == (0, f"anomia-train {__version__}\n")


def test_pins_and_bans_are_kept_and_can_be_lifted(cli):
    assert cli("pin", "river", "Cheese").out == "Pinned: Cheese, River\n"
    assert cli("ban", "river").out == "Banned: River\n"
    assert cli("pin").out == "Pinned: Cheese\n"
    assert cli("ban", "--remove", "River").out == "Banned: nothing\n"


@pytest.mark.parametrize(
    ("words", "offered"),
    [
        ("play --deck st", "starter"),
        ("play --difficulty ex", "expert"),
        ("simulate --seat me", "medium"),
        ("drill --category Veget", "Vegetable"),
        ("judge amphi", "amphibian"),
    ],
)
def test_the_shell_completes_decks_presets_and_categories(words, offered):
    assert [offered] in map(shlex.split, completed(words))


def test_a_completion_inside_quotes_is_not_escaped():
    assert "Dog Breed" in completed('stats "Dog')


def completed(words):
    asking = {
        "_ANOMIA_TRAIN_COMPLETE": "complete_bash",
        "COMP_WORDS": f"anomia-train {words}",
        "COMP_CWORD": str(len(words.split())),
    }
    command = [sys.executable, "-m", "trainer"]
    ran = subprocess.run(command, env=os.environ | asking, capture_output=True, text=True)
    return ran.stdout.splitlines()


def test_completion_leaves_a_damaged_file_for_a_run_that_can_say_so(home):
    home.mkdir()
    (home / "added-answers.json").write_text("{cut")
    assert "Fruit" in completed("stats Frui")
    assert [path.name for path in home.iterdir()] == ["added-answers.json"]
