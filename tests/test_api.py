import subprocess
import sys

import pytest

from trainer.api import InputError, Judge


def test_a_script_gets_the_verdicts_that_a_game_would(tmp_path, encoder_folder):
    deck = tmp_path / "mine.txt"
    deck.write_text("Sneetch Name: Sylvester, Starry\n")
    with Judge(decks=[str(deck)], profile="Sam") as judge:
        typo = judge.judge("vegetable", "brocolli")
        assert (typo.accepted, typo.by, typo.understood_as) == (True, "typo", "broccoli")
        assert judge.judge("Sneetch Name", "sylvester").accepted
        unlisted = judge.judge("Fruit", "carburetor")
        assert (unlisted.accepted, unlisted.by) == (False, "model") and 0 <= unlisted.score < 0.5
        with pytest.raises(InputError, match='Did you mean "Fruit"'):
            judge.judge("Frut", "fig")


def test_the_api_needs_nothing_of_the_command_line():
    code = "import sys, trainer.api; sys.exit('trainer.cli' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
