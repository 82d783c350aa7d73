"""The longer reports of `stats`: the detail, a theme and a category."""

import shlex
from collections import Counter
from collections.abc import Sequence

from trainer.coach import progress
from trainer.coach.advice import sureness
from trainer.coach.breakdown import Breakdown, breakdown, win_rates
from trainer.coach.estimates import Estimates
from trainer.coach.picks import evidence
from trainer.decks import spelling
from trainer.history.attempt import Attempt
from trainer.play.player import Player
from trainer.textfile import sanitize
from trainer.ui.reports import charts
from trainer.ui.reports.console import cell, heading, show
from trainer.ui.styled_text import INPUT_WORDS, counted, seconds

_WEAKEST, _STRONGEST, _LATEST = 10, 5, 30


def show_detail(player: Player) -> None:
    attempts, estimates = player.attempts, player.estimates
    if estimates.categories:
        _trend(attempts, estimates)
        _themes(estimates)
        _categories(estimates, estimates.weakest_first())
        _win_rates(attempts)
        _where_time_goes(breakdown(attempts, estimates))


def show_theme(player: Player, theme: str, program: str) -> None:
    estimates = player.estimates
    members = {key for key, each in player.library.categories.items() if each.theme == theme}
    tried = [key for key in estimates.weakest_first() if key in members]
    words = "no timed attempts yet"
    if tried:
        time, usual = seconds(estimates.seconds(estimates.themes[theme])), seconds(estimates.usual)
        words = f"about {time}, against your usual {usual}; {len(tried)} of {len(members)} tried"
    show((f"Theme {theme}", "bold"), f": {words}")
    _categories(estimates, tried)
    show()
    show((f"  {program} drill --theme {shlex.quote(theme)}", "bold cyan"))


def _trend(attempts: Sequence[Attempt], estimates: Estimates) -> None:
    if len(days := progress.daily_seconds(attempts, estimates)) > 1:
        words = INPUT_WORDS[estimates.input]
        heading("Trend", f"each day's {words} time on a usual category; lower is faster")
        for line in charts.trend(days, "{:.1f} s", least_span=0.3 * estimates.usual):
            show((line[:9], "dim"), (line[9:], "cyan"))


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


def _categories(estimates: Estimates, ranked: list[str]) -> None:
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
        elif part or name != "typing":
            show(f"  {name:12} ", (charts.bar(part / total, 36), "cyan"), f" {seconds(part):>6}")
    for name, extra in (("wilds", time.wild), ("cascades", time.cascade)):
        words = "too few yet to tell" if extra is None else f"{extra:+.1f} s on a plain match"
        show(f"  {name:12} {words}")
    strays = f"{counted(time.stray_answers, 'answer')} with no match"
    show(f"  {'slips':12} {counted(time.own_card_slips, 'own-card slip')}, {strays}")


def show_category(player: Player, key: str, name: str, program: str) -> None:
    attempts = player.by_category.get(key, [])
    show((name, "bold"), f": {evidence(key, player.estimates)}")
    if (category := player.library.categories.get(key)) and (go_to := player.go_tos.of(category)):
        show("Your go-to answer: ", (go_to[0], "bold"))
    if key in player.holdout.held_back:
        show("The coach holds it back until a check. `pin` it to have it drilled now.")
    if not attempts:
        show((f"  {program} drill --category {shlex.quote(name)}", "bold cyan"))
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
            (f"  {when}  {attempt.mode:6}{INPUT_WORDS[attempt.input]:7}", "dim"),
            f"{outcome:9}{time:>9}  {sanitize(attempt.answer)}",
        )
    answers = [
        sanitize(attempt.answer) for attempt in attempts if attempt.answered and attempt.answer
    ]
    spelled = {spelling.answer_key(answer): answer for answer in answers}
    if usual := Counter(map(spelling.answer_key, answers)).most_common(6):
        heading("Your usual answers")
        show("  " + ", ".join(f"{spelled[answer]} ({count})" for answer, count in usual))
