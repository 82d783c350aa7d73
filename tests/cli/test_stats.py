import json
import re
import shlex
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from tests.coach.records import attempt, ordinary
from tests.support.person import FIRST_DAY
from tests.support.tables import CATEGORIES
from trainer.history.log import Log
from trainer.ui.reports import charts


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


def test_the_report_fits_one_screen_opens_with_the_rating_and_ends_with_a_command(cli, home):
    names = [category.name for category in CATEGORIES if len(category.name) > 20][:30]
    history = [attempt(name, 12, day=day) for day in (0, 1) for name in names]
    for day in range(40):
        history += ordinary(6 - day / 20, day, "won") + ordinary(3, day, "won", input="voice")
    Log(home, print).add(history)
    lines = cli("stats").out.splitlines()
    assert len(lines) <= 23 and max(map(len, lines)) <= 80
    assert re.fullmatch(r"Rating \d+, spoken: level with \w+; \w+ is next, at \d+.", lines[0])
    assert re.match(r"Rating \d+, typed: ", lines[1])
    assert "needs a terminal" in cli(*shlex.split(lines[-1])[1:]).err


def test_the_detail_is_behind_a_flag(cli, history):
    report = cli("stats", "--detail").out
    assert max(map(len, report.splitlines())) <= 80
    assert "20% 1 of 5" in report and "1 of 5" not in cli("stats").out


def test_a_theme_is_shown_by_its_name(cli, history):
    assert cli("stats", "music").out.startswith("Theme Music: no timed attempts yet")
    assert re.search(r"Theme Places: about .*\n  River ", cli("stats", "Places").out, re.DOTALL)
    rows = json.loads(cli("stats", "--theme", "places", "--json").out)["categories"]
    assert [row["category"] for row in rows] == ["River", "Country"]
    assert 'Did you mean "Music"?' in cli("stats", "Musik").err


def test_a_name_of_both_a_theme_and_a_category_is_still_the_category_in_json(cli, history):
    rows = json.loads(cli("stats", "Sports", "--json").out)["categories"]
    assert [row["category"] for row in rows] == ["Sport"]
    assert re.search("Theme Sports: .*\nSport: ", cli("stats", "Sports").out, re.DOTALL)


def test_json_keeps_its_typed_figures_when_the_player_begins_to_speak(cli, home, history):
    before = json.loads(cli("stats", "--json").out)
    Log(home, print).add(ordinary(2, 3, "won", input="voice"))
    after = json.loads(cli("stats", "--json").out)
    assert after["usual_seconds"] == pytest.approx(before["usual_seconds"], rel=0.05)
    assert after["inputs"]["voice"]["usual_seconds"] == pytest.approx(2, rel=0.1)


def test_columns_line_up_beside_wide_characters(cli, home, history):
    slow = attempt("Fruit", 15)._replace(category="果物 🍎", category_key="果物")
    Log(home, print).add([slow])
    rows = [line for line in cli("stats", "--detail").out.splitlines() if " tr" in line[50:]]
    assert len({cell_len(line[: line.index(" s ")]) for line in rows if line[0:3] != "   "}) == 1
    assert any("果物" in line for line in rows)


@given(st.lists(st.floats(400, 2000), min_size=2, max_size=40))
def test_a_chart_and_its_caption_agree(values):
    by_day = {f"{FIRST_DAY + timedelta(n):%F}": value for n, value in enumerate(values)}
    *rows, _, caption = charts.trend(by_day, "{:.0f}", least_span=160)
    dots = sorted((x, -y) for y, row in enumerate(rows) for x, c in enumerate(row) if c == "●")
    rise = dots[-1][1] - dots[0][1]
    assert caption.split()[0] == ("Up" if rise > 0 else "Down" if rise < 0 else "About")
    assert f"to {values[-1]:.0f} on" in caption


def test_a_category_shows_its_attempts_and_usual_answers_as_plain_text(cli, history):
    report = cli("stats", "river").out
    assert "lost 4 of 5" in report and report.count(">8.0 s") == 4 and "[bold]Nile (1)" in report
