"""What is worth knowing by heart before a game night."""

from collections import defaultdict
from collections.abc import Iterable

from trainer.decks.category import Category

_COMMON = 15  # answers at the head of a book; further down, a table might argue
_FEWEST_CARDS, _LONGEST_WORD = 3, 7


def words_for_many_cards(categories: Iterable[Category], count: int) -> dict[str, list[str]]:
    """Plain words, each with the names of the cards that it wins and no earlier word does."""
    wins: dict[str, set[str]] = defaultdict(set)
    for category in categories:
        if not category.rule:  # spelling is no meaning: it would pad a word's count
            for word, _ in category.book.answers[:_COMMON]:
                if word.isalpha() and word.islower() and len(word) <= _LONGEST_WORD:
                    wins[word].add(category.name)
    chosen: dict[str, list[str]] = {}
    covered: set[str] = set()
    while wins and len(chosen) < count:
        word = max(wins, key=lambda word: (len(wins[word] - covered), -len(word)))
        if len(cards := wins.pop(word) - covered) < _FEWEST_CARDS:
            break
        chosen[word] = sorted(cards, key=lambda name: (len(name), name))
        covered |= cards
    return chosen
