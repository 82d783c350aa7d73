"""When two spellings are the same answer: case, accents, punctuation and so on do not count."""

import re
import unicodedata

ARTICLES = frozenset({"a", "an", "the"})
_JOINERS = frozenset({"and", "n"})
_SHORT_FORMS = {"st": "saint", "mt": "mount", "dr": "doctor", "mr": "mister", "bros": "brothers"}
_SMALL_WORDS = frozenset({*ARTICLES, *_JOINERS, *_SHORT_FORMS})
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
    if text.isascii():
        found = text.split() if text.replace(" ", "").isalnum() else _found(text, _WORD)
    else:
        text = _decomposed(text)
        marks = "".join(filter(_is_letter_mark, set(text)))
        text = "".join(c for c in text if c in marks or not unicodedata.combining(c))
        # A regular expression's \w leaves marks out, though they are part of the word.
        found = _found(text, re.compile(rf"(?:{_WORD.pattern}|[{marks}])+") if marks else _WORD)
    return _without_small_words(found, text)


def _decomposed(text: str) -> str:
    return unicodedata.normalize("NFKD", text.translate(_LETTERS)).casefold()


def _is_letter_mark(sign: str) -> bool:
    """A vowel or tone sign of an Indic or South-East Asian script, or Japanese voicing."""
    in_script = "\u0900" <= sign < "\u1ab0" or sign in "\u3099\u309a"
    return in_script and unicodedata.category(sign).startswith("M")


def _found(text: str, word: re.Pattern[str]) -> list[str]:
    return word.findall(text.replace("'", "").replace("`", ""))


def _without_small_words(found: list[str], text: str) -> list[str]:
    if len(found) > 1 and not _SMALL_WORDS.isdisjoint(found):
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


def plurals(word: str) -> list[str]:
    """Whatever has `word` among its singulars."""
    found = [] if word.endswith("s") else [word + "s"]
    if word.endswith(("s", "x", "z", "ch", "sh", "o")):
        found.append(word + "es")
    elif word.endswith("y"):
        found.append(word[:-1] + "ies")
    elif word.endswith(("f", "fe")):
        found.append(word.removesuffix("e")[:-1] + "ves")
    return found


def signs(text: str) -> str:
    """What stands for a key in a text with no words, such as "?" or an emoji."""
    return re.sub(r"[\s\ufe0e\ufe0f]", "", text)


def answer_key(text: str) -> str:
    """The key of `text`, or else its signs, so that "?" and "$" are two answers."""
    return key(text) or signs(text)


def forms(text: str) -> list[str]:
    """The key of `text` and the keys that it could be the plural of, or else its signs."""
    whole = key(text)
    return [whole, *singulars(whole)] if whole else list(filter(None, [signs(text)]))


def slug(name: str) -> str:
    """A name as a stable key that is also safe as a file name."""
    return "-".join(words(name))


def old_slug(name: str) -> str:
    """The slug that the first release stored, which lost the marks of scripts such as Hindi's."""
    if name.isascii():
        return slug(name)
    text = "".join(c for c in _decomposed(name.casefold()) if not unicodedata.combining(c))
    return "-".join(_without_small_words(_found(text, _WORD), text))
