"""Which go-to answer to teach for a category."""

from trainer.coach.estimates import Estimates
from trainer.decks.category import Category
from trainer.judge.instant import judge_instantly


def go_to(category: Category, estimates: Estimates) -> str | None:
    """One answer to have ready: the player's own quickest if it is short, else a common one."""
    own = sorted(
        (timing.log_seconds, timing.attempt.answer)
        for timing in estimates.timings.get(category.key, ())
        if timing.exact and 0 < len(timing.attempt.answer) <= 7
    )
    listed = (
        verdict.understood_as for _, text in own if (verdict := judge_instantly(category, text))
    )
    short = (name for name in listed if name and len(name) <= 8)
    return next(short, None) or next(iter(category.hints(1)), None)
