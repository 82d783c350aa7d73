"""Which built-in category, or which wordplay rule, a player's name for a category means."""

import re
from functools import cache

from trainer.decks import builtin, spelling
from trainer.decks.category import Answer, Book, Category

_LEAD_INS = re.compile(
    r"^((name|type|kind|sort|example)s? of (an? |the )?|name an? |any |famous |an? )+"
)
_SAME_WORDS = {
    "film": "movie",
    "television": "tv",
    "jewellery": "jewelry",
    "programme": "show",
    "aeroplane": "airplane",
    "usa": "us",
    "american": "us",
    "thing": "something",
    "start": "begin",
    "starting": "begin",
    "beginning": "begin",
    "ending": "end",
}
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_SPELLING = re.compile(
    r"(?P<what>.*?) ?(that |which )?\b(?P<how>(begin|start|end|contain)\w*)"
    r"( with| in)?( the letters?| an?(?= \w))? (?P<letters>[a-z]{1,5})"
)


def _word(word: str) -> str:
    word = _SAME_WORDS.get(word) or _SAME_WORDS.get(word.removesuffix("s"), word)
    # Endings are worn down until a plural and its singular meet.
    stem = re.sub(r"(?<=..)(ies|ie|y)$", "i", word)
    stem = re.sub(r"(?<=..)(?<!s)s$", "", stem).removesuffix("e")
    return re.sub(r"(?<=...)our", "or", stem)


def _signature(name: str) -> str:
    """Equal for "Breed of dog" and "Dog Breeds", or "Herb/Spice" and "Spice or Herb"."""
    words = spelling.words(re.sub(r"/|&|\band\b", " or ", name, flags=re.IGNORECASE))
    text = _LEAD_INS.sub("", " ".join(words)).replace("united states", "us")
    head, of, whole = text.partition(" of ")
    choices = (f"{whole} {head}" if of else text).split(" or ")
    return "|".join(sorted("".join(map(_word, _content(choice))) for choice in choices))


def _content(text: str) -> list[str]:
    return [word for word in text.split() if word not in (*spelling.ARTICLES, "that", "which")]


@cache
def _built_in() -> dict[str, Category]:
    categories = builtin.categories().values()
    signatures = {_signature(also): category for category in categories for also in category.also}
    return signatures | {_signature(category.name): category for category in categories}


def linked(name: str) -> Category | None:
    """The built-in category that `name` is another spelling of."""
    if category := builtin.categories().get(spelling.slug(name)) or _built_in().get(
        _signature(name)
    ):
        return category
    rule, within = _wordplay(name)
    same = (c for c in builtin.categories().values() if rule and not within and c.rule == rule)
    return next((category for category in same if not rule.startswith("spelled")), None)


def key_for(name: str) -> str:
    """The key under which the history keeps the category called `name`."""
    category = linked(name)
    return category.key if category else spelling.slug(name) or name.casefold()


def _wordplay(name: str) -> tuple[str, Category | None]:
    """The rule that `name` spells out, and the built-in category that it narrows."""
    text = " ".join(re.findall(r"[a-z0-9]+", name.casefold())).removeprefix("a ")
    if match := re.fullmatch(r"(words? (with|of) )?(\w+) letters?( words?)?", text):
        length = _NUMBERS.index(match[3]) if match[3] in _NUMBERS else match[3]
        if re.fullmatch(r"[1-9][0-9]?", str(length)):
            return f"word ^.{{{length}}}$", None
    if match := re.fullmatch(r"(words? (with|containing) )?(a )?double (letters?|[a-z])", text):
        return f"word {match[4] * 2}" if len(match[4]) == 1 else r"word (.)\1", None
    if match := re.fullmatch(r"multiples? of ([1-9][0-9]{0,5})", text):
        return f"number multiple of {match[1]}", None
    if re.fullmatch(r"odd numbers?", text):
        return "number odd", None
    match = _SPELLING.fullmatch(text)
    if not match:
        return "", None
    shape = {"b": "^{}", "s": "^{}", "e": "{}$", "c": "{}"}[match["how"][0]]
    pattern = shape.format(match["letters"])
    if re.fullmatch(r"(any ?)?(words?|things?|something)?", match["what"]):
        return f"word {pattern}", None
    if len(match["letters"]) > 1:
        return "", None  # "Drink That Contains Milk" is no spelling rule
    return f"spelled {pattern}", _built_in().get(_signature(match["what"]))


def new_category(name: str) -> Category:
    """A category of the player's own, with its rule and some answers if its name is wordplay."""
    rule, within = _wordplay(name)
    key = key_for(name)
    if not rule:
        return Category(key, name)
    includes = (within.name,) if within else ()
    complete = within is not None and within.book.complete
    return Category(
        key,
        name,
        "Wordplay",
        rule=rule,
        includes=includes,
        read_book=lambda: Book(_examples(rule, within), complete=complete),
    )


def _examples(rule: str, within: Category | None) -> tuple[Answer, ...]:
    """For bots and hints. They come from the built-in books, which are known to be family-safe."""
    kind, _, detail = rule.partition(" ")
    if kind == "number":
        step = 0 if detail == "odd" else int(detail.split()[-1])
        return tuple(Answer(str(step * n or 2 * n - 1)) for n in range(2, 30))
    if kind == "word":
        books = [c.book for c in builtin.categories().values() if c.rule.startswith("word")]
    else:
        books = [within.book] if within else []
    ranked = sorted(
        (rank, answer.name)
        for book in books
        for rank, answer in enumerate(book.answers)
        if re.search(detail, spelling.key(answer.name))
    )
    return tuple(map(Answer, dict.fromkeys(name for _, name in ranked)))
