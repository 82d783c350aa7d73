"""The estimates as plain data, for `stats --json`."""

from collections import Counter
from collections.abc import Sequence

from trainer.coach.estimates import Estimate, Estimates
from trainer.coach.rating import skill_of
from trainer.history.attempt import Attempt


def summary(
    attempts: Sequence[Attempt], estimates: Estimates, only: str | None
) -> dict[str, object]:
    """Every category tried, weakest first; or just the one whose key is `only`."""
    judged = [a for a in attempts if a.outcome != "unjudged" and only in (None, a.category_key)]
    tries = Counter(attempt.category_key for attempt in judged)
    names = {attempt.category_key: attempt.category for attempt in judged}
    form = skill_of(attempts, estimates)

    def times(estimate: Estimate) -> dict[str, float]:
        low, high = estimates.likely_range(estimate)
        seconds = estimates.seconds(estimate)
        return {"seconds": round(seconds, 2), "low": round(low, 2), "high": round(high, 2)}

    return {
        "attempts": len(judged),
        "usual_seconds": round(estimates.usual, 2) if estimates.categories else None,
        "rating": form.rating if form.face_offs else None,
        "categories": [
            {"category": names[key], **times(estimates.of(key)), "tries": tries[key]}
            for key in sorted(tries, key=lambda key: -estimates.of(key).effect)
        ],
        "themes": [{"theme": theme, **times(each)} for theme, each in estimates.slowest_themes()],
    }
