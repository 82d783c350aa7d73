"""Whole numbers, typed in digits or in words."""

import re

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_TEENS = "fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SMALL = (
    {word: value for value, word in enumerate(f"{_UNITS} {_TEENS}".split())}
    | {word: value * 10 for value, word in enumerate(_TENS.split(), 2)}
    | {"fourty": 40, "ninty": 90}
)
_SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9}
_PART = re.compile("|".join(sorted([*_SMALL, *_SCALES, "hundred"], key=len, reverse=True)))
_WITNESSES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)


def read_number(text: str) -> int | None:
    text = text.strip().casefold().rstrip(".!")
    if re.fullmatch(r"-?([0-9]+|[0-9]{1,3}(,[0-9]{3})+)", text):
        return int(text.replace(",", ""))
    letters = re.sub(r"\band\b|^a\b|(?<=\w)-|[\s,]", "", text)
    parts = _PART.findall(letters)
    if not parts or "".join(parts) != letters:
        return None
    total = group = 0
    for part in parts:
        if part in _SCALES:
            total, group = total + (group or 1) * _SCALES[part], 0
        elif part == "hundred":
            group = (group or 1) * 100
        elif group % 100 == 0 or (group % 100 >= 20 and group % 10 == 0 and _SMALL[part] < 10):
            group += _SMALL[part]
        else:
            return None  # "two three" is two numbers
    return total + group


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
