"""Small charts in text."""

from collections.abc import Mapping
from datetime import date

_HEIGHT, _WIDTH = 7, 64
MOST_DAYS = _WIDTH // 2


def bar(share: float, width: int) -> str:
    filled = round(width * max(0.0, min(1.0, share)))
    return "█" * filled + "░" * (width - filled)


def trend(seconds_by_day: Mapping[str, float]) -> list[str]:
    """A dot for each day played. The scale spans at least a third, so that noise looks small."""
    days = list(seconds_by_day)[-MOST_DAYS:]
    values = [seconds_by_day[day] for day in days]
    middle = (min(values) + max(values)) / 2
    low, high = min(*values, middle * 0.85), max(*values, middle * 1.15)
    step = min(6, _WIDTH // len(days))
    levels = [round((value - low) / (high - low) * (_HEIGHT - 1)) for value in values]
    lines = []
    for level in reversed(range(_HEIGHT)):
        label = f"{low + (high - low) * level / (_HEIGHT - 1):.1f} s" if level % 2 == 0 else ""
        dots = "".join(
            f"{'●' if each == level else '·' if each > level else '':^{step}}" for each in levels
        )
        lines.append(f"{label:>7} ┤{dots}")
    first, last = (f"{date.fromisoformat(day):%d %b}".lstrip("0") for day in (days[0], days[-1]))
    lines.append(f"{'':8}└{'─' * max(14, step * len(days))}")
    lines.append(f"{'':9}{first} {last:>{max(0, step * len(days) - len(first) - 1)}}")
    return lines
