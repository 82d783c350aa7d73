"""Rebuild data/lexicon/pronunciations.tsv from the CMU Pronouncing Dictionary.

python -m trainer.judge.build_pronunciations cmudict.dict
"""

import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

from trainer.folders import bundled
from trainer.judge import lexicon


def _rhymes(phones: list[str]) -> set[str]:
    """The sounds from the main stress on, and from the last stress on: "acrobat" has both."""
    vowels = [at for at, phone in enumerate(phones) if phone[-1].isdigit()]
    stressed = [at for at in vowels if phones[at][-1] != "0"] or vowels
    starts = {*stressed[-1:], *[at for at in vowels if phones[at][-1] == "1"][-1:]}
    if phones[-1] in ("IY0", "OW0") and len(vowels) > 2 and vowels[-2] not in stressed:
        starts.add(vowels[-1])  # "memory" rhymes with "tree", though "happy" does not
    endings = (" ".join(phones[start:]) for start in starts)
    # Many speakers say "cot" as "caught", and nobody hears which weak vowel "rabbit" has.
    merged = (re.sub(r"AO(?=\d(?! R))", "AA", each).replace("IH0", "AH0") for each in endings)
    return {re.sub(r"\d", "", each).replace("IY R", "IH R") for each in merged}


def build(cmudict: Path) -> str:
    syllables: dict[str, set[int]] = defaultdict(set)
    rhymes: dict[str, set[str]] = defaultdict(set)
    for line in cmudict.read_text(encoding="utf-8").splitlines():
        spelled, *phones = line.partition("#")[0].split()
        word = re.sub(r"\(\d\)|-", "", spelled)
        if lexicon.look_up(word):
            syllables[word].add(sum(phone[-1].isdigit() for phone in phones))
            rhymes[word] |= _rhymes(phones)
    counts = Counter(rhyme for each in rhymes.values() for rhyme in each)
    number = {rhyme: at for at, rhyme in enumerate(sorted(counts, key=lambda r: (-counts[r], r)))}
    return "".join(
        f"{word}\t{' '.join(map(str, sorted(syllables[word])))}"
        f"\t{' '.join(map(str, sorted(number[r] for r in rhymes[word] if counts[r] > 1)))}\n"
        for word in sorted(rhymes, key=str.encode)
    )


if __name__ == "__main__":
    table = build(Path(sys.argv[1]))
    (bundled("data") / "lexicon" / "pronunciations.tsv").write_bytes(table.encode())
