"""Rebuild data/lexicon/words.tsv: python -m trainer.judge.build_lexicon SCOWL_DIR WORDNET_DIR"""

import re
import sys
from collections.abc import Iterable, Set
from pathlib import Path

from trainer.decks import spelling
from trainer.folders import bundled

_LISTS = re.compile(
    r"(english|american|british|canadian|australian|variant_[12])-(words|upper|proper-names)\.(\d+)"
)
_RAREST = 70
# An ending, and what stands in its place in the plain form.
_PLURAL = "s: ies:y ses:s xes:x zes:z ches:ch shes:sh oes:o men:man"
_PAST = "ed: ed:e ied:y"
_VERB = f"s: ies:y es: ing: ing:e {_PAST}"
_COMPARED = "er: er:e est: est:e ier:y iest:y"
_DESCRIBING = ("ive", "ous", "ful", "less", "able", "ible", "ish", "ical", "like", "esque")


def _first_words(path: Path) -> set[str]:
    """WordNet joins a phrase with underscores. Those are left out, and hyphenated words kept."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return {word for line in lines if re.fullmatch("[a-z'-]+", word := line.split(" ")[0])}


def _inflected(words: Iterable[str], plain: Set[str], endings: str) -> set[str]:
    pairs = [ending.split(":") for ending in endings.split()]
    return {
        word
        for word in words
        if any(word.endswith(old) and word[: -len(old)] + new in plain for old, new in pairs)
    }


def _parts_of_speech(wordnet: Path, words: set[str], owners: set[str]) -> dict[str, set[str]]:
    """`owners` are the words that SCOWL has with 's, as it has every noun."""
    (nouns, plurals), (verbs, verb_forms), (adjectives, compared), (adverbs, _) = (
        [set(map(spelling.key, _first_words(wordnet / name))) for name in names]
        for names in ((f"index.{part}", f"{part}.exc") for part in ("noun", "verb", "adj", "adv"))
    )
    # WordNet ends in 2006, so newer words are known by their forms: blog's, blogged, blogging.
    nouns |= owners
    listed = nouns | verbs | adjectives | adverbs
    verbs |= {
        word
        for word in words
        for stem in (word.removesuffix("e"), word + word[-1])
        if len(word) > 3 and {f"{stem}ed", f"{stem}ing", f"{word}s"} <= words
    }
    plurals |= {word for word in _inflected(words, nouns, _PLURAL) if not word.endswith("ss")}
    plurals -= {"is", "as", "us", "was", "has", "his", "does"}
    doubled = {verb + verb[-1] + ending for verb in verbs for ending in ("ed", "ing")}
    verb_forms |= doubled & words
    irregular_past = {word for word in verb_forms if not word.endswith(("ing", "s"))}
    adjectives |= {word for word in words - listed if word.endswith(_DESCRIBING)}
    return {
        "v": verbs | verb_forms | _inflected(words, verbs, _VERB),
        "a": adjectives | compared | _inflected(words, adjectives, _COMPARED),
        "n": nouns | plurals,
        "r": adverbs | _inflected(words - listed, words, "ly: ily:y bly:ble ically:ic"),
        "p": plurals,
        "d": (irregular_past - {"am", "are"}) | _inflected(words - verbs, verbs, _PAST),
    }


def build(scowl: Path, wordnet: Path) -> str:
    rarity: dict[str, int] = {}
    lower_case: set[str] = set()
    owners: set[str] = set()
    for path in scowl.iterdir():
        if (match := _LISTS.fullmatch(path.name)) and int(match[3]) <= _RAREST:
            for line in path.read_text(encoding="utf-8").splitlines():
                if line.endswith("'s"):
                    if match[2] == "words":
                        owners.add(spelling.key(line[:-2]))
                elif word := spelling.key(line):
                    rarity[word] = min(int(match[3]), rarity.get(word, _RAREST))
                    if match[2] == "words":
                        lower_case.add(word)
    names = rarity.keys() - lower_case
    for part in ("noun", "verb", "adj", "adv"):  # SCOWL has no hyphenated words
        for word in _first_words(wordnet / f"index.{part}"):
            if "-" in word:
                rarity.setdefault(spelling.key(word), _RAREST)
    kinds = {"N": names} | _parts_of_speech(wordnet, set(rarity), owners)
    for kind in "vrd":
        kinds[kind] -= names
    return "".join(
        f"{word}\t{rarity[word]}{''.join(kind for kind in kinds if word in kinds[kind])}\n"
        for word in sorted(rarity, key=str.encode)
    )


if __name__ == "__main__":
    words = build(*map(Path, sys.argv[1:]))
    (bundled("data") / "lexicon" / "words.tsv").write_bytes(words.encode())
