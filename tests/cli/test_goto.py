import json
import re
from html.parser import HTMLParser

import pytest

from tests.coach.records import attempt, ordinary
from tests.support.tables import NAMED
from trainer.history.log import Log
from trainer.judge.instant import judge_instantly


def listed(cli, *args):
    return json.loads(cli("goto", *args, "--json").out)


def test_it_lists_what_was_chosen_or_taught(cli, home):
    assert listed(cli) == [] and "no go-to answers yet" in cli("goto").out
    Log(home, print).add([attempt("Composer", 9, "blank", taught="Bach")])
    assert cli("goto", "fruits", "  KIWI ").out == "Fruit: kiwi  (your choice)\n"
    assert listed(cli) == [
        {"category": "Composer", "answer": "Bach", "chosen": False},
        {"category": "Fruit", "answer": "kiwi", "chosen": True},
    ]
    assert listed(cli, "--profile", "sam") == []
    assert len(listed(cli, "--all")) == 1012


def test_a_choice_that_the_judge_refuses_is_not_stored(cli):
    cli("goto", "US State", "ohio")
    code, _, err = cli("goto", "US State", "paris")
    assert code == 2 and '"paris" is not stored' in err
    assert listed(cli, "US State")[0]["answer"] == "Ohio"


def test_a_choice_can_be_removed(cli):
    cli("goto", "Composer", "mozzart")
    assert listed(cli)[0]["answer"] == "Mozart"
    assert cli("goto", "Composer", "--remove").out == "Composer: Bach\n" and listed(cli) == []


@pytest.mark.parametrize(
    "args",
    [["--remove"], ["Fruit", "fig", "--remove"], ["Fruit", "--all"], ["Fruti x"], ["Fruit", ""]],
)
def test_bad_usage_is_named(cli, args):
    code, out, err = cli("goto", *args)
    assert (code, out) == (2, "") and err


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.slow
def test_the_sheet_has_the_weakest_cards_and_players_text_stays_text(cli, home, tmp_path):
    deck, sheet = tmp_path / "own.txt", tmp_path / "night.html"
    deck.write_text("R&D <script> Lab: Bell\n")
    cli("deck", "add", deck)
    cli("pin", "R&D <script> Lab")
    cli("goto", "Composer", "liszt")
    Log(home, print).add([*ordinary(), *(attempt("Composer", 9) for _ in range(3))])
    assert cli("goto", "--sheet", sheet).code == 0
    page = Page(sheet)
    assert "R&D <script> Lab Bell\nComposer Liszt" in page.text and "script" not in page.tags
    words = re.findall(r"(?m)^([a-z]+) \d+ cards: (.*?)(?: and more)?$", page.text)
    wins = [judge_instantly(NAMED[card], w) for w, cards in words for card in cards.split(", ")]
    assert len(words) == 10 and len(wins) > 50 and all(each.accepted for each in wins)


def test_a_sheet_replaces_only_a_sheet(cli, tmp_path):
    sheet, notes = tmp_path / "night.html", tmp_path / "notes.html"
    notes.write_text("mine")
    assert [cli("goto", "--sheet", path).code for path in (sheet, sheet, notes)] == [0, 0, 2]
    assert notes.read_text() == "mine"
    assert "Cannot write" in cli("goto", "--sheet", notes / "night.html").err
