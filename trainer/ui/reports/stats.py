"""The `stats` report."""

from collections import Counter
from collections.abc import Sequence

from trainer.coach import progress
from trainer.coach.advice import advice, sureness
from trainer.coach.breakdown import Breakdown, breakdown, win_rates
from trainer.coach.estimates import Estimates
from trainer.coach.picks import evidence
from trainer.coach.reviews import due_on
from trainer.decks import spelling
from trainer.history.attempt import Attempt
from trainer.play.player import Player
from trainer.textfile import sanitize
from trainer.ui.reports import charts
from trainer.ui.reports.console import cell, heading, show
from trainer.ui.styled_text import counted, seconds

_WEAKEST, _STRONGEST, _LATEST = 10, 5, 30


def show_stats(player: Player, program: str) -> None:
    """`program` is how this player starts the trainer, with their profile if they have one."""
    attempts, estimates = player.attempts, player.estimates
    if not estimates.categories:
        show("No timed answers yet. To get some, play a game or run a drill:")
        show((f"  {program} play\n  {program} drill --weak", "bold cyan"))
        return
    today = player.wall_clock().date()
    judged = sum(attempt.outcome != "unjudged" for attempt in attempts)
    facts = [
        counted(judged, "attempt"),
        counted(len(estimates.categories), "category", "categories"),
    ]
    if (skill := player.skill).face_offs:
        facts.append(f"rating {skill.rating}")
    if streak := progress.streak(attempts, today):
        facts.append(f"daily streak {streak}")
    show((f"Your usual time: {seconds(estimates.usual)}", "bold"), "  ", " · ".join(facts))
    _trend(attempts, estimates)
    _themes(estimates)
    _categories(estimates)
    _win_rates(attempts)
    time = breakdown(attempts, estimates)
    _where_time_goes(time)
    due = sum(
        (day := due_on(key, estimates)) is not None and day <= today for key in estimates.categories
    )
    why, command = advice(attempts, estimates, time, due)
    heading("Practice next")
    show(f"  {why}")
    show((f"  {program} {command}", "bold cyan"))


def _trend(attempts: Sequence[Attempt], estimates: Estimates) -> None:
    heading("Trend", "each day's time on a usual category; lower is faster")
    days = progress.daily_seconds(attempts, estimates)
    if len(days) < 2:
        show("  Play on another day to see a trend.")
        return
    for line in charts.trend(days):
        show((line[:9], "dim"), (line[9:].rstrip(), "cyan"))
    change = progress.improvement(attempts, estimates)
    if change is None:
        show("  Too few categories have come up again to tell whether you are faster.")
    elif change.is_clear:
        words = f"{change.faster_by:.0%} faster since {change.since}"
        show((f"  {words}", "bold green"), f", on the same {change.categories} categories.")
    else:
        show(f"  No clear gain yet on the {change.categories} categories that you have met again.")


def _color(effect: float) -> str:
    return "red" if effect > 0.1 else "green" if effect < -0.1 else "yellow"


def _themes(estimates: Estimates) -> None:
    heading("Themes")
    themes = estimates.slowest_themes()
    longest = estimates.seconds(themes[0][1])
    for theme, estimate in themes[:25]:
        time = estimates.seconds(estimate)
        bar = (charts.bar(time / longest, 36), _color(estimate.effect))
        error = f" ± {estimates.likely_range(estimate)[1] - time:.1f}"
        show(f"  {cell(theme, 12)} ", bar, f" {seconds(time):>6}", (error, "dim"))


def _categories(estimates: Estimates) -> None:
    ranked = estimates.weakest_first()
    slow = [key for key in ranked if estimates.of(key).effect >= 0]
    fast = [key for key in reversed(ranked) if estimates.of(key).effect < 0]
    for title, keys in (("Weakest", slow[:_WEAKEST]), ("Strongest", fast[:_STRONGEST])):
        if keys:
            heading(title, "with the range that holds nine times in ten")
        for key in keys:
            estimate, timings = estimates.of(key), estimates.timings[key]
            low, high = estimates.likely_range(estimate)
            show(
                f"  {cell(timings[-1].attempt.category, 30)} ",
                (f"{seconds(estimates.seconds(estimate)):>6}", _color(estimate.effect)),
                (
                    f"  {f'{low:.1f} to {high:.1f}':13} {counted(len(timings), 'try', 'tries'):9} ",
                    "dim",
                ),
                sureness(estimate, len(timings)),
            )


def _win_rates(attempts: Sequence[Attempt]) -> None:
    if rates := win_rates(attempts):
        heading("Face-offs won")
    for difficulty, (won, played) in rates.items():
        bar = (charts.bar(won / played, 36), "cyan")
        show(
            f"  {cell(difficulty, 12)} ",
            bar,
            f" {won / played:6.0%}",
            (f" {won} of {played}", "dim"),
        )


def _where_time_goes(time: Breakdown) -> None:
    heading("Where the time goes")
    parts = {"spotting": time.spotting, "recall": time.recall, "typing": time.typing}
    total = sum(filter(None, parts.values()))
    for name, part in parts.items():
        if part is None:
            show(
                f"  {name:12} ", ("not told apart from recall yet; drill --spot measures it", "dim")
            )
        else:
            show(f"  {name:12} ", (charts.bar(part / total, 36), "cyan"), f" {seconds(part):>6}")
    for name, extra in (("wilds", time.wild), ("cascades", time.cascade)):
        words = "too few yet to tell" if extra is None else f"{extra:+.1f} s on a plain match"
        show(f"  {name:12} {words}")
    strays = f"{counted(time.stray_answers, 'answer')} with no match"
    show(f"  {'slips':12} {counted(time.own_card_slips, 'own-card slip')}, {strays}")


def show_category(player: Player, key: str, name: str, program: str) -> None:
    attempts = [attempt for attempt in player.attempts if attempt.category_key == key]
    timed = key in player.estimates.categories
    show(
        (name, "bold"), f": {evidence(key, player.estimates) if timed else 'no timed attempts yet'}"
    )
    if not attempts:
        show((f'  {program} drill --category "{name}"', "bold cyan"))
        return
    heading("Attempts", f"the latest {_LATEST} of {len(attempts)}" * (len(attempts) > _LATEST))
    for attempt in attempts[-_LATEST:]:
        time = (
            attempt.untimed
            or f"{'' if attempt.answered else '>'}{seconds((attempt.total_ms or 0) / 1000)}"
        )
        when = attempt.when[:16].replace("T", " ")
        outcome = attempt.outcome.replace("_", " ")
        show(
            (f"  {when}  {attempt.mode:6}", "dim"),
            f"{outcome:9}{time:>9}  {sanitize(attempt.answer)}",
        )
    answers = [
        sanitize(attempt.answer) for attempt in attempts if attempt.answered and attempt.answer
    ]
    spelled = {spelling.key(answer): answer for answer in answers}
    if usual := Counter(map(spelling.key, answers)).most_common(6):
        heading("Your usual answers")
        show("  " + ", ".join(f"{spelled[answer]} ({count})" for answer, count in usual))
