"""Measure the whole judge on answers that it was not trained on.

    python -m tests.benchmarks.judge [FOLDER] [--show N]

FOLDER holds sets of other people's answers, which docs/judge.md describes. Without it, the sets are
those in answers/, which are model-written. Exits 1 if a target is missed.
"""

import argparse
import csv
import string
import sys
import zoneinfo
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch

from trainer.decks import builtin, linking, spelling
from trainer.decks.category import Answer, Book, Category
from trainer.decks.own_categories import new_category
from trainer.folders import bundled
from trainer.judge import lexicon
from trainer.judge.instant import judge_instantly
from trainer.judge.model import download, wordnet
from trainer.judge.model.model_judge import ModelJudge
from trainer.judge.verdict import Verdict

ANSWERS = Path(__file__).parent / "answers"
# No answer to one of these is an answer to another.
APART = (
    *("Bird", "Body Part", "Chemical Element", "Clothing", "Country", "Disease", "Dog Breed"),
    *("Emotion", "Furniture", "Job", "Musical Instrument", "Sport", "Vegetable", "Vehicle"),
)
IN_WORDNET = (
    *("Bird", "Cheese", "City", "Clothing", "Composer", "Crime", "Dessert", "Disease", "Fabric"),
    *("Fish", "Flower", "Furniture", "Hat", "Insect", "Island", "Muscle", "Musical Instrument"),
    *("Painter", "Philosopher", "Poet", "River", "Rodent", "Sauce", "Snake", "Soup", "Sport"),
    *("Tool", "Tree", "Vegetable", "Weapon"),
)

# The title, the file, the value of its `kind` column if only one counts, and the target.
RIGHT_SETS = (
    ("written by people", "written", None, 0.98),
    ("typed by people", "typed", None, 0.985),
    ("said by people", "said", None, 0.98),
    ("lists of well-known things", "lists", "known", 0.97),
    ("exhaustive lists", "lists", "exhaustive", 0.82),
    ("right, but oddly put", "slips", "right", 0.95),
    ("typed-in cards, right", "own-categories", "right", 0.93),
)
WRONG_SETS = (
    ("typed-in cards, wrong", "own-categories", "wrong", 0.25),
    ("wrong, but close in spelling", "slips", "wrong", 0.30),
    ("near misses", "near-misses", None, 0.02),
    ("parts, actions and qualities", "not-members", None, 0.07),
    ("cheats", "cheats", None, 0.10),
)

Case = tuple[Category, str]


class Trial(NamedTuple):
    title: str
    cases: list[Case]
    right: bool
    target: float
    counts: list[int] | None = None  # how many people gave each answer


def rows(name: str, folder: Path = ANSWERS) -> list[dict[str, str]]:
    with (folder / f"{name}.tsv").open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@cache
def typed_in(name: str) -> Category:
    """The category that a player gets by typing this name into a deck."""
    return linking.linked(name) or new_category(name)


def folder_trials(folder: Path) -> Iterator[Trial]:
    for right, sets in ((True, RIGHT_SETS), (False, WRONG_SETS)):
        for title, name, kind, target in sets:
            if (folder / f"{name}.tsv").exists():
                found = [row for row in rows(name, folder) if kind in (None, row.get("kind"))]
                cases = [(typed_in(row["category"]), row["answer"]) for row in found]
                if cases:
                    yield Trial(
                        title, cases, right, target, [int(r.get("count", 1)) for r in found]
                    )


def odd_one_out_trials() -> Iterator[Trial]:
    """Cards as a player would type them in, each with four members and an odd one out."""
    cards = [(typed_in(row["category"]), row) for row in rows("odd-one-out")]
    members = [(card, answer) for card, row in cards for answer in row["members"].split(", ")]
    yield Trial("typed-in cards, members", members, True, 0.95)
    yield Trial(
        "typed-in cards, odd ones", [(card, row["odd"]) for card, row in cards], False, 0.25
    )


def mash(rng: Random) -> str:
    keys = rng.choice([string.ascii_lowercase, "asdfghjkl", "qwertyuiop", "zxcvbnm"])
    return "".join(rng.choices(keys, k=rng.randint(4, 10)))


def wordnet_lists(rng: Random) -> Iterator[tuple[str, str]]:
    """For each category, 40 dictionary words whose first meaning is of its kind."""
    nouns = (bundled("data") / "lexicon" / "nouns.tsv").read_text(encoding="utf-8").splitlines()
    words = [word for line in nouns if lexicon.look_up(word := line.partition("\t")[0])]
    kinds = {word: wordnet.kinds(wordnet.meanings(word)[0]) for word in words}
    for name in IN_WORDNET:
        kind = max(wordnet.meanings(spelling.key(name)), key=wordnet.breadth)
        members = [word for word in words if kind in kinds[word]]
        yield from ((name, word) for word in rng.sample(members, min(40, len(members))))


def zone_cities() -> list[str]:
    zones = sorted(zone.split("/") for zone in zoneinfo.available_timezones())
    on_land = ("Africa", "America", "Asia", "Europe")
    return [zone[-1].replace("_", " ") for zone in zones if zone[0] in on_land]


def built_in_trials(rng: Random) -> Iterator[Trial]:
    named = {category.name: category for category in builtin.categories().values()}
    first, lazy, obscure, rare, near, rare_near = (
        [(named[row["category"]], row["answer"]) for row in rows(name)]
        for name in ("first", "lazy", "obscure", "rare", "near", "rare-near")
    )
    yield Trial("first answers", first, True, 0.99)
    yield Trial("lazy names", lazy, True, 0.97)
    yield Trial("obscure answers", obscure, True, 0.85)
    yield Trial("rarer answers", rare, True, 0.85)
    yield Trial("WordNet's lists", [(named[n], a) for n, a in wordnet_lists(rng)], True, 0.85)
    yield Trial("time zones' cities", [(named["City"], a) for a in zone_cities()], True, 0.85)
    yield Trial("near misses", near + rare_near, False, 0.05)
    unrelated = [
        (named[other], answer)
        for category, answer in first + obscure + rare
        if category.name in APART
        for other in rng.sample([name for name in APART if name != category.name], 3)
    ]
    yield Trial("unrelated answers", unrelated, False, 0.01)
    cards = dict.fromkeys(category for category, _ in first + near)
    yield Trial("gibberish", [(card, mash(rng)) for card in cards for _ in range(8)], False, 0.01)


def own_trials(rng: Random) -> Iterator[Trial]:
    given: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for row in rows("new-categories"):
        given[row["category"]][row["kind"]].append(row["answer"])
    # Each gets answers to the other new cards, which seldom happen to fit it.
    strays = {
        name: rng.sample([a for other in given if other != name for a in given[other]["right"]], 10)
        for name in given
    }
    for title, examples, least, most in (
        ("five examples", 5, 0.85, 0.35),
        ("name alone", 0, 0.80, 0.45),
    ):
        right, near, unrelated = [], [], []
        for name, answers in given.items():
            book = Book(tuple(map(Answer, answers["example"][:examples])))
            card = Category(f"own-{name}", name, read_book=lambda book=book: book)
            right += [(card, answer) for answer in answers["right"]]
            near += [(card, answer) for answer in answers["related"] + answers["sibling"]]
            unrelated += [(card, answer) for answer in strays[name]]
        yield Trial(f"{title}, right answers", right, True, least)
        yield Trial(f"{title}, near misses", near, False, most)
        yield Trial(f"{title}, unrelated answers", unrelated, False, 0.10)


def split(labels: list[str], verdicts: list[Verdict]) -> str:
    """How many were accepted, of how many, under each label."""
    taken = Counter(label for label, v in zip(labels, verdicts, strict=True) if v.accepted)
    return ", ".join(f"{label} {taken[label]}/{n}" for label, n in sorted(Counter(labels).items()))


def run(trial: Trial, model_judge: ModelJudge, show: int) -> bool:
    """Print one trial's figures, and say whether it met its target."""
    cases, counts = trial.cases, trial.counts or [1] * len(trial.cases)
    in_order = sorted(set(cases), key=lambda case: (case[0].key, case[1]))  # a book at a time
    judged = {case: judge_instantly(*case) or model_judge.judge(*case) for case in in_order}
    verdicts = [judged[case] for case in cases]
    share = sum(n for n, v in zip(counts, verdicts, strict=True) if v.accepted) / sum(counts)
    met = share >= trial.target if trial.right else share <= trial.target
    target = f"{'at least' if trial.right else 'at most'} {trial.target:.1%}"
    print(f"{trial.title}: {share:.1%} of {len(cases)} ({target}){'' if met else '  MISSED'}")
    print(f"    by layer: {split([verdict.by for verdict in verdicts], verdicts)}")
    decks = {card: deck.name for deck in builtin.decks() for card in deck.categories}
    print(f"    by deck: {split([decks.get(card, 'own') for card, _ in cases], verdicts)}")
    mistakes = [(*c, v) for c, v in zip(cases, verdicts, strict=True) if v.accepted != trial.right]
    for card, answer, verdict in Random(0).sample(mistakes, min(show, len(mistakes))):
        print(f"    {card.name}: {answer} (by {verdict.by})")
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--show", type=int, default=0, metavar="N", help="mistakes for each set")
    parser.add_argument("folder", nargs="?", type=Path, help="sets of other people's answers")
    options = parser.parse_args()
    torch.set_num_threads(1)
    if options.folder is None:
        trials = [*built_in_trials(Random(0)), *own_trials(Random(0)), *odd_one_out_trials()]
    elif not (trials := list(folder_trials(options.folder))):
        parser.error(f"{options.folder} has none of the sets that docs/judge.md lists")
    model_judge = ModelJudge(download.encoder_folder() or download.download(), None)
    missed = [trial for trial in trials if not run(trial, model_judge, options.show)]
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
