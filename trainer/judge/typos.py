"""How far a typed word may be from the one that was meant."""

import re

from rapidfuzz import process
from rapidfuzz.distance import OSA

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
SHORTEST = 5  # shorter answers get no slack: too many other things are one key away


def sound(text: str) -> str:
    """A spelling by ear, so that "chiwawa" meets "chihuahua". Lines are kept apart."""
    for pattern, replacement in _SOUNDS:
        text = pattern.sub(replacement, text)
    return text


def _slack(length: int) -> int:
    return 0 if length < SHORTEST else 1 if length < 9 else 2 if length < 15 else 3


class Speller:
    """Finds which of some keys a misspelling stands for. Earlier keys win a draw."""

    def __init__(self, keys: list[str]) -> None:
        self._keys = [key for key in keys if len(key) >= SHORTEST]
        self._sounds = sound("\n".join(self._keys)).split("\n") if self._keys else []

    def meant(self, words: list[str]) -> str | None:
        typed = "".join(words)
        real = all(map(lexicon.is_common, words))
        if len(typed) < (7 if real else SHORTEST - 1):
            return None
        heard = sound(typed)
        if real and len(words) == 1:  # no slip, but a long word may have two spellings
            alike = len(typed) >= 9 and heard in self._sounds
            return self._keys[self._sounds.index(heard)] if alike else None
        found: list[tuple[float, int]] = []
        entry = lexicon.look_up(typed)
        # A rare word may be a misspelling, but only by ear: a farrier is no harrier.
        by_ear_only = entry is not None and "N" not in entry.kinds and len(words) == 1
        for key, edits, place in _within(3, typed, self._keys):
            if by_ear_only and not _same_but_vowels(heard, self._sounds[place]):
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
        # A digit is never a slip: Apollo 12 is not Apollo 13.
        digits = re.sub(r"\D", "", typed)
        for _, place in sorted(found):
            if re.sub(r"\D", "", self._keys[place]) == digits:
                return self._keys[place]
        return None


def _close_by_ear(heard: str, other: str, edits: int) -> bool:
    if edits == 1:
        return len(other) >= 7 or (len(other) >= 6 and _same_but_vowels(heard, other))
    return len(other) >= 11 or (len(other) >= 8 and _same_but_vowels(heard, other))


def _same_but_vowels(one: str, other: str) -> bool:
    return one.translate(_NO_VOWELS) == other.translate(_NO_VOWELS)


def _within(edits: int, typed: str, keys: list[str]) -> list[tuple[str, int, int]]:
    return process.extract(typed, keys, scorer=OSA.distance, score_cutoff=edits, limit=20)
