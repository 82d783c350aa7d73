"""Small charts in text."""

from collections.abc import Mapping
from datetime import date

_HEIGHT, _WIDTH = 5, 64
_MOST_DAYS = _WIDTH // 2


def bar(share: float, width: int) -> str:
    filled = round(width * max(0.0, min(1.0, share)))
    return "█" * filled + "░" * (width - filled)


def trend(by_day: Mapping[str, float], label: str, least_span: float) -> list[str]:
    """A dot for each day played, and last a caption that is read off the first and last dots.

    `label` formats a value. The scale is at least `least_span` high, so that noise looks small.
    """
    days = list(by_day)[-_MOST_DAYS:]
    values = [by_day[day] for day in days]
    span = max(max(values) - min(values), least_span)
    low = (min(values) + max(values) - span) / 2
    step = min(6, _WIDTH // len(days))
    levels = [round((value - low) / span * (_HEIGHT - 1)) for value in values]
    lines = []
    for level in reversed(range(_HEIGHT)):
        mark = label.format(low + span * level / (_HEIGHT - 1)) if level % 2 == 0 else ""
        dots = "".join(
            f"{'●' if each == level else '·' if each > level else '':^{step}}" for each in levels
        )
        lines.append(f"{mark:>7} ┤{dots}".rstrip())
    first, last = (
        f"{label.format(values[i])} on {f'{date.fromisoformat(days[i]):%d %b}'.lstrip('0')}"
        for i in (0, -1)
    )
    rise = levels[-1] - levels[0]
    change = "Up" if rise > 0 else "Down" if rise < 0 else "About level,"
    return [*lines, f"{'':8}└{'─' * step * len(days)}", f"{'':9}{change} from {first} to {last}."]
