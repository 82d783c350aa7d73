from statistics import fmean

import pytest

from tests.benchmarks.coach import adaptive_games, rating_at
from tests.support.person import Person


@pytest.mark.parametrize("seconds", [2.5, 10])
def test_adaptive_bots_let_a_player_win_about_half(seconds):
    players = [adaptive_games(seed, seconds) for seed in range(15)]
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


def test_the_rating_means_the_same_at_any_difficulty():
    easy, expert = (fmean(rating_at(s, level) for s in range(8)) for level in ("easy", "expert"))
    assert abs(easy - 1000) < 60 and abs(expert - 1000) < 60
