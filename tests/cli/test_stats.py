import json
import shlex

import pytest

from tests.coach.records import attempt, ordinary
from trainer.history.log import Log


@pytest.fixture
def history(home):
    rivers = [attempt("River", 8, "lost", day, difficulty="hard") for day in (0, 1, 1, 2)]
    rivers.append(attempt("River", 7, "won", 2, difficulty="hard", answer="[bold]Nile"))
    unjudged = attempt("Fruit", 3, "unjudged", total_ms=None, untimed="unjudged")
    Log(home, print).add([*ordinary(5), *ordinary(3.5, day=2), *rivers, unjudged])


def test_with_no_data_it_says_how_to_get_some(cli):
    assert "anomia-train play" in cli("stats").out
    assert json.loads(cli("stats", "--json").out)["categories"] == []


def test_json_has_every_category_tried_weakest_first(cli, history):
    stats = json.loads(cli("stats", "--json").out)
    seconds = [row["seconds"] for row in stats["categories"]]
    assert (stats["attempts"], len(seconds)) == (85, 11)
    assert seconds == sorted(seconds, reverse=True)
    assert (stats["categories"][0]["category"], stats["categories"][0]["tries"]) == ("River", 5)


def test_the_report_fits_80_columns_and_ends_with_a_command_that_runs(cli, history):
    report = cli("stats").out
    lines = report.splitlines()
    assert max(map(len, lines)) <= 80
    assert "% faster since" in report and "20% 1 of 5" in report
    assert "River" in lines[[line[:7] for line in lines].index("Weakest") + 1]
    assert "needs a terminal" in cli(*shlex.split(lines[-1])[1:]).err


def test_a_category_shows_its_attempts_and_usual_answers_as_plain_text(cli, history):
    report = cli("stats", "river").out
    assert "lost 4 of 5" in report and report.count(">8.0 s") == 4 and "[bold]Nile (1)" in report
