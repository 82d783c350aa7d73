"""What is plainly no answer, whatever the model would make of it. A listed answer never is."""

import re

from trainer.judge.index import BookIndex
from trainer.judge.numbers import with_digits

_SHRUG = re.compile(
    r"(u+[mh]+|er+m?|hm+|oh|well|sorry)|((u+[mh]+|oh|sorry) )?"
    r"(an|the|idk|(i )?dunno|(i )?pass|skip|next|whatever|stuff|things?|something|anything"
    r"|(i have |ive got |i got )?no (idea|clue|answer)|(im |i am )?not sure|who knows|beats me"
    r"|(i )?(dont|do not|cant|cannot) (know|remember|think)( of)?( any| one| anything)?"
    r"|(i )?give up|(this|that|some|any) (one|thing)|none|all of them)"
)
_VAGUE = re.compile(
    r"((my|your|our|some|any|another|other|this|that|one|every|an?|the|favou?rite|best|good|nice"
    r"|random|famous|real|(type|kind|sort|name) of) )+"
)
_NOT = re.compile(r"((its|it is|definitely) )?(not|never|isnt|(anything|everything) (but|except)) ")


def is_shrug(words: list[str]) -> bool:
    return _SHRUG.fullmatch(" ".join(words)) is not None


def says_name_back(words: list[str], index: BookIndex) -> bool:
    """Whether it is the category with a vague word before it: "my favorite fruit"."""
    phrase = " ".join(words)
    lead = _VAGUE.match(phrase)
    return lead is not None and index.is_own_name(phrase[lead.end() :])


def is_evasive(words: list[str], index: BookIndex) -> bool:
    """Whether it denies an answer or offers a choice of two: "not frog", "frog or toad"."""
    phrase = " ".join(words)
    if denial := _NOT.match(phrase):
        rest = phrase[denial.end() :]
        return " " not in rest or index.look_up(rest) is not None
    choices = phrase.split(" or ")
    return len(choices) > 1 and any(map(index.look_up, choices))


def is_past_the_last(words: list[str], index: BookIndex) -> bool:
    """Whether it is numbered far beyond a listed series: "world war 7"."""
    *name, last = with_digits(words)
    if not (name and last.isdecimal() and len(last) < 3):
        return False
    listed = index.numbers_after("".join(name))
    return len(listed) > 1 and int(last) >= 2 * max(listed)
