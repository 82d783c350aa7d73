"""How many card names get a book or a rule? python -m tests.benchmarks.card_names

The lists are model-written and only for measuring, so add no name or book because it is in them.
Their misses have been read, so a new blind figure needs new lists.
"""

from pathlib import Path

from trainer.decks.linking import linked
from trainer.decks.own_categories import new_category


def is_known(name):
    category = linked(name) or new_category(name)
    return category.built_in or category.is_decided_by_rule or bool(category.includes)


if __name__ == "__main__":
    for path in sorted(Path(__file__).with_name("card-names").glob("*.txt")):
        names = path.read_text(encoding="utf-8").splitlines()
        print(f"{path.stem}: {sum(map(is_known, names)) / len(names):.1%} of {len(names)}")
