"""Rebuild data/lexicon/words.tsv: python -m trainer.judge.build_lexicon SCOWL_DIR WORDNET_DIR"""

import re
import sys
from pathlib import Path

from trainer.decks import spelling
from trainer.folders import bundled

_LISTS = re.compile(
    r"(english|american|british|canadian|australian|variant_[12])-(words|upper|proper-names)\.(\d+)"
)
_RAREST = 70
_ENDINGS = {
    "verb": "s: ies:y es: ed: ed:e ied:y ing: ing:e",
    "adj": "er: er:e est: est:e ier:y iest:y",
}


def _part_of_speech(wordnet: Path, part: str, known: set[str]) -> set[str]:
    """The known words that WordNet has as this part of speech, in any inflection."""
    lemmas, irregular = (
        {line.split(" ")[0] for line in (wordnet / name).read_text(encoding="utf-8").splitlines()}
        for name in (f"index.{part}", f"{part}.exc")
    )
    endings = [ending.split(":") for ending in _ENDINGS[part].split()]
    return (lemmas | irregular) & known | {
        word
        for word in known
        if any(word.endswith(old) and word[: -len(old)] + new in lemmas for old, new in endings)
    }


def build(scowl: Path, wordnet: Path) -> str:
    rarity: dict[str, int] = {}
    lower_case: set[str] = set()
    for path in scowl.iterdir():
        if (match := _LISTS.fullmatch(path.name)) and int(match[3]) <= _RAREST:
            for line in path.read_text(encoding="utf-8").splitlines():
                if not line.endswith("'s") and (word := spelling.key(line)):
                    rarity[word] = min(int(match[3]), rarity.get(word, _RAREST))
                    if match[2] == "words":
                        lower_case.add(word)
    kinds = {
        "N": rarity.keys() - lower_case,
        "v": _part_of_speech(wordnet, "verb", lower_case),
        "a": _part_of_speech(wordnet, "adj", set(rarity)),
    }
    return "".join(
        f"{word}\t{rarity[word]}{''.join(kind for kind in kinds if word in kinds[kind])}\n"
        for word in sorted(rarity, key=str.encode)
    )


if __name__ == "__main__":
    words = build(*map(Path, sys.argv[1:]))
    (bundled("data") / "lexicon" / "words.tsv").write_bytes(words.encode())
