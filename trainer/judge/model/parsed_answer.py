"""All that can be said of a typed answer before knowing the category."""

from collections.abc import Collection
from typing import NamedTuple

from trainer.decks import spelling
from trainer.judge import lexicon
from trainer.judge.model import wordnet
from trainer.judge.model.listings import Listings
from trainer.judge.subject import head_of, nouns

UNKNOWN = 90  # the rarity of a word that no dictionary has


def plain(text: str) -> str:
    """The form in which a text is encoded."""
    return " ".join(spelling.words(text))


def meanings_of(words: list[str]) -> tuple[tuple[int, ...], bool]:
    """A phrase's meanings in WordNet, or else its head's; and whether they are its own."""
    if whole := wordnet.meanings("".join(words)):
        return whole, True
    end = head_of(words) + 1
    for start in range(max(0, end - 2), end):
        if found := wordnet.meanings("".join(words[start:end])):
            return found, False
    return (), False


def rarity(word: str) -> int:
    entry = lexicon.look_up(word)
    return entry.rarity if entry else UNKNOWN


def spaced(text: str) -> list[str]:
    """The words of `text`, with the space put back in the likes of "greengrapes"."""
    words = spelling.words(text)
    if len(words) != 1 or not 7 <= len(word := words[0]) <= 24 or lexicon.look_up(word):
        return words
    cuts = ([word[:at], word[at:]] for at in range(3, len(word) - 2))
    rarest, halves = min((max(map(rarity, cut)), cut) for cut in cuts)
    return halves if rarest <= lexicon.COMMON and not wordnet.meanings(word) else words


def is_known(words: list[str], listings: Listings, hidden: Collection[int]) -> bool:
    """Whether WordNet has this very phrase, or a book that is not hidden calls it right."""
    key = "".join(words)
    books = (each for each in listings.listings(key) if each >= 0 and each not in hidden)
    return bool(wordnet.meanings(key)) or next(books, None) is not None


def without_noun(
    answer: str, name: str, listings: Listings, hidden: Collection[int]
) -> tuple[str, bool]:
    """What there is to judge, and whether the category's noun was taken off it.

    To the encoder any "... tea" is a tea, so "tractor tea" is judged as "tractor".
    """
    words = spaced(answer)
    named = {form for word in spelling.words(name) for form in spelling.forms(word)}
    end = len(words)
    while end > 1 and not named.isdisjoint(spelling.forms(words[end - 1])):  # "... cat breed"
        end -= 1
    taken = {form for word in words[end:] for form in spelling.forms(word)}
    if not taken.isdisjoint(nouns(name)) and not is_known(words, listings, hidden):
        return " ".join(words[:end]), True
    return " ".join(words) or answer, False


class ParsedAnswer(NamedTuple):
    """An answer's words, with what the lexicon, WordNet and the books have on them."""

    words: list[str]
    head: int
    meanings: tuple[int, ...]
    in_wordnet: bool  # as a whole; if not, the meanings are those of its head
    listings: tuple[int, ...]
    slip_listings: tuple[int, ...]
    head_listings: tuple[int, ...]
    other_listings: tuple[int, ...]  # those of its other words
    traits: tuple[float, ...]

    @property
    def text(self) -> str:
        return " ".join(self.words)


def parse(answer: str, listings: Listings, token_count: int, had_noun: bool) -> ParsedAnswer:
    """`answer` and `had_noun` are as `without_noun` gives them."""
    words = answer.split() or ["?"]
    key, head = "".join(words), head_of(words)
    meanings, in_wordnet = meanings_of(words)
    entries = [lexicon.look_up(word) for word in words]
    rarities = [entry.rarity if entry else UNKNOWN for entry in entries]
    kinds = [entry.kinds if entry else "" for entry in entries]
    each = [listings.listings(word) if len(words) > 1 else () for word in words]
    real = in_wordnet or UNKNOWN not in rarities
    traits = (
        had_noun,
        min(len(words), 6),
        len(words) == 1,
        min(len(key), 30),
        min(token_count, 12),
        token_count / len(key),
        (token_count - 2) / len(words),
        *listings.surprise(key),
        rarity(key),
        min(rarities),
        max(rarities),
        rarities[0],
        rarities[head],
        UNKNOWN in rarities,
        *(kind in kinds[at] for kind in "Nvanrp" for at in (0, head)),
        head != len(words) - 1,
        any(map(str.isdigit, key)),
        key.endswith("s"),
        key.endswith("ing"),
        len(set(key)) / len(key),
    )
    return ParsedAnswer(
        words,
        head,
        meanings,
        in_wordnet,
        listings.listings(key),
        () if real else listings.listings_if_misspelled(key),
        each[head],
        tuple({listing for at, found in enumerate(each) if at != head for listing in found}),
        traits,
    )
