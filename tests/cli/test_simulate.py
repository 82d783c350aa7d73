import json
import subprocess
import sys

import pytest

KEYS = {
    "start": {"rules", "players", "cards"},
    "flip": {"seat", "symbol", "category"},
    "wild": {"seat", "symbols"},
    "face_off": {"seats"},
    "tie": {"category"},
    "won": {"seat", "from", "category", "answer", "ms"},
    "end": {"scores"},
}


def test_json_has_each_seats_wins_cards_and_median(cli):
    seats = ("--seat", "EASY", "--seat", "3", "--seat", "expert")
    ran = cli("simulate", "--games", 40, "--seed", 1, "--json", *seats)
    result = json.loads(ran.out)
    assert (ran.code, ran.err, result["games"]) == (0, "", 40)
    assert [seat["name"] for seat in result["seats"]] == ["easy", "3 s", "expert"]
    medians = [seat["median_latency_s"] for seat in result["seats"]]
    assert medians == pytest.approx([8, 3, 2.6], rel=0.1)
    assert sum(seat["wins"] for seat in result["seats"]) >= 40


def test_the_log_has_every_event_and_agrees_with_the_totals(cli, tmp_path):
    log = tmp_path / "events.jsonl"
    result = json.loads(cli("simulate", "--games", 10, "--seed", 1, "--json", "--log", log).out)
    events = list(map(json.loads, log.read_text().splitlines()))
    assert {event["event"]: set(event) - {"event"} for event in events} == KEYS
    won = [event["seat"] for event in events if event["event"] == "won"]
    assert [seat["cards"] for seat in result["seats"]] == list(map(won.count, range(4)))


def test_a_seed_repeats_and_nothing_is_stored(cli, home):
    first, again, other = (cli("simulate", "--games", 5, "--seed", seed).out for seed in (1, 1, 2))
    assert first == again != other and not home.exists()


@pytest.mark.parametrize(
    "args", [["simulate", "--games", "1"], ["stats"], ["--help"], ["judge", "Fruit", "aple"]]
)
def test_commands_that_need_no_model_never_import_torch(args):
    command = [sys.executable, "-X", "importtime", "-m", "trainer", *args]
    imports = subprocess.run(command, capture_output=True, text=True).stderr
    assert "trainer.cli.app" in imports and "torch" not in imports and "numpy" not in imports
