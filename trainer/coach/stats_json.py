"""The estimates as plain data, for `stats --json`."""

from collections import Counter
from collections.abc import Container, Sequence

from trainer.coach.check import check_result, check_sentence
from trainer.coach.estimates import Estimate, Estimates
from trainer.coach.rating import skill_of
from trainer.history.attempt import INPUTS, Attempt, Input


def summary(
    attempts: Sequence[Attempt], estimates: Estimates, only: Container[str] | None
) -> dict[str, object]:
    """Every category tried, weakest first; or just those whose keys are in `only`.

    Seconds and rating are the typed ones, unless the player has only ever spoken.
    """
    estimates = estimates.for_input(next(iter(estimates.usuals), "keys"))
    judged = [
        a for a in attempts if a.outcome != "unjudged" and (only is None or a.category_key in only)
    ]
    tries = Counter(attempt.category_key for attempt in judged)
    names = {attempt.category_key: attempt.category for attempt in judged}
    speeds = {input: _speed(attempts, estimates, input) for input in INPUTS}

    def times(estimate: Estimate) -> dict[str, float]:
        low, high = estimates.likely_range(estimate)
        seconds = estimates.seconds(estimate)
        return {"seconds": round(seconds, 2), "low": round(low, 2), "high": round(high, 2)}

    return {
        "attempts": len(judged),
        **speeds[estimates.input],
        "input": estimates.input,
        "inputs": speeds,
        "check": _check(attempts),
        "categories": [
            {"category": names[key], **times(estimates.of(key)), "tries": tries[key]}
            for key in sorted(tries, key=lambda key: -estimates.of(key).effect)
        ],
        "themes": [{"theme": theme, **times(each)} for theme, each in estimates.slowest_themes()],
    }


def _speed(attempts: Sequence[Attempt], estimates: Estimates, input: Input) -> dict[str, object]:
    skill, usual = skill_of(attempts, estimates, input), estimates.usuals.get(input)
    return {
        "usual_seconds": usual and round(usual, 2),
        "rating": skill.rating if skill.face_offs else None,
        "level": skill.level if skill.face_offs else None,
    }


def _check(attempts: Sequence[Attempt]) -> dict[str, object] | None:
    if (result := check_result(attempts)) is None:
        return None
    figures = {name: round(value, 2) for name, value in result._asdict().items()}
    return {**figures, "works": result.works, "sentence": check_sentence(result)}
