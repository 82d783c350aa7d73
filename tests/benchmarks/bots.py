"""Do the bots keep their times, and every game end? python -m tests.benchmarks.bots [GAMES]"""

import sys
from itertools import pairwise, product
from random import Random
from statistics import quantiles

from tests.support.invariants import play_checked
from trainer.bots.presets import PRESETS, Preset
from trainer.decks import builtin
from trainer.play.setup import Setup
from trainer.play.simulation import Tally, bots_only, play_out
from trainer.rules.events import FaceOff
from trainer.rules.rule_sets import RULE_SETS

CATEGORIES = tuple(builtin.categories().values())


def seats(presets, games, seed=0, **options):
    setup, rng = Setup(tuple(presets), CATEGORIES, **options), Random(seed)
    tally = Tally(setup)
    for _ in range(games):
        tally.play(bots_only(setup, rng))
    return tally.seats()


def worst_latency_error(latencies, games, seed=0, **options):
    found = seats([Preset("bot", latency) for latency in latencies], games, seed, **options)
    pairs = zip(found, latencies, strict=True)
    return max(abs(seat.median_latency_s / latency - 1) for seat, latency in pairs)


def better_pair_wins(worse, better, games):
    """The share of games that only the better bots win, with two of each at the table."""
    setup, rng, wins = Setup((worse, better) * 2, CATEGORIES), Random(0), 0
    for _ in range(games):
        game = bots_only(setup, rng)
        list(play_out(game))
        wins += set(game.table.winners) <= {1, 3}
    return wins / games


def percentiles(preset, games):
    setup, rng, times = Setup((preset,) * 4, CATEGORIES), Random(0), []
    for _ in range(games):
        game = bots_only(setup, rng)
        for event in play_out(game):
            if isinstance(event, FaceOff):
                times += [plan.seconds for plan in game.duel.plans.values()]
    return quantiles(times, n=10)[::4]


def main(games):
    latencies = (1, 2, 3, 5, 8, 11, 15)
    equal = max(worst_latency_error([s] * 4, 200, seed=s) for s in latencies)
    print(f"worst median error, four equal seats, 1 to 15 s: {equal:.1%} (at most 5%)")
    rng = Random(0)
    for no_repeats in (False, True):
        worst = max(
            worst_latency_error(rng.sample(latencies, n), 200, rules=rules, no_repeats=no_repeats)
            for rules, n in product(RULE_SETS, range(3, 7))
        )
        print(f"worst at mixed tables, no repeats {no_repeats}: {worst:.1%} (at most 10%)")
    for preset in PRESETS.values():
        low, middle, high = percentiles(preset, 200)
        print(f"{preset.name}: {low:.2f}, {middle:.2f}, {high:.2f} s; slips {preset.slips:.0%}")
    for worse, better in pairwise(PRESETS.values()):
        share = better_pair_wins(worse, better, 1000)
        print(f"{better.name} beats {worse.name} in {share:.1%} of games (at least 80%)")
    for rules in RULE_SETS:
        wins = [seat.wins for seat in seats([PRESETS["medium"]] * 4, 4000, rules=rules)]
        print(f"{rules}: wins by seat in 4000 games: {wins}")
        for number in range(games):
            presets = tuple(rng.choices(list(PRESETS.values()), k=3 + number % 4))
            play_checked(bots_only(Setup(presets, CATEGORIES, rules, number % 8 < 4), rng))
        print(f"{rules}: {games} games ended with the invariants holding")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
