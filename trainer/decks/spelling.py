"""When two spellings are the same answer: case, accents, punctuation and so on do not count."""

import re
import unicodedata

ARTICLES = frozenset({"a", "an", "the"})
_JOINERS = frozenset({"and", "n"})
_SHORT_FORMS = {"st": "saint", "mt": "mount", "dr": "doctor", "mr": "mister", "bros": "brothers"}
_LETTERS = str.maketrans(
    {"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
    | dict.fromkeys("‘’ʼʻ´")
)
# + and # end a word only after one letter, or doubled: C, C++ and C# differ, "apple#" does not.
_WORD = re.compile(r"\b[a-z][+#]+|[^\W_]+(?:\+\+)?")
_INITIAL = re.compile(r"\s*a\s*&|\s*a\s+(and|n)\s")  # the A of A&W is no article


def words(text: str) -> list[str]:
    """The words of `text` that matter, in lower case and without accents."""
    text = text.casefold()
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text.translate(_LETTERS)).casefold()
        text = "".join(c for c in text if not unicodedata.combining(c))
    found = _WORD.findall(text.replace("'", "").replace("`", ""))
    if len(found) > 1:
        if found[0] in ARTICLES and not _INITIAL.match(text):
            del found[0]
        found[1:-1] = [word for word in found[1:-1] if word not in _JOINERS]
        found = [_SHORT_FORMS.get(word, word) for word in found]
    return found


def key(text: str) -> str:
    """What is left of `text` once spacing goes too. Equal keys are one answer."""
    return "".join(words(text))


def singulars(word: str) -> list[str]:
    """What `word` could be the plural of, likeliest first."""
    if len(word) < 3 or word[-1] != "s" or word[-2] == "s":
        return []
    found = [word[:-1]]
    if word.endswith("ies"):
        found.append(word[:-3] + "y")
    elif word.endswith("ves"):
        found += [word[:-3] + "f", word[:-3] + "fe"]
    elif word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
        found.append(word[:-2])
    return found


def forms(text: str) -> list[str]:
    """The key of `text`, then the keys that it could be the plural of."""
    whole = key(text)
    return [whole, *singulars(whole)] if whole else []


def slug(name: str) -> str:
    """A name as a stable key that is also safe as a file name."""
    return "-".join(words(name))
