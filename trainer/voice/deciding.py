"""Which words to judge: the ones that Whisper wrote, or an answer that sounds much the same."""

import math
import re
from typing import NamedTuple

from trainer.decks import spelling
from trainer.decks.category import Category
from trainer.judge.instant import index_of, judge_instantly

PASS = "pass"
# How far a listed answer's log probability may lie below the free text's.
_WITHIN = 7.5  # less the log of its rank in the book, since players say common answers most
_WITHIN_AT_MOST = 6.0
_WITHIN_FOR_STALLING = 3.0  # "snow" may be heard as "no", but a real "no" must not win
_WITHIN_FOR_PASS = 1.5  # a pass that was never said gives the card away
_AT_LEAST = -8.0
_NO_WORDS = -9.0  # free text below this is Whisper's guess at a noise
_FILLER = r"u+[hm]+|u+h+m+|e+r+m*|e+h+m*|a+h+m*|h+m+|m+h*m+|o+h+|o{2,}h*"
_NOISE = r"huh|e?ugh|a{2,}h*|a+rr+g?h*|argh|(?:h[ae]h?)+|ahem"
_FILLERS = re.compile(rf"(?<![\w'])(?:{_FILLER}|{_NOISE})(?![\w'])-?", re.IGNORECASE)
# Stalling, and what Whisper writes for a cough or a laugh.
_NO_ANSWERS = frozenset(
    map(
        spelling.key,
        ("wait", "okay", "ok", "well", "so", "like", "no", "yeah", "yes", "oops", "hang on",
         "hold on", "come on", "let me think", "i know", "what", "hey", "you", "thank you",
         "thanks for watching", "bye"),
    )
)  # fmt: skip


class Recognition(NamedTuple):
    """Two readings of one sound, with their log probabilities."""

    text: str
    score: float
    listed: str  # empty if nothing in the book comes near
    listed_score: float


class Words(NamedTuple):
    """What one sound is taken to say."""

    text: str  # to be judged; empty for no try
    transcript: str
    score: float
    is_known: bool  # the judge needs no model to accept it, or it is a pass
    phrases: list[str]  # as Whisper's punctuation parts them, without fillers
    has_filler: bool


def decide(recognition: Recognition, category: Category) -> Words:
    written, score, listed, listed_score = recognition
    written = written.strip(" .,!?-…")
    parts = [" ".join(_FILLERS.sub("", part).split()) for part in re.split(r"[,.!?…]+\s", written)]
    phrases = [part for part in parts if spelling.key(part) not in {"", *_NO_ANSWERS}]
    phrases = list({spelling.key(phrase): phrase for phrase in phrases}.values())
    transcript = ", ".join(phrases)
    has_filler = bool(_FILLERS.search(written)) or len(phrases) < len(parts)

    # As written first: "Dr. No" is a film, and "Winnie-the-Pooh" has no filler in it.
    if index_of(category).find(written):
        return Words(written, written, score, True, [written], False)
    if spelling.key(transcript) in (PASS, f"i{PASS}"):
        return Words(PASS, transcript, score, True, phrases, has_filler)
    if (verdict := judge_instantly(category, transcript)) and verdict.accepted:
        best = max(score, listed_score)
        return Words(transcript, transcript, best, True, phrases, has_filler)
    within = _WITHIN_FOR_PASS if listed == PASS else _WITHIN - math.log(_rank(category, listed))
    within = min(within, _WITHIN_AT_MOST if transcript else _WITHIN_FOR_STALLING)
    if any(map(spelling.key, parts)) and listed and listed_score >= max(score - within, _AT_LEAST):
        return Words(listed, transcript or written, listed_score, True, phrases, has_filler)
    text = transcript if score >= _NO_WORDS else ""
    return Words(text, transcript, score, False, phrases, has_filler)


def _rank(category: Category, text: str) -> int:
    """Its place in the book, from 1. What the book only includes or refuses comes last."""
    answers, answer = category.book.right, index_of(category).find(text) if text else None
    return 1 + (answers.index(answer) if answer in answers else len(answers))
