"""All that can be said of a typed answer before knowing the category."""

from typing import NamedTuple

from trainer.decks import spelling
from trainer.judge import lexicon
from trainer.judge.model import wordnet
from trainer.judge.model.listings import Listings
from trainer.judge.subject import head_of

UNKNOWN = 90  # the rarity of a word that no dictionary has


def plain(text: str) -> str:
    """The form in which a text is encoded."""
    return " ".join(spelling.words(text))


def stem(word: str) -> str:
    """One form for a word and its plural, though not always a word itself."""
    return word.removesuffix("s").removesuffix("e").replace("y", "i") if len(word) > 3 else word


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


def parse(answer: str, listings: Listings, token_count: int) -> ParsedAnswer:
    words = spaced(answer) or [answer or "?"]
    key, head = "".join(words), head_of(words)
    meanings, in_wordnet = meanings_of(words)
    entries = [lexicon.look_up(word) for word in words]
    rarities = [entry.rarity if entry else UNKNOWN for entry in entries]
    kinds = [entry.kinds if entry else "" for entry in entries]
    each = [listings.listings(word) if len(words) > 1 else () for word in words]
    real = in_wordnet or UNKNOWN not in rarities
    traits = (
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
        *(kind in kinds[at] for kind in "Nva" for at in (0, head)),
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
