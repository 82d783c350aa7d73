"""Which built-in category a player's name for a category, or a key that they stored, means."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TypeVar

from trainer.decks import builtin, spelling
from trainer.decks.category import Category
from trainer.decks.category_names import phrase, signatures
from trainer.decks.name_index import by_signature
from trainer.decks.named_rules import NamedRule, named_rule
from trainer.storage import Pages

T = TypeVar("T")
_LONGEST_NAME = 200
_IDLE = re.compile(
    r"^(name (an?|the|one|some)|name(?= something)|any|some|random|(examples?|names?|list) of"
    r"|different|major|popular|(your |my )?favou?rite|common(?= .*s$)) "
    r"| or any$| (of|in|(from )?around) the world$"
)
_THINGS = re.compile(r" (things?|items?|objects?|stuff)$")
_THINGS_AS = ("something {}", "something in {}", "something on {}", "{} item")
_LEAD = re.compile(r".*\b(of|in|on|at|with|for|that|is|are|you) ")
_A_KIND = re.compile(
    r"^(types?|kinds?|sorts?|forms?|styles?|variety|varieties|species|pieces?|items?|articles?) of "
    r"| (types?|variety|varieties|species)$"
)
_A_NAME = re.compile(r"^(famous|well known|pro|professional) | (name|title)s?$")
_A_BRAND = re.compile(r"^(brands?|makes?) of | brands?( names?)?$")
_SOLD = ("Brands", "Food", "Transport")
_THEMES_OF_NAMES = ("Brands", "Games", "Music", "People", "Places", "Screen", "Sports", "Stories")
_KINDS_WITH_NAMES = ("language", "soda")


@lru_cache(maxsize=20_000)
def linked(name: str) -> Category | None:
    """The built-in category that `name` is another spelling of."""
    if len(name) > _LONGEST_NAME:
        return None
    # Stored data knows only the key, so a name must lead wherever its key does.
    return _linked_by_name(name) or _linked_by_key(_own_key(name))


def _linked_by_key(key: str) -> Category | None:
    """A key has lost its name's "and" or slash, so that is tried between each two words."""
    name = key.replace("-", " ")
    words = phrase(name).split()
    joined = (" ".join([*words[:at], "or", *words[at:]]) for at in range(1, len(words)))
    found = (_meant(text) or _said_twice(text) for text in joined)
    return _linked_by_name(name) or next(filter(None, found), None)


def _linked_by_name(name: str) -> Category | None:
    text = phrase(name)
    if category := builtin.categories().get(text.replace(" ", "-")) or _meant(text):
        return category
    if named := named_rule(name):
        alike = (c for c in builtin.categories().values() if c.rule == named.rule)
        return next((category for category in alike if _has_subject(category, named)), None)
    return _first_has_the_rest(text) if " or " in text else None


@lru_cache(maxsize=16)  # a name and its key mostly ask the same questions
def _called(text: str) -> Category | None:
    return next(filter(None, map(by_signature().get, signatures(text))), None)


@lru_cache(maxsize=16)
def _meant(text: str) -> Category | None:
    """The category called `text`, once any words that add nothing to it are gone."""
    if category := _called(text):
        return category
    # "Type of Movie" is not Movie, nor "Famous Bird" Bird, nor "Name of a Dog" Dog Breed.
    if (rest := _without(_IDLE, text)) and (category := _meant(rest)):
        return None if re.match("names? of", text) and "Breed" in category.name else category
    if (rest := _without(_A_KIND, text)) and (category := _called(rest)):
        return category if _lists_kinds(category) else None
    if (rest := _without(_A_NAME, text)) and (category := _called(rest)):
        return category if _lists_names(category) and "Breed" not in category.name else None
    if (rest := _without(_A_BRAND, text)) and (category := _called(rest)):
        return category if _lists_names(category) and category.theme in _SOLD else None
    if rest := _without(_THINGS, text):
        return next(filter(None, (_called(form.format(rest)) for form in _THINGS_AS)), None)
    return None


def _without(words: re.Pattern[str], text: str) -> str:
    """The rest of `text`, or nothing if it has none of these words."""
    return phrase(words.sub("", text)) if words.search(text) else ""


def _lists_names(category: Category) -> bool:
    return sum(not answer.name.islower() for answer in category.book.answers[:10]) >= 8


def _lists_kinds(category: Category) -> bool:
    """A type of beer is a beer, but the books of restaurants and of nouns list no types."""
    if category in _first_release():  # its links hold, since players' data is stored by them
        of_names = category.theme in _THEMES_OF_NAMES and _lists_names(category)
        return not of_names or category.key in _KINDS_WITH_NAMES
    return category.theme == "Food" or not (category.theme == "Wordplay" or _lists_names(category))


@cache
def _first_release() -> frozenset[Category]:
    return frozenset(category for deck in builtin.decks()[:5] for category in deck.categories)


def _said_twice(text: str) -> Category | None:
    """The one category in "song or tune"."""
    first, _, second = text.partition(" or ")
    return category if (category := _called(first)) and category is _called(second) else None


def _first_has_the_rest(text: str) -> Category | None:
    """Actor for "actor or actress", as the first release had it.

    No key shows such a choice, so one with a later book is joined instead and keeps its own key.
    """
    first, *others = found = list(map(_called, text.split(" or ")))
    if first is None or not _first_release().issuperset(found):
        return None
    return first if set(others) <= {first, *builtin.included(first)} else None


def _has_subject(category: Category, named: NamedRule) -> bool:
    own = named_rule(category.name) if named.subject else None
    return own is None or _meant(phrase(own.subject)) is _meant(phrase(named.subject))


def misspelled(name: str) -> Category | None:
    """A built-in category that is one slip from `name`. Never linked: Meal is not Metal."""
    from rapidfuzz import distance, process

    typed = signatures(phrase(name))[0]
    near = process.extractOne(
        typed, by_signature().keys(), scorer=distance.OSA.distance, score_cutoff=1
    )
    return by_signature()[near[0]] if near and len(typed.removeprefix("something")) >= 6 else None


def key_for(name: str) -> str:
    """The key under which the history keeps the category called `name`."""
    return category.key if (category := linked(name)) else _own_key(name)


@lru_cache(maxsize=20_000)
def current_key(key: str) -> str:
    """A stored key as it is today: a player's own category may since have become a built-in one."""
    if key in builtin.categories() or len(key) > _LONGEST_NAME:
        return key
    return category.key if (category := _linked_by_key(key)) else key


def by_current_key(stored: Mapping[str, T]) -> list[tuple[str, T]]:
    """The items under today's keys. Those stored under today's come last, so that they win."""
    items = sorted(stored.items(), key=lambda item: current_key(item[0]) == item[0])
    return [(current_key(key), value) for key, value in items]


def pages_by_current_key(pages: Pages) -> Pages:
    """For a store with a page for each category. Pages that now share a key are joined."""
    joined: Pages = {}
    for key, page in by_current_key(pages):
        joined.setdefault(key, {}).update(page)
    return joined


def lines_by_current_key(pages: Pages) -> Pages:
    """For a store with a line for each category."""
    return {name: dict(by_current_key(page)) for name, page in pages.items()}


@lru_cache(maxsize=20_000)
def _own_key(name: str) -> str:
    return spelling.old_slug(re.sub(r"(?<=\d)\+", " plus", name)) or name.casefold()


def joined(name: str) -> list[Category]:
    """The built-in categories that a name such as "Reptiles/Amphibians" offers a choice of."""
    *others, last = choices = phrase(name[:_LONGEST_NAME]).split(" or ")
    # "Fish and Chips" is one thing, and "Shape (Round)" narrows its first half.
    is_choice = re.search(r"/|\bor\b", name, re.IGNORECASE) or re.search(r"s$|^food$", choices[0])
    if not others or not is_choice or "(" in name:
        return []
    if lead := _LEAD.match(choices[0]):  # "Things That Jump or Bounce"
        found = [_meant(each if _LEAD.match(each) else lead[0] + each) for each in choices]
    else:
        ending = last.partition(" ")[2]  # "European or Asian Country"
        found = [(ending and _meant(f"{each} {ending}")) or _meant(each) for each in others]
        found.append(_meant(last))
    return list(dict.fromkeys(filter(None, found))) if all(found) else []
