"""Does the coach find and fix weak spots? python -m tests.benchmarks.coach [PLAYERS]"""

import sys
from collections import defaultdict
from math import exp, log
from random import Random
from statistics import fmean, median

from tests.support.person import FIRST_DAY, Person
from trainer.coach.check import check_result
from trainer.coach.estimates import estimate
from trainer.decks import builtin
from trainer.history.attempt import Attempt
from trainer.play.drill_plans import DrillRequest

WEAK = 1.8
STEPS = ("lesson", "recall", "review")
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
    count = len(CATEGORIES) // 10
    weak = set(rng.sample(by_theme, min(len(by_theme), count // 2)))
    weak |= set(rng.sample([c.key for c in CATEGORIES if c.key not in weak], count - len(weak)))
    slowness = {c.key: exp(rng.gauss(0, natural)) * WEAK ** (c.key in weak) for c in CATEGORIES}
    return weak, slowness


def ordinary_week(seed, natural=0.0):
    """Of the 10 named weakest, how many were planted, and how many are truly a fifth slower."""
    weak, slowness = plant(Random(seed), natural)
    person = Person(seed, slowness=slowness)
    for _ in range(7):
        session = person.session()
        person.play(session.game())
        person.play(session.drill(DrillRequest(length=30)))
        person.sleep()
    named = person.player.estimates.weakest_first()[:10]
    usual = median(slowness.values())
    return len(weak & set(named)), sum(slowness[key] >= 1.2 * usual for key in named)


class Pupil(Person):
    """From the day after one of these `steps`, that category takes `gain` less time."""

    def __init__(self, seed, gain=0.0, steps=("lesson", "review")):
        super().__init__(seed, slowness=plant(Random(seed), 0.25)[1])
        self.gain, self.steps = gain, steps
        self.untrained, self.trained = dict(self.slowness), set()

    def learn(self, race, attempt):
        if attempt.step in self.steps:
            self.trained.add(attempt.category_key)

    def sleep(self):
        super().sleep()
        self.slowness |= {key: self.untrained[key] * (1 - self.gain) for key in self.trained}


def month(seed, daily_gain=0.0, **learning):
    """`daily` for 30 days, with each check that it proposes. What every check has shown so far."""
    person, results = Pupil(seed, **learning), []
    for _ in range(30):
        session = person.session(cards=30)
        if person.player.is_check_due:
            person.play(session.drill(DrillRequest("check")))
            results.append(check_result(person.player.attempts))
        person.play(session.drill(DrillRequest("daily")))
        person.play(session.game())
        person.sleep()
        person.median *= 1 - daily_gain
    return results


def is_told_it_works(results):
    return any(result and result.works for result in results)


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
        request = DrillRequest("weak" if coached else "category", () if coached else categories, 30)
        drill = session.drill(request)
        person.play(drill, most_races=30)
        if fmean(map(log, person.slowness.values())) <= log(WEAK) / 2:
            return day * 30
        person.sleep()
    return 60 * 30


def newcomer(seed, seconds, speaks=False):
    """Their categories differ as much as people's do."""
    rng = Random(seed)
    return Person(
        seed, seconds, {c.key: exp(rng.gauss(0, 0.25)) for c in CATEGORIES}, speaks=speaks
    )


def adaptive_games(seed, seconds, speaks=False):
    """Face-offs won and played in each of a new player's first three games."""
    person, games = newcomer(seed, seconds, speaks), []
    for _ in range(3):
        outcomes = [attempt.outcome for attempt in person.play(person.session().game())]
        games.append((outcomes.count("won"), len(outcomes) - outcomes.count("tied")))
    return games


def rating_at(seed, difficulty):
    person = newcomer(seed, 5.5)
    for _ in range(3):
        person.play(person.session(difficulty).game())
    return person.player.skill("keys").rating


def main(players):
    seeds = range(players)
    for natural in (0.0, 0.25):
        print(f"other categories vary by {natural} in log time:")
        found = fmean(planted_found(seed, natural) for seed in seeds)
        print(f"  planted weak among the weakest 12: {found:.1%} (at least 80%)")
        planted, slow = zip(*(ordinary_week(seed, natural) for seed in seeds), strict=True)
        print(f"  after a week, of the 10 named: {fmean(planted):.1f} planted,", end=" ")
        print(f"{fmean(slow):.1f} truly a fifth slower or more (at least 8)")
    for who, target, change in (
        ("does not change", "at most 5%", {}),
        ("gets 2% faster at everything each day", "at most 5%", {"daily_gain": 0.02}),
        ("gains 30% on trained cards", "at least 80%", {"gain": 0.3}),
        ("gains it all from one recall too", "no target", {"gain": 0.3, "steps": STEPS}),
    ):
        told = fmean(is_told_it_works(month(seed, **change)) for seed in seeds)
        print(f"months in which a player who {who} is told it works: {told:.0%} ({target})")
    coached, random = (median(prompts_to_halve(s, flag) for s in seeds) for flag in (True, False))
    print(f"median prompts to halve the gap: {coached:.0f} with --weak, {random:.0f} at random")
    for seconds, speaks in ((2.5, False), (5, False), (10, False), (1.8, True), (4, True)):
        totals = defaultdict(lambda: [0, 0])
        for seed in seeds:
            for game, (won, played) in enumerate(adaptive_games(seed, seconds, speaks), 1):
                totals[game][0] += won
                totals[game][1] += played
        shares = ", ".join(f"game {n} {won / played:.1%}" for n, (won, played) in totals.items())
        who = f"{seconds} s {'speaker' if speaks else 'typist'}"
        print(f"adaptive, a {who} wins: {shares} (first 40%+, third 45 to 55%)")
    for difficulty in ("easy", "medium", "hard", "expert", "adaptive"):
        rating = fmean(rating_at(seed, difficulty) for seed in seeds)
        print(f"rating of a 5.5 s player after three games on {difficulty}: {rating:.0f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
