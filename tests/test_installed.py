"""The installed program, run away from the checkout. CI points this at the built wheel too."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.terminal import EASY_GAME, PROGRAM, Terminal

pytestmark = pytest.mark.slow
INSTALLED = (os.environ["ANOMIA_PROGRAM"],) if "ANOMIA_PROGRAM" in os.environ else PROGRAM


def printed(folder, *args):
    ran = subprocess.run([*INSTALLED, *args], cwd=folder, capture_output=True, check=True)
    return json.loads(ran.stdout)


def test_it_has_its_eleven_decks(tmp_path):
    assert [deck["categories"] for deck in printed(tmp_path, "deck", "list", "--json")] == [92] * 11


def test_it_has_its_trained_head(tmp_path, encoder_folder):
    verdict = printed(tmp_path, "judge", "Fruit", "overripe mango", "--json")
    assert (verdict["accepted"], verdict["by"]) == (True, "model")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
def test_it_plays_a_game(tmp_path):
    options = (*EASY_GAME, "--bots", "2", "--rules", "neighbors", "--no-repeats", "--seed", "4")
    with Terminal(*options, program=INSTALLED, cwd=tmp_path) as terminal:
        answered = terminal.start().play_to_the_end()
    assert printed(tmp_path, "stats", "--json")["attempts"] == len(answered) > 0
