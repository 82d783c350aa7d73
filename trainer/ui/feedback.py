"""Verdicts in words. Each has its own mark and wording, never only a color."""

from rich.cells import cell_len

from trainer.decks import spelling
from trainer.play.answer_line import AnswerLine
from trainer.play.race import YOU
from trainer.play.round import Feedback
from trainer.play.submission import Submission
from trainer.ui.styled_text import (
    BAD,
    DIM,
    GOLD,
    GOOD,
    RAIL,
    RAIL_BOLD,
    RAIL_GOLD,
    WIDTH,
    Line,
    fit,
    quoted,
    styled,
)

_REFUSALS = {
    "own_card": "that's your own card",
    "unreadable": "refused: that isn't an answer",
    "category": "refused: that's the category itself",
    "not_a_word": "refused: not in the dictionary",
    "unknown": "refused as unknown: no model, so not counted",
}
_OTHER = {
    "no_match": "✗ No match: your card matches nobody's.",
    "match_open": "✗ No flip yet: there's a match on the table.",
    "nothing_to_overrule": "There is no verdict to overrule.",
}
_METER = 8  # cells


def verdict_words(submission: Submission, most: int = 22) -> str:
    verdict, text = submission.verdict, quoted(submission.text, most)
    if submission.source == "voice":
        text = f"heard {text}"
    if verdict is None:
        return f"… {text} is being judged"
    if submission.gives_up:
        return f"✗ {text}: you give it up"
    mark = f"{'✓' if verdict.accepted else '✗'} {text}"
    if submission.overruled or verdict.by == "ruling":
        is_once = submission.overruled and submission.source == "voice"  # no ruling is stored
        by = "by you, this once" if is_once else "by your ruling"
        return f"{mark} {'accepted' if verdict.accepted else 'refused'} {by}"
    if verdict.reason == "doubt":
        return f"{mark} gets the benefit of the doubt: no verdict in time, so not counted"
    if verdict.reason == "repeat":
        who = "you" if submission.used_by == YOU else submission.used_by
        return f"{mark} refused: {who} already used it"
    guess = " (the model is guessing)" if verdict.guess else ""
    if not verdict.accepted:
        return f"{mark} {_REFUSALS.get(verdict.reason, 'refused' + guess)}"
    if spelling.key(submission.understood_as) != spelling.key(submission.text):
        return f"{mark} accepted, understood as {submission.understood_as}"
    return f"{mark} accepted{guess or (' by the model' if verdict.by == 'model' else '')}"


def feedback_line(feedback: Feedback | None) -> Line:
    if feedback is None:
        return []
    submission, race = feedback.submission, feedback.race
    if submission is None or race is None:
        return styled(f" {_OTHER[feedback.kind]}", BAD)
    words = f" {verdict_words(submission)}"
    if submission.source == "paste" and submission.accepted:
        words += " (pasted, so not timed)"
    if race.is_closed or submission.verdict is None:
        return styled(words, DIM)
    if submission.accepted:
        return styled(words, GOOD)
    disputable = submission.reason not in ("own_card", "repeat") and len(words) < 64
    return styled(words, BAD) + styled("  ^O overrules" if disputable else "", GOLD)


def go_to_words(go_tos: list[str]) -> str:
    """What to say next time: one answer first, and any spares after it."""
    spares = f" (or {', '.join(go_tos[1:])})" if go_tos[1:] else ""
    return f"say {quoted(go_tos[0])}{spares}" if go_tos else ""


def level_meter(level: float) -> str:
    lit = round(_METER * level)
    return "█" * lit + "░" * (_METER - lit)


def answer_line(line: AnswerLine, placeholder: str, aside: str = "", width: int = WIDTH) -> Line:
    room = width - len(aside) - 1
    typed = "".join(c if c.isprintable() else "?" for c in line.text)
    while cell_len(typed) > room - 5:  # the end of a long line stays in view
        typed = typed[1:]
    cursor = styled("▏", RAIL_GOLD) + styled("" if typed else placeholder, RAIL)
    left = fit(styled(" › ", RAIL_GOLD) + styled(typed, RAIL_BOLD) + cursor, room, fill=RAIL)
    return left + styled(f"{aside} ", RAIL_GOLD)
