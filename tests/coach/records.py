"""Small made-up histories."""

from datetime import timedelta
from itertools import count

from tests.support.person import FIRST_DAY
from tests.support.tables import CATEGORIES, NAMED
from trainer.history.attempt import ANSWERED, Attempt

THEMES = {category.key: category.theme for category in CATEGORIES}
USUAL = ("Bird", "Tool", "Color", "Sport", "Tree", "Job", "Movie", "Country", "Toy", "Metal")
_ids = count()


def attempt(name, seconds, outcome="answered", day=0, **facts):
    mode = "drill" if outcome in ("answered", "blank") else "game"
    when = (FIRST_DAY + timedelta(day)).isoformat()
    facts = {"answer": "example" * (outcome in ANSWERED), "total_ms": round(seconds * 1000)} | facts
    return Attempt(str(next(_ids)), when, mode, name, NAMED[name].key, outcome, **facts)


def ordinary(seconds=4.0, day=0, outcome="answered", **facts):
    luck = (0.8, 1.0, 1.25, 1.0)
    return [attempt(name, seconds * by, outcome, day, **facts) for by in luck for name in USUAL]


def by_category(attempts):
    found = {}
    for each in attempts:
        found.setdefault(each.category_key, []).append(each)
    return found
