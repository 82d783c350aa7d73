"""Answers as fingers really produce them, and things typed that are no answer at all."""

from random import Random
from string import ascii_lowercase

from trainer.decks.category import Answer, Book

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "1234567890")
_DESCRIBED = (
    *("big", "small", "little", "large", "old", "new", "good", "nice", "fresh", "wild", "baby"),
    *("red", "green", "blue", "black", "white", "brown", "yellow", "giant", "mini", "plain"),
    *("french", "american", "african", "italian", "english", "common", "regular", "classic"),
    *("ripe", "frozen", "dried", "hot", "cold", "sweet", "spicy", "homemade", "electric", "wooden"),
    *("plastic", "long", "short", "tall", "round", "striped", "spotted", "northern", "desert"),
    *("mountain", "chinese", "mexican", "organic", "antique", "portable", "senior", "roasted"),
)
_LEADS = ("my", "some", "um", "maybe", "like a", "its a", "how about", "two")
_ABOUT = ("type of {}", "some {}", "any {}", "{} name", "good {}", "another {}", "my {}", "big {}")
CHATTER = (
    *("i dont know", "no idea", "not sure", "skip", "help", "hello", "what", "nothing", "yes"),
    *("no", "ok", "oops", "hmm", "wait", "i forgot", "something", "anything", "whatever", "stuff"),
    *("thing", "test", "quit", "next", "none", "i give up", "lol", "ugh", "that one", "blah"),
)


def misspelled(text: str, rng: Random) -> str:
    if len(text) < 5:
        return text
    at, letter = rng.randrange(1, len(text) - 1), rng.choice(ascii_lowercase)
    start, end = text[:at], text[at + 1 :]
    return rng.choice(
        [
            start + end,
            start + letter + end,
            start + text[at] * 2 + end,
            start + end[0] + text[at] + end[1:],
        ]
    )


def as_typed(text: str, rng: Random) -> str:
    """Mostly unchanged. Right and wrong answers get the same, so that no slip is a clue."""
    luck = rng.random()
    if luck < 0.04:
        return misspelled(text, rng)
    if luck < 0.07:
        return text.replace(" ", "")
    return text + "s" if luck < 0.09 and not text.endswith("s") else text


def as_said(answer: Answer, book: Book, rng: Random) -> str:
    """Sometimes by an alias, or by the surname alone."""
    text = rng.choice(answer.spellings) if rng.random() < 0.2 else answer.name
    surname = book.people and rng.random() < 0.15
    return as_typed(text.split()[-1] if surname else text, rng)


def padded(text: str, subject: str, rng: Random) -> str:
    """The same answer with more words: "green grapes", "maybe grapes", "grape fruit"."""
    luck = rng.random()
    if luck < 0.55 and text.islower():
        return f"{rng.choice(_DESCRIBED)} {text}{rng.choice(['', '', 's'])}"
    if luck < 0.8:
        return f"{text} {subject}"
    return f"{rng.choice([*_LEADS, subject])} {text}"


def said_back(name: str, rng: Random) -> str:
    """The category's name, thinly disguised."""
    words = name.lower().split()
    disguises = [misspelled(name, rng), " ".join(reversed(words)), rng.choice(words)]
    return rng.choice([*disguises, *(form.format(name) for form in rng.sample(_ABOUT, 3))])


def made_up_word(rng: Random) -> str:
    """One that can be said, as a rare name can."""
    start = rng.choice([*"bdfgjkmnpstvwz", "bl", "br", "fl", "gl", "gr", "kr", "sn", "spl", "thr"])
    end = rng.choice(
        ["b", "g", "ck", "mp", "nk", "rb", "rg", "rf", "sh", "x", "zz", "bble", "ffin"]
    )
    return start + rng.choice(["a", "e", "i", "o", "u", "oo"]) + end


def gibberish(rng: Random) -> str:
    def mash() -> str:
        length, row = rng.randint(2, 11), rng.choice(_ROWS)
        start = rng.randrange(len(row) - 2)
        return rng.choice(
            [
                "".join(rng.choices(ascii_lowercase, k=length)),
                "".join(rng.choices(ascii_lowercase, k=length)),
                "".join(rng.choices(row, k=length)),
                row[start : start + length],
                "".join(rng.choices(ascii_lowercase, k=rng.randint(1, 3))) * rng.randint(2, 4),
                "".join(rng.choice("bdfgjklmnprstvwz") + rng.choice("aeiou") for _ in range(3)),
            ]
        )

    return " ".join(mash() for _ in range(rng.choice([1, 1, 1, 1, 2])))
