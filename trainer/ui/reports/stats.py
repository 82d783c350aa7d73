"""The `stats` report: one screen on where the player stands and what to do next."""

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from trainer.coach import progress
from trainer.coach.advice import advice
from trainer.coach.breakdown import breakdown
from trainer.coach.check import check_result, check_sentence
from trainer.coach.estimates import WEAK
from trainer.coach.rating import skill_by_day
from trainer.history.attempt import INPUTS
from trainer.play.player import Player
from trainer.ui.reports import charts
from trainer.ui.reports.console import show
from trainer.ui.styled_text import INPUT_WORDS, WIDTH, counted, seconds

_LABEL = 17  # columns
_ROOM = WIDTH - _LABEL - 1


def show_stats(player: Player, program: str) -> None:
    """`program` is how this player starts the trainer, with their profile if they have one."""
    attempts, estimates = player.attempts, player.estimates
    if not estimates.categories:
        show("No timed answers yet. To get some, play a game or run a drill:")
        show((f"  {program} play\n  {program} drill --weak", "bold cyan"))
        return
    today = player.wall_clock().date()
    _rating(player)
    show()
    fixed = [
        f"{each.category} {each.before:.1f} to {seconds(each.now)}"
        for each in progress.fixed_this_week(estimates, today)
    ]
    _row("Fixed this week", _as_many_as_fit(fixed) or "Nothing yet.")
    weak = [
        f"{estimates.timings[key][-1].attempt.category} {seconds(estimates.seconds(estimate))}"
        for key in estimates.weakest_first()[:10]
        if (estimate := estimates.of(key)).effect > WEAK
    ]
    _row("Weakest", _as_many_as_fit(weak) or "None stands out yet.")
    _row("Does it work?", check_sentence(check_result(attempts)))
    _row("More", "`stats --detail` adds themes, win rates and where time goes.", "dim")
    show()
    time = breakdown(attempts, estimates)
    why, command = advice(attempts, estimates, time, len(player.due_today()), player.is_check_due)
    _row("Next", why)
    voice = " --voice" * (estimates.input == "voice")
    show((f"{'':{_LABEL}}{program} {command}{voice}", "bold cyan"))


def _rating(player: Player) -> None:
    """The input that was used last leads, if it has a rating."""
    attempts, estimates = player.attempts, player.estimates
    inputs = sorted(INPUTS, key=lambda input: input != estimates.input)
    rated = [days for input in inputs if (days := skill_by_day(attempts, estimates, input))]
    for place, days in enumerate(rated):
        skill = next(reversed(days.values()))
        words = f"Rating {skill.rating}, {INPUT_WORDS[skill.input]}"
        show((words, "" if place else "bold"), f": {skill.level}.")
    if not rated:
        show(("No rating yet", "bold"), ": it comes from the face-offs in a game.")
    judged = sum(attempt.outcome != "unjudged" for attempt in attempts)
    facts = [f"Usual {INPUT_WORDS[estimates.input]} time {seconds(estimates.usual)}"]
    facts += [counted(judged, "attempt")]
    facts += [counted(len(estimates.categories), "category", "categories")]
    if streak := progress.streak(attempts, player.wall_clock().date()):
        facts.append(f"daily streak {streak}")
    show((" · ".join(facts), "dim"))
    if rated and len(rated[0]) > 1:
        ratings = {day: skill.rating for day, skill in rated[0].items()}
        *graph, caption = charts.trend(ratings, "{:.0f}", least_span=160)
        for line in graph:
            show((line[:9], "dim"), (line[9:], "cyan"))
        show(caption)
    elif rated:
        show(("Play a game on another day to see its graph.", "dim"))


def _as_many_as_fit(items: list[str]) -> str:
    """On two lines, of which the first ends between two items."""
    lines = [""]
    for item in items:
        if lines[-1] and cell_len(f"{lines[-1]}, {item},") > _ROOM:
            lines.append("")
        lines[-1] += f", {item}" if lines[-1] else item
    return ",\n".join(lines[:2])


def _row(label: str, words: str, style: str = "") -> None:
    for place, line in enumerate(Text(words).wrap(Console(), _ROOM)):
        show((f"{'' if place else label:{_LABEL}}", style or "bold"), (line.plain.rstrip(), style))
