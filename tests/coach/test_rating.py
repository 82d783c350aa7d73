from math import log
from statistics import fmean

import pytest

from tests.benchmarks.coach import adaptive_games, rating_at
from tests.coach.records import THEMES, ordinary
from tests.support.person import Person
from trainer.coach.estimates import estimate
from trainer.coach.rating import Skill, skill_of


@pytest.mark.slow
@pytest.mark.parametrize(("seconds", "speaks"), [(2.5, False), (10, False), (2, True)])
def test_adaptive_bots_let_a_player_win_about_half(seconds, speaks):
    players = [adaptive_games(seed, seconds, speaks) for seed in range(15)]
    first, _, third = (
        sum(won for won, _ in game) / sum(played for _, played in game)
        for game in zip(*players, strict=True)
    )
    assert first >= 0.4 and 0.42 <= third <= 0.58


def test_adaptive_bots_move_between_face_offs_and_others_never_do():
    def latencies(difficulty):
        person = Person(0, median=2)
        return [a.opponent_latency_ms for a in person.play(person.session(difficulty).game())]

    adaptive = latencies("adaptive")
    assert adaptive[0] > 2 * adaptive[-1] and set(latencies("hard")) == {3800}


@pytest.mark.slow
def test_the_rating_means_the_same_at_any_difficulty():
    easy, expert = (fmean(rating_at(s, level) for s in range(8)) for level in ("easy", "expert"))
    assert abs(easy - 1000) < 60 and abs(expert - 1000) < 60


@pytest.mark.parametrize(
    ("seconds", "input", "level"),
    [
        (12, "keys", "below easy; easy is next, at 784"),
        (3.8, "keys", "level with hard; expert is next, at 1432"),
        (4.6, "keys", "above medium; hard is next, at 1213"),
        (3.2, "voice", "level with medium; hard is next, at 1191"),
        (1.0, "voice", "above expert"),
    ],
)
def test_a_rating_has_a_scale(seconds, input, level):
    assert Skill(log(seconds), 0.1, 1, input).level == level


def test_spoken_face_offs_leave_the_typed_rating_alone():
    def rating(history, input):
        return skill_of(history, estimate(history, THEMES), input).rating

    typed, spoken = ordinary(5.5, outcome="won"), ordinary(1.6, outcome="won", input="voice")
    assert rating(typed + spoken, "keys") == pytest.approx(rating(typed, "keys"), abs=5)
    assert rating(typed + spoken, "voice") == pytest.approx(1400, abs=25)
