"""What a category's name asks for."""

import re

from trainer.decks import spelling

_LINKS = frozenset(
    {"of", "in", "on", "with", "for", "from", "at", "to", "that", "de", "au", "you", "about"}
)
_LEAD = re.compile(r"^((types?|kinds?|sorts?|variety|varieties|species|breeds?) of )?(famous )?")
_TAIL = re.compile(r" (types?|variety|varieties|species|breeds?)$")
_VAGUE = frozenset({"something", "thing", "word", "term", "name", "item", "part", "way"})


def head_of(words: list[str]) -> int:
    """Which word says what a phrase is: "bread" in "banana bread", "bag" in "bag of chips"."""
    return next((at for at, word in enumerate(words[1:-1]) if word in _LINKS), len(words) - 1)


def subjects(name: str) -> list[list[str]]:
    """The name's choices, as words: a herb, or a spice, for "Type of Herb or Spice"."""
    text = _LEAD.sub("", " ".join(spelling.words(name.replace("/", " or "))))
    text = _TAIL.sub("", text)  # a Penguin Species is a penguin
    return [part.split() for part in text.split(" or ", 3) if part] or [[name]]


def nouns(name: str) -> list[str]:
    """The nouns that a kind's name may end in: "snake" for Snake, as in "rattlesnake"."""
    heads = [words[head_of(words)] for words in subjects(name)]
    forms = [form for head in heads for form in (head, *spelling.singulars(head))]
    return forms if _VAGUE.isdisjoint(forms) else []
