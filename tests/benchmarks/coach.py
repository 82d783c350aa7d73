"""Does the coach find and fix weak spots? python -m tests.benchmarks.coach [PLAYERS]"""

import sys
from collections import defaultdict
from math import exp, log
from random import Random
from statistics import fmean, median

from tests.support.person import FIRST_DAY, Person
from trainer.coach.estimates import estimate
from trainer.coach.progress import improvement
from trainer.decks import builtin
from trainer.history.attempt import Attempt
from trainer.play.drill_plans import DrillRequest

WEAK = 1.8
CATEGORIES = list(builtin.categories().values())


def planted_found(seed, natural=0.0):
    """60 categories, 6 face-offs each, half lost: the share of the 8 weak in the weakest 12."""
    rng = Random(seed)
    categories = rng.sample(CATEGORIES, 60)
    weak = {category.key for category in categories[:8]}
    medians = {
        c.key: 4.5 * exp(rng.gauss(0, natural)) * (WEAK if c.key in weak else 1) for c in categories
    }
    attempts = []
    for number, category in enumerate(rng.sample(categories * 6, 360)):
        mine = medians[category.key] * exp(rng.gauss(0, 0.37))
        theirs = 4.8 * exp(rng.gauss(0, 0.45))
        facts = (str(number), FIRST_DAY.isoformat(), "game", category.name, category.key)
        outcome = "won" if mine < theirs else "lost"
        attempts.append(Attempt(*facts, outcome, total_ms=round(1000 * min(mine, theirs))))
    ranked = estimate(attempts, {c.key: c.theme for c in categories}).weakest_first()
    return len(weak & set(ranked[:12])) / len(weak)


def plant(rng, natural):
    """A tenth of the categories weak: half of those from two themes, the others anywhere."""
    themes = rng.sample(sorted({c.theme for c in CATEGORIES}), 2)
    by_theme = [c.key for c in CATEGORIES if c.theme in themes]
    weak = set(rng.sample(by_theme, min(len(by_theme), 23)))
    weak |= set(rng.sample([c.key for c in CATEGORIES if c.key not in weak], 46 - len(weak)))
    slowness = {c.key: exp(rng.gauss(0, natural)) * WEAK ** (c.key in weak) for c in CATEGORIES}
    return weak, slowness


def ordinary_week(seed, natural=0.0, daily_gain=0.0, all_alike=False):
    """How many of the 10 named weakest are weak, and whether `stats` claims an improvement."""
    weak, slowness = plant(Random(seed), natural)
    person = Person(seed, slowness={} if all_alike else slowness)
    for _ in range(7):
        session = person.session()
        person.play(session.game())
        person.play(session.drill(DrillRequest(length=30)), most_races=30)
        person.sleep()
        person.median *= 1 - daily_gain
    player = person.player
    change = improvement(player.attempts, player.estimates)
    named = player.estimates.weakest_first()[:10]
    return len(weak & set(named)), bool(change and change.is_clear)


class Learner(Person):
    """Each prompt closes a quarter of a weak category's gap, or a tenth if it came up earlier that
    day. Each night a twentieth of what was gained is forgotten. Both drills teach alike."""

    def __init__(self, seed, weak):
        super().__init__(seed, slowness=dict.fromkeys(weak, WEAK))
        self.today = set()

    def learn(self, race, attempt):
        key = race.category.key
        if key in self.slowness:
            self.slowness[key] **= 0.9 if key in self.today else 0.75
            self.today.add(key)

    def sleep(self):
        super().sleep()
        self.today.clear()
        self.slowness = {key: now**0.95 * WEAK**0.05 for key, now in self.slowness.items()}


def prompts_to_halve(seed, coached):
    """Daily 30-prompt drills on 120 categories, until the 12 weak ones' gap is halved."""
    categories = Random(seed).sample(CATEGORIES, 120)
    person = Learner(seed, [category.key for category in categories[:12]])
    for day in range(1, 61):
        session = person.session(categories=categories)
        drill = session.drill(DrillRequest("weak" if coached else "theme", length=30))
        person.play(drill, most_races=30)
        if fmean(map(log, person.slowness.values())) <= log(WEAK) / 2:
            return day * 30
        person.sleep()
    return 60 * 30


def newcomer(seed, seconds):
    """Their categories differ as much as people's do."""
    rng = Random(seed)
    return Person(seed, seconds, {c.key: exp(rng.gauss(0, 0.25)) for c in CATEGORIES})


def adaptive_games(seed, seconds):
    """Face-offs won and played in each of a new player's first three games."""
    person, games = newcomer(seed, seconds), []
    for _ in range(3):
        outcomes = [attempt.outcome for attempt in person.play(person.session().game())]
        games.append((outcomes.count("won"), len(outcomes) - outcomes.count("tied")))
    return games


def rating_at(seed, difficulty):
    person = newcomer(seed, 5.5)
    for _ in range(3):
        person.play(person.session(difficulty).game())
    return person.player.skill.rating


def main(players):
    seeds = range(players // 3)
    for natural in (0.0, 0.25):
        print(f"other categories vary by {natural} in log time:")
        found = fmean(planted_found(seed, natural) for seed in range(players))
        print(f"  planted weak among the weakest 12: {found:.1%} (at least 80%)")
        named, claims = zip(*(ordinary_week(seed, natural) for seed in seeds), strict=True)
        enough = fmean(count >= 7 for count in named)
        print(f"  after a week, {fmean(named):.1f} of the 10 named are weak (at least 7)")
        print(f"  weeks with 7 or more: {enough:.0%}; progress claimed: {fmean(claims):.0%}")
    claims = fmean(ordinary_week(seed, all_alike=True)[1] for seed in seeds)
    print(f"false claims of progress for a player with no weak spot: {claims:.0%}")
    claims = fmean(ordinary_week(seed, 0.25, daily_gain=0.07)[1] for seed in seeds)
    print(f"progress claimed for a player who gains 7% a day: {claims:.0%}")
    coached, random = (median(prompts_to_halve(s, flag) for s in seeds) for flag in (True, False))
    print(f"median prompts to halve the gap: {coached:.0f} with --weak, {random:.0f} at random")
    for seconds in (2.5, 5, 10):
        totals = defaultdict(lambda: [0, 0])
        for seed in range(players):
            for game, (won, played) in enumerate(adaptive_games(seed, seconds), 1):
                totals[game][0] += won
                totals[game][1] += played
        shares = ", ".join(f"game {n} {won / played:.1%}" for n, (won, played) in totals.items())
        print(f"adaptive, a {seconds} s player wins: {shares} (first 40%+, third 45 to 55%)")
    for difficulty in ("easy", "medium", "hard", "expert", "adaptive"):
        rating = fmean(rating_at(seed, difficulty) for seed in seeds)
        print(f"rating of a 5.5 s player after three games on {difficulty}: {rating:.0f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 300)
