"""When two names for a category say the same thing in other words."""

import re
from functools import lru_cache

from trainer.decks import spelling

_SAME_WORDS = {
    other: word
    for word, *others in map(
        str.split,
        (
            *("movie film", "tv television", "show programme", "drink beverage", "store shop"),
            *("jewelry jewellery", "gray grey", "tire tyre", "theater theatre", "christmas xmas"),
            *("airplane aeroplane plane", "bicycle bike", "car automobile", "refrigerator fridge"),
            *("country nation", "capital capitol", "us usa america american", "europe european"),
            *("africa african", "asia asian", "australia australian", "canada canadian"),
            *("job occupation profession", "author writer", "historical historic"),
            *("math mathematical", "vegetable veggie", "something thing", "type kind sort"),
            *("term terminology lingo jargon vocabulary", "man men", "woman women"),
            "children child kid",
        ),
    )
    for other in others
}
_IDLE_WORDS = spelling.ARTICLES | {"that", "thats", "which", "who", "is", "are", "be", "your", "my"}
_EMPTY_WORDS = _IDLE_WORDS | {"or", "word", "famou", "name"}
_A_TYPE = re.compile(r"^(type|kind)s? of ")
# Compiled on first use, which most launches never reach.
_REWORDED = [
    (r"\bunited states( of america)?", "us"),
    (r" (commonly|typically|usually|always|often|very|really|naturally) ", " "),
    (r" (w|having(?! to)) ", " with "),
    (r"^(found |whats |what is )?(?=(in|on|at) (an?|the|your) )", "something "),
    (r"^((item|object|thing)s?|stuff|anything) (?!of |or )", "something "),
    (r"^what (?=you)", "something "),
    (r"^(someone|somebody|people) (?=(who|that|in|from|with) )", "person "),
    (r"^somewhere ", "place "),
    (r"^(something|places?|foods?|games?|reasons?|ways?) to (?!do with)", r"\1 you "),
    (
        r"\b((that|which|where|why) )?"
        r"(youd|youll|(you|people|we|one)( can| could| would| will| might| may)?)( expect to)? ",
        "you ",
    ),
    (r" inside( of)? ", " in "),
    (
        r" (that |which )?(is |are |can be )?(found|seen|kept|stored|located|belongs?"
        r"|you (find|see|spot|have|keep|store))(?= (in|on|at) )",
        "",
    ),
    (r" living (?=(in|on|at) )", " that live "),
    (r" native to ", " from "),
    (r"^(animals?|creatures?|birds?|fish) (that|which) lives?(?= (in|on|at) )", r"\1"),
    (r" (that|which) (has|have) ", " with "),
    (r" (that|which) can ", " that "),
    (r"(?<= that )((feel|look|sound)s?|(is|are) the colou?r) ", "is "),
    (r"( that (is|are) \w+) in (colou?r|shape)$", r"\1"),
    (r"^(?!something )(\w+) (that|which) (is|are) (\w+)$", r"\4 \1"),  # "foods that are spicy"
    (r"^words? (meaning|that means?) ", "word for "),
    (r" (that (reminds?|makes?) you( think)? of|you associate with) ", " about "),
    (r" made (out of|from) ", " made of "),
    (
        r"^(something|words?|terms?) (that (is |are )?|having )?"
        r"(associated with|related to|connected (to|with)|to do with|about) (.+)",
        r"\6 term",
    ),
    (r"\b(tv|television) (series|programs?)\b", "tv show"),
]
_ANY_REWORDED = "|".join(pattern for pattern, _ in _REWORDED)  # most have none
_PLUS = re.compile(r"(?<=\d)\+")
_TURNED = re.compile(r"(.+?) (?:of|in|on|at|from|by) (.+)")
_OR = re.compile(r"[/&,(]|(?<=\s)(and|['‘’]?n['’]?)(?=\s)", re.IGNORECASE)


def phrase(name: str) -> str:
    """The name in bare lower-case words, with "or" for whatever offers a choice."""
    return _reworded(" ".join(spelling.words(_OR.sub(" or ", _PLUS.sub(" plus", name)))))


@lru_cache(maxsize=16)  # a name is read several times over, and so is its key
def _reworded(text: str) -> str:
    for pattern, plainer in _REWORDED if re.search(_ANY_REWORDED, text) else ():
        text = re.sub(pattern, plainer, text)
    return text


def signatures(text: str) -> list[str]:
    """Two phrases that share one are the same: "breed of dog" and "dog breeds"."""
    if text.startswith("something "):  # what is on a fridge is not in it, nor is it a glass thing
        text = text.replace(" at ", " in ").replace(" from ", " in ")
    elif parts := _TURNED.fullmatch(text):
        text = f"{parts[2]} {parts[1]}"
    by_word, solid = [], []  # "horse breed" and "horsebreed"
    for choice in text.split(" or "):
        words = [word for word in choice.split() if word not in _IDLE_WORDS]
        by_word.append("".join(map(_stem, words)))
        solid.append(_stem("".join(words)))
    return ["|".join(sorted(by_word)), "|".join(sorted(solid))]


def stems(text: str) -> dict[str, float]:
    """The words that say what a phrase is about. The one that names the kind weighs most."""
    kind, *rest = re.split(r" (?:of|in|on|at|from|with|that|for|you) ", _A_TYPE.sub("", text))
    words = [_stem(word) for word in kind.split()]
    weights = {_stem(word): 1.0 for part in rest for word in part.split()}
    weights |= dict.fromkeys(words, 1.0) | dict.fromkeys(words[-1:], 2.0)
    return {word: weight for word, weight in weights.items() if word not in _EMPTY_WORDS}


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    """The word worn down until its plural, its singular and its British spelling meet."""
    if len(word) > 3 and word[-1] == "s" and word[-2] != "s":
        word = word[:-1]
    word = _SAME_WORDS.get(word, word)
    if word.endswith(("se", "xe", "che", "she", "oe")):
        word = word[:-1]
    elif len(word) > 3 and word.endswith("ie"):
        word = word[:-2] + "y"
    return word[:3] + word[3:].replace("our", "or").replace("isation", "ization")
