"""How far a typed word may be from the one that was meant."""

import re
from collections.abc import Iterable
from math import dist

from rapidfuzz import process
from rapidfuzz.distance import OSA

from trainer.decks import spelling
from trainer.judge import lexicon

# English spellings of one sound, applied in order.
_SOUNDS = [
    (re.compile(pattern, re.MULTILINE), sound)
    for pattern, sound in (
        (r"^[pkg]n", "n"),
        (r"^p(?=[st])|(?<=[wrg])h|^w(?=r)|(?<=m)[bn]$", ""),
        (r"ph", "f"),
        (r"t?[cs]h|sch|[st]i(?=on)", "S"),
        (r"s?c(?=[eiy])|z", "s"),
        (r"qu", "kw"),
        (r"c?k|c|q", "k"),
        (r"x", "ks"),
        (r"d?g(?=[eiy])", "j"),
        (r"hu(?=a)", "w"),
        (r"eu|ew|oo|ou|ue", "u"),
        (r"ee|ea|ie|ei|ey$|y", "i"),
        (r"(?<=[^aeioul\n])le$", "el"),
        (r"(?<=...[^aeiou\n])e$", ""),
        (r"(.)\1+", r"\1"),
    )
]
_NO_VOWELS = str.maketrans("eiou", "aaaa")
_SHORTEST = 5  # a shorter answer gets one slip at most, and none by ear
_SHORTEST_START = 9  # letters of a long answer that Enter cut short: "arnold schwarzen"
_MOST_BY_EAR = 6000  # keys; working out their sounds is the slow part of a very broad book
_KEYBOARD = {
    letter: (row, column + row / 2)
    for row, letters in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm"))
    for column, letter in enumerate(letters)
}


def sound(text: str) -> str:
    """A spelling by ear, so that "chiwawa" meets "chihuahua". Lines are kept apart."""
    for pattern, replacement in _SOUNDS:
        text = pattern.sub(replacement, text)
    return text


def _slack(length: int) -> int:
    return 0 if length < _SHORTEST else 1 if length < 9 else 2 if length < 15 else 3


class Speller:
    """Finds which of some keys a misspelling stands for. Earlier keys win a draw."""

    def __init__(self, listed: Iterable[str], derived: Iterable[str] = ()) -> None:
        listed, derived = list(listed), list(derived)
        first = listed[:_MOST_BY_EAR] + derived[: _MOST_BY_EAR // 4]
        first += [form for key in first if key[-1] == "s" for form in spelling.singulars(key)]
        self._short = [key for key in first if 2 < len(key) < _SHORTEST and key.isalpha()]
        self._keys = [key for key in first if len(key) >= _SHORTEST]
        self._sounds = sound("\n".join(self._keys)).split("\n") if self._keys else []
        rest = listed[_MOST_BY_EAR:] + derived[_MOST_BY_EAR // 4 :]
        self._keys += [key for key in rest if len(key) >= _SHORTEST]

    def meant(self, words: list[str]) -> list[str]:
        """The keys that may have been meant, likeliest first."""
        typed = "".join(words)
        real = all(map(lexicon.is_common, words))
        if len(typed) < (7 if real else 3):
            return []
        found = self._long_keys(typed, real, len(words) == 1) if len(typed) > 3 else []
        if len(words) == 1 and len(typed) <= _SHORTEST:
            found += [key for key, _, _ in _within(1, typed, self._short) if _is_slip(typed, key)]
        if not found and len(typed) >= _SHORTEST_START and not lexicon.look_up(words[-1]):
            found = [k for k in self._keys if k.startswith(typed) and len(typed) >= 0.75 * len(k)]
        # A digit is never a slip: Apollo 12 is not Apollo 13.
        digits = re.sub(r"\D", "", typed)
        return [key for key in found if re.sub(r"\D", "", key) == digits]

    def _long_keys(self, typed: str, real: bool, is_one_word: bool) -> list[str]:
        heard = sound(typed)
        if real and is_one_word:  # no slip, but a long word may have two spellings
            alike = len(typed) >= 9 and heard in self._sounds
            return [self._keys[self._sounds.index(heard)]] if alike else []
        found: list[tuple[float, int]] = []
        entry = lexicon.look_up(typed)
        # A rare word may be a misspelling, but only by ear: a farrier is no harrier.
        by_ear_only = entry is not None and "N" not in entry.kinds and is_one_word
        for key, edits, place in _within(3, typed, self._keys):
            if by_ear_only and not _same_but_vowels(heard, sound(key)):
                continue
            # Real words that are one key from a listed phrase ("brad pit") get no more than that.
            allowed = min(1, len(key) // 8) if real else _slack(max(len(key), len(typed) - 1))
            if edits <= allowed and (key[0] == typed[0] or len(key) > 5 * edits):
                found.append((edits, place))
        for other, edits, place in _within(2, heard, self._sounds):
            if edits == 0:
                found.append((0.5, place))
            elif not real and other[0] == heard[0] and _close_by_ear(heard, other, edits):
                found.append((edits + 0.5, place))
        return [self._keys[place] for _, place in sorted(found)]


def _is_slip(typed: str, key: str) -> bool:
    """Whether one edit of a short key is a likely one: so many short names are one edit apart."""
    if sorted(typed) == sorted(key):  # "forg"
        return True
    if len(typed) < 4:
        return False
    if re.sub(r"(.)\1", r"\1", typed) == re.sub(r"(.)\1", r"\1", key):  # "dogg"
        return True
    if len(typed) != len(key):
        return False
    hit, meant = next(pair for pair in zip(typed, key, strict=True) if pair[0] != pair[1])
    are_neighbors = dist(_KEYBOARD.get(hit, (9, 9)), _KEYBOARD.get(meant, (-9, -9))) < 1.2
    return are_neighbors or (sound(typed) == sound(key) and not lexicon.look_up(typed))


def _close_by_ear(heard: str, other: str, edits: int) -> bool:
    if edits == 1:
        return len(other) >= 7 or (len(other) >= 6 and _same_but_vowels(heard, other))
    return len(other) >= 11 or (len(other) >= 8 and _same_but_vowels(heard, other))


def _same_but_vowels(one: str, other: str) -> bool:
    return one.translate(_NO_VOWELS) == other.translate(_NO_VOWELS)


def _within(edits: int, typed: str, keys: list[str]) -> list[tuple[str, int, int]]:
    return process.extract(typed, keys, scorer=OSA.distance, score_cutoff=edits, limit=20)
