"""The coach's routine, through a real pseudo-terminal."""

import json
import re
import sys
from datetime import date

import pytest

if sys.platform == "win32":
    pytest.skip("Windows has no pseudo-terminals", allow_module_level=True)

from tests.coach.records import attempt, ordinary
from tests.support.person import FIRST_DAY
from tests.support.tables import CATEGORIES, NAMED
from tests.support.terminal import ENTER, Terminal, ctrl
from trainer.history.log import Log
from trainer.history.lots import Lot, Lots

pytestmark = pytest.mark.slow


def answer_every_prompt(terminal):
    while found := re.search(r"· (\d+) of ", terminal.text):
        terminal.watch(0.3)
        name = " ".join(" ".join(re.findall("│(.*)│", terminal.text)).split())
        terminal.send(NAMED[name].hints()[0] + ENTER)
        terminal.see("✓")
        terminal.send(ENTER)
        terminal.see_no(f"· {found[1]} of ")


def test_daily_proposes_the_check_whose_result_shows_and_stays_in_stats(home, cli):
    last_week = (date.today() - FIRST_DAY.date()).days - 8
    weak = CATEGORIES[100:110]
    day = attempt("Fruit", 1, day=last_week).day
    Lots(home, print).add({c.key: Lot(day, n // 2, n % 2 == 0) for n, c in enumerate(weak)})
    lessons = [attempt(c.name, 2, day=last_week, step="lesson") for c in weak[1::2]]
    Log(home, print).add(ordinary(day=last_week) + lessons)
    with Terminal("daily") as terminal:
        terminal.see("weekly check is due")
        terminal.send("c")
        terminal.see("Check · 1 of 10")
        answer_every_prompt(terminal.start())
        terminal.see(r"Trained cards take you (?s:.*)left alone")
        terminal.send(ctrl("n"))
        terminal.see("Daily · 1 of")
        assert "check is due" not in terminal.text
    result = json.loads(cli("stats", "--json").out)["check"]
    assert (result["trained_cards"], result["held_back_cards"]) == (5, 5)


def test_daily_sums_up_its_drill_with_its_game_and_one_key_sets_a_go_to(home, cli):
    cli("pin", "Composer")
    (home / "settings.toml").write_text('[play]\ndifficulty = "easy"\n[bots]\nflip_seconds = 0.3\n')
    with Terminal("daily", "--seed", "1") as terminal:
        terminal.start().see("Your go-to answer: Bach")
        answer_every_prompt(terminal)
        terminal.see("The drill is done")
        first, *_ = terminal.start().play_to_the_end()
        terminal.see(
            r"Drill: 14 of 14 answered .* 1 of 1 go-tos recalled\n Taught: Bach \(Composer"
        )
        terminal.send(ctrl("r"))
        terminal.see("is now your go-to answer")
    assert json.loads(cli("goto", first.name, "--json").out)[0]["chosen"]


def test_a_check_with_nothing_to_compare_says_that_it_is_too_early(cli):
    code, out, _ = cli("check")
    assert code == 0 and "too early" in out
