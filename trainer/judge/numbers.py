"""Numbers, typed in digits, in words or as Roman numerals."""

import re
from itertools import groupby
from math import isqrt

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_TEENS = "fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SMALL = (
    {word: value for value, word in enumerate(f"{_UNITS} {_TEENS}".split())}
    | {word: value * 10 for value, word in enumerate(_TENS.split(), 2)}
    | {"fourty": 40, "ninty": 90}
)
_SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_CARDINALS = frozenset({*_SMALL, *_SCALES, "hundred"})
_ORDINALS = (
    {re.sub("y$", "ie", word) + "th": word for word in _CARDINALS}
    | {"first": "one", "second": "two", "third": "three", "fifth": "five"}
    | {"eighth": "eight", "ninth": "nine", "twelfth": "twelve"}
)
_PART = re.compile("|".join(sorted([*_CARDINALS, "oh"], key=len, reverse=True)))
_ROMAN = re.compile("(?=.)m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
# Only these stand in names. Larger ones are too often words: mix, div, dc.
_SMALL_ROMAN = {"x" * (n // 10) + _ROMAN_UNITS[n % 10]: str(n) for n in range(1, 30)}
_NUMERALS = frozenset({*_CARDINALS, *_ORDINALS, *_SMALL_ROMAN})
_WITNESSES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)


def _numbers(parts: list[str]) -> list[int]:
    """The numbers that some number words make: "nineteen eighty four" makes 19 and 84."""
    found: list[int] = []
    total = group = 0
    for at, part in enumerate(parts):
        small = _SMALL.get(part, 0)
        has_room = group % 100 == 0 or (group % 100 >= 20 and group % 10 == 0 and small < 10)
        if part in _SCALES:
            total, group = total + (group or 1) * _SCALES[part], 0
        elif part == "hundred":
            group = (group or 1) * 100
        elif at == 0 or (has_room and small and total + group):
            group += small
        else:
            found.append(total + group)
            total, group = 0, small
    return [*found, total + group]


def read_number(text: str, in_parts: bool = False) -> int | None:
    """A whole number. `in_parts` also reads one that is said as a year is: "nineteen oh five"."""
    text = re.sub(r"^(minus|negative) ", "-", text.strip().casefold().rstrip(".!"))
    if re.fullmatch(r"-?([0-9]+|[0-9]{1,3}(,[0-9]{3})+)", text):
        return int(text.replace(",", ""))
    sign = -1 if text.startswith("-") else 1
    if scaled := re.fullmatch(rf"-?([0-9]+) ?({'|'.join(_SCALES)}|hundred)", text):
        return sign * int(scaled[1]) * _SCALES.get(scaled[2], 100)
    letters = re.sub(r"\band\b|^a\b|[\s,-]", "", text)
    parts = _PART.findall(letters)
    if not parts or "".join(parts) != letters or parts[0] == "oh":
        return None
    numbers = _numbers(parts)
    whole = int("".join(map(str, numbers)))
    return sign * whole if len(numbers) == 1 or (in_parts and whole >= 100) else None


def is_number(text: str) -> bool:
    """Whether `text` is a whole number, a decimal or a fraction."""
    sides = re.split(r"(?<=\d)[./](?=\d)|^\.(?=\d)| point | over ", text.casefold(), maxsplit=1)
    if len(sides) == 2:  # digits after the point are said one by one
        return all(
            read_number(word) is not None for side in sides for word in side.split() if word != "oh"
        )
    return read_number(text, in_parts=True) is not None


def is_roman(word: str) -> bool:
    return _ROMAN.fullmatch(word) is not None


def with_digits(words: list[str]) -> list[str]:
    """A name's words with each number in digits: Henry VI, the Sixth and 6th are all henry 6."""
    if not words or (_NUMERALS.isdisjoint(words) and "".join(words).isalpha()):
        return words
    if len(words) > 1:  # alone, "second" and "x" are no numbers
        words = [_ORDINALS.get(word) or _SMALL_ROMAN.get(word, word) for word in words]
    found: list[str] = []
    for is_spelled, run in groupby(words, _CARDINALS.__contains__):
        if is_spelled:
            found.append("".join(map(str, _numbers(list(run)))))
        else:
            found += (re.sub(r"(?<=[0-9])(st|nd|rd|th)$", "", word) for word in run)
    after = [*found[1:], ""]
    return [w for w, then in zip(found, after, strict=True) if w != "the" or not then.isdigit()]


def number_fits(test: str, number: int) -> bool:
    """Whether `number` passes the test of a `number` rule, such as "multiple of 7"."""
    match test.split():
        case ["multiple", "of", step]:
            return number % int(step) == 0
        case ["from", least, "to", most]:
            return int(least) <= number <= int(most)
        case ["even" | "odd"]:
            return number % 2 == (test == "odd")
        case ["square"]:
            return number >= 0 and isqrt(number) ** 2 == number
        case ["prime"]:
            return is_prime(number)
        case ["any"]:
            return True
    raise ValueError(f"unknown rule: number {test}")


def some_numbers(test: str) -> list[int]:
    """Up to 28 small numbers that pass a test."""
    match test.split():
        case ["multiple", "of", step]:
            return [int(step) * times for times in range(2, 30)]
        case ["from", least, "to", most]:
            return list(range(int(least), int(most) + 1)[:28])
    return [number for number in range(3, 59) if number_fits(test, number)][:28]


def is_prime(number: int) -> bool:
    """Miller-Rabin, exact up to 24 digits."""
    if number < 2 or any(number % witness == 0 for witness in _WITNESSES):
        return number in _WITNESSES
    twos = ((number - 1) & -(number - 1)).bit_length() - 1
    odd = (number - 1) >> twos
    return all(
        pow(witness, odd, number) == 1
        or any(pow(witness, odd << step, number) == number - 1 for step in range(twos))
        for witness in _WITNESSES
    )
