"""A listed answer put another way: as a sign, in another order, or with more or fewer words."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from trainer.decks import builtin, spelling
from trainer.decks.category import Answer
from trainer.judge import lexicon
from trainer.judge.entry import Entry
from trainer.judge.index import BookIndex
from trainer.judge.model import wordnet
from trainer.judge.numbers import with_digits

# Where Unicode's name for a sign is not the usual one.
_SIGN_NAMES = {
    **dict.fromkeys(["(", ")", "()"], "parenthesis"),
    **dict.fromkeys(["[", "]", "[]"], "bracket"),
    **dict.fromkeys(["{", "}", "{}"], "curly bracket"),
    **dict.fromkeys(["“", "”", "“”", '""'], "quotation mark"),
    **dict.fromkeys(["‘", "’"], "apostrophe"),
    **{"/": "slash", "\\": "backslash", "-": "hyphen", "--": "dash", "_": "underscore"},
    **{"...": "ellipsis", "#": "hash", "@": "at sign", "^": "caret", "`": "backtick", "|": "pipe"},
    **{"₹": "rupee"},
}
_TITLE = re.compile(
    r"(mister|mrs|ms|miss|sir|dame|lord|lady|doctor|prof|professor|president|pres|general|gen"
    r"|captain|capt|senator|governor|prime minister|first lady|king|queen|prince|princess"
    r"|emperor|pope|saint|chef|coach|(vice )?admiral|colonel|sergeant|judge) (?P<name>.+)"
)
_POLITY = re.compile(
    r"(\w+ ){0,3}(state|commonwealth|kingdom|republic|province|territory|city|principality"
    r"|sultanate|duchy|federation|island|isle|nation|country) of (the )?(?P<name>.+)"
)
_SOURCE = re.compile(r"(?P<name>.+?) ((by|from) .+|(1[89]|20)[0-9][0-9]|jr|junior|family)")
_NOTE = re.compile(r"(?P<name>.+?) ?\(.*\)")
_SHORT_FORMS = {
    **{
        "rep": "republic",
        "univ": "university",
        "ft": "fort",
        "mtn": "mountain",
        "natl": "national",
    },
    **{"n": "north", "s": "south", "e": "east", "w": "west"},
}
_FIRST_NAMES = [
    frozenset(group.split())
    for group in (
        *("william bill billy will", "robert bob bobby rob", "james jim jimmy", "joseph joe joey"),
        *("john johnny jack", "thomas tom tommy", "michael mike mick", "richard dick rick rich"),
        *("charles charlie chuck", "edward ed eddie ted", "anthony tony", "daniel dan danny"),
        *("david dave", "steven stephen steve", "christopher chris", "matthew matt", "andrew andy"),
        *("benjamin ben", "samuel sam", "nicholas nick", "alexander alex", "timothy tim"),
        *("jeffrey jeff", "gregory greg", "kenneth ken kenny", "ronald ron", "donald don"),
        *("lawrence larry", "peter pete", "frederick fred", "elizabeth liz", "jennifer jen jenny"),
        *("katherine catherine kate katie", "margaret maggie meg", "susan sue", "rebecca becky"),
    )
]
_REGIONS = ("us-state", "country", "canadian-province")
_MOST_WORDS = 8


@cache
def _regions() -> frozenset[str]:
    books = (builtin.categories()[key].read_book() for key in _REGIONS)
    return frozenset(
        spelling.key(text) for book in books for each in book.right for text in each.spellings
    )


def _is_region(text: str) -> bool:
    return spelling.key(text) in _regions()


def sign_names(text: str) -> list[str]:
    """What a sign is called: "?" is a question mark, and "$" a dollar sign or a dollar."""
    sign = spelling.signs(text)
    names = [_SIGN_NAMES.get(sign, "")]
    if len(sign) == 1 and not is_emoji(sign):
        name = unicodedata.name(sign, "").lower()
        names += [name, name.removesuffix(" sign"), name.removeprefix("horizontal ")]
    return list(filter(None, names))


def is_emoji(sign: str) -> bool:
    return sign >= "\u2600" and unicodedata.category(sign[0]) == "So"


def reworded(text: str, index: BookIndex, complete: bool) -> Entry | None:
    """The right answer that `text` is another way of putting, though it spells none."""
    words = spelling.words(text)
    if len(words) > _MOST_WORDS:
        return None
    found = [*_shorter(text, words, index), *_reordered(text, words, index)]
    found += _spelled_out(words, index)
    found += _other_first_name(words, index)
    found += _all_right(text, index)
    found += _with_noun(words, index)
    found += _two_parts(words, index, complete)
    return next((entry for entry in found if entry and entry.right), None)


def _shorter(text: str, words: list[str], index: BookIndex) -> Iterator[Entry | None]:
    """Without a title, a middle name, a year or a note."""
    phrase = " ".join(words)
    if match := _NOTE.fullmatch(text):
        yield index.look_up(match["name"])
    if (match := _TITLE.fullmatch(phrase)) and (entry := index.look_up(match["name"])):
        is_monarch = with_digits(words)[-1].isdigit()
        # "Queen Latifah" is not the first name Latifah, nor "Captain America" a country.
        yield entry if is_monarch or (entry.is_person and " " in entry.answer.name) else None
    if (match := _POLITY.fullmatch(phrase)) and (entry := index.look_up(match["name"])):
        yield entry if entry.is_place and entry.is_name else None
    if (match := _SOURCE.fullmatch(phrase)) and (entry := index.look_up(match["name"])):
        yield entry if entry.is_name else None
    if 2 < len(words) < 5 and (entry := index.look_up(f"{words[0]} {words[-1]}")):
        are_names = not any(len(word) > 1 and _is_everyday(word) for word in words[1:-1])
        yield entry if entry.is_person and entry.is_name and are_names else None


def _is_everyday(word: str) -> bool:
    entry = lexicon.look_up(word)
    return entry is not None and entry.rarity <= 20 and "N" not in entry.kinds


def _reordered(text: str, words: list[str], index: BookIndex) -> Iterator[Entry | None]:
    """A name or a pair can be turned round, but "chocolate milk" is not milk chocolate."""
    for cut in range(1, len(words)):
        if entry := index.spelled_exactly(" ".join(words[cut:] + words[:cut])):
            is_pair = re.search(r",|&| and ", text) is not None
            yield entry if entry.is_name or is_pair else None


def _spelled_out(words: list[str], index: BookIndex) -> Iterator[Entry | None]:
    """With short forms and initials: "czech rep", "s korea", "fd roosevelt"."""
    if len(words) < 2:
        return
    yield index.spelled_exactly(" ".join(_SHORT_FORMS.get(word, word) for word in words))
    initials = "".join(words[:-1])
    if len(initials) < 3 and (entry := index.look_up(words[-1])) and entry.is_person:
        are_letters = len(initials) == 1 or not lexicon.look_up(initials)
        yield entry if are_letters and spelling.key(entry.answer.name)[:1] == initials[0] else None


def _other_first_name(words: list[str], index: BookIndex) -> Iterator[Entry | None]:
    """A person by a formal or a familiar name, or after an initial: "thomas hanks"."""
    if len(words) < 2:
        return
    first, *rest = words
    others = sorted(name for names in _FIRST_NAMES if first in names for name in names)
    for name in [""] if len(first) == 1 and len(rest) > 1 else others:
        if (entry := index.spelled_exactly(" ".join([name, *rest]))) and entry.is_person:
            yield entry


def _all_right(text: str, index: BookIndex) -> Iterator[Entry | None]:
    """Two names with a slash, "sofa/couch". It is no guess if each of them is right."""
    entries = [index.look_up(part) for part in text.split("/")] if "/" in text else [None]
    yield entries[0] if all(entry and entry.right for entry in entries) else None


def _with_noun(words: list[str], index: BookIndex) -> Iterator[Entry | None]:
    """The kind without its noun: "rattle" for Snake."""
    key = "".join(words)
    for noun in index.nouns if len(key) > 2 else ():
        yield index.spelled_exactly(key + noun)


def _two_parts(words: list[str], index: BookIndex, complete: bool) -> Iterator[Entry | None]:
    """A listed answer, then where it is or what it is: "austin texas", "helium gas"."""
    for cut in range(1, len(words)):
        first, rest = " ".join(words[:cut]), " ".join(words[cut:])
        if (entry := index.look_up(first)) is None:
            continue
        other = index.look_up(rest)
        is_ruler = entry.is_person and words[cut] == "of" and _is_region(rest.removeprefix("of "))
        if is_ruler or (other and other.answer == entry.answer):
            yield entry
        elif entry.is_place and entry.is_name and _is_region(rest):
            are_two_answers = other and other.right and _is_region(first)
            yield None if are_two_answers else entry
        # Elsewhere the model decides, which knows that an apple tree is no fruit.
        elif complete and not (other and other.right) and _is_a(entry.answer, spelling.key(rest)):
            yield entry


def _is_a(answer: Answer, key: str) -> bool:
    meanings = wordnet.meanings(spelling.key(answer.name))
    kinds = frozenset().union(*map(wordnet.kinds, meanings))
    is_synonym = not set(meanings).isdisjoint(wordnet.meanings(key))
    return is_synonym or any(wordnet.name(kind).split()[-1] == key for kind in kinds)
