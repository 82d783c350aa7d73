"""The results of a game or a drill, drawn."""

from rich.segment import Segment

from trainer.history.attempt import Attempt
from trainer.play.drill import Drill
from trainer.play.game import Game
from trainer.play.results import Recap, RoundResults
from trainer.textfile import sanitize
from trainer.ui.feedback import verdict_words
from trainer.ui.styled_text import (
    BAD,
    BOLD,
    DIM,
    FELT,
    GOLD,
    GOOD,
    Line,
    Page,
    counted,
    fit,
    seconds,
    styled,
)

_OUTCOMES = {"gave_up": "gave up", "answered": "✓", "blank": "✗"}
_ROW_WIDTH = 77  # beside the cursor


def summary(results: RoundResults) -> Page:
    round = results.round
    page = _standings(results, round) if isinstance(round, Game) else []
    judged = [a for a in results.attempts if a.outcome not in ("unjudged", "tied")]
    good = sum(attempt.outcome in ("won", "answered") for attempt in judged)
    verb = "Face-offs won" if isinstance(round, Game) else "Answered"
    facts = [f"{verb}: {good} of {len(judged)}"]
    if median := results.median_seconds():
        facts.append(f"median answer {seconds(median)}")
    if bests := results.bests():
        facts.append(f"★ {counted(len(bests), 'personal best')}")
    if streak := results.streak():
        facts.append(f"daily streak {streak}")
    page.append(styled(f" {' · '.join(facts)}", BOLD))
    if isinstance(round, Drill) and any(a.kind == "spot" for a in results.attempts):
        page += _spotting(results, round)
    return [[], *page, []]


def _standings(results: RoundResults, game: Game) -> Page:
    scores, winners = game.table.scores, game.table.winners
    names = " and ".join(map(game.name, winners))
    headline = (
        f"{names} share the win" if winners[1:] else f"{names} wins" if winners[0] else "You win!"
    )
    before, after = results.ratings()
    rating = f"Rating {after}" if after is not None else ""
    if after is not None:
        rating += " (your first)" if before is None else f" ({after - before:+})"
    line: Line = []
    for seat in sorted(range(len(scores)), key=lambda seat: -scores[seat]):
        place = 1 + sum(score > scores[seat] for score in scores)
        line += styled(f" {place}. {game.name(seat)} {scores[seat]} ", FELT if seat else GOLD)
    return [
        fit(styled(f" {headline}", GOLD), 54) + fit(styled(f"{rating} ", BOLD), 26, "right"),
        line,
    ]


def _spotting(results: RoundResults, drill: Drill) -> Page:
    table, lone = results.median_seconds("spot"), results.median_seconds("lone")
    slips = sum(attempt.own_card_slips for attempt in results.attempts)
    passes = f"passed {sum(drill.passes)} of {counted(len(drill.passes), 'table')} with no match"
    page = [styled(f" {counted(slips, 'own-card slip')} · {passes}")]
    if table and lone:
        split = f"{seconds(table)} at a table, {seconds(lone)} on a lone card"
        page.append(styled(f" Spotting takes you about {seconds(max(0.0, table - lone))}: {split}"))
    return page


def heading(is_game: bool) -> Line:
    bot = f"{'bot':>7}" if is_game else ""
    return styled(f"   {'category':24}{'you':>7}{bot}", DIM)


def _time(attempt: Attempt) -> str:
    if attempt.untimed:
        return "" if attempt.untimed == "unjudged" else attempt.untimed
    return seconds((attempt.total_ms or 0) / 1000) if attempt.answered else "–"


def row(recap: Recap, results: RoundResults, bests: set[str], kept: bool) -> Line:
    race, attempt, submission = recap
    if submission:
        words = verdict_words(submission) + (", now in the book" if kept else "")
        return styled(f"  └ {words}", DIM if submission.accepted else FELT)
    line = fit(styled(attempt.category), 24) + styled(f"{_time(attempt):>7}")
    if attempt.opponent_ms is not None:
        line += styled(f"{seconds(attempt.opponent_ms / 1000):>7}", DIM)
    good = attempt.outcome in ("won", "tied", "answered")
    outcome = _OUTCOMES.get(attempt.outcome, attempt.outcome)
    line += styled(f"  {outcome:{4 if attempt.mode == 'game' else 1}} ", GOOD if good else BAD)
    given = [sanitize(each.understood_as) for each in race.accepted[: race.needs]]
    line += styled(", ".join(given) + " " * bool(given))
    if attempt.id in bests:
        line += styled("★ best ", GOLD)
    if results.needs_help(attempt) and (
        hints := [h for h in race.category.hints() if h not in given]
    ):
        room = _ROW_WIDTH - Segment.get_line_length(line)
        line += styled(_as_many_as_fit("· or " if given else "could say: ", hints, room), DIM)
    elif not race.category.book.answers:
        line += styled("no examples: ^E adds", DIM)
    return line


def _as_many_as_fit(lead: str, hints: list[str], room: int) -> str:
    while hints[1:] and len(lead + ", ".join(hints)) > room:
        hints = hints[:-1]
    return lead + ", ".join(hints)
