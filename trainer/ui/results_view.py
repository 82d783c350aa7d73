"""The results of a game or a drill, drawn."""

from collections.abc import Iterator
from textwrap import shorten

from rich.cells import cell_len
from rich.segment import Segment

from trainer.coach.check import check_result, check_sentence
from trainer.decks import spelling
from trainer.history.attempt import Attempt
from trainer.play.corrections import Corrections
from trainer.play.drill import Drill
from trainer.play.game import Game
from trainer.play.losses import best_habit, cause_of_loss
from trainer.play.race import Race
from trainer.play.results import RoundResults
from trainer.play.round import Round
from trainer.play.submission import Submission
from trainer.textfile import sanitize
from trainer.ui.feedback import go_to_words, verdict_words
from trainer.ui.styled_text import (
    BAD,
    BOLD,
    DIM,
    FELT,
    GOLD,
    GOOD,
    WIDTH,
    Line,
    Page,
    counted,
    fit,
    paragraph,
    quoted,
    seconds,
    styled,
)

_OUTCOMES = {"gave_up": "gave up", "answered": "✓", "blank": "✗"}
_GROUPS = {"trained": "trained", "held_back": "left alone"}


def _summary(results: RoundResults) -> Page:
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
    if results.drill or isinstance(round, Drill):
        page += _training(RoundResults(results.player, results.drill or round), round)
    if results.kind == "check":
        page += paragraph(check_sentence(check_result(results.player.attempts)), GOLD, indent=1)
    return [*page, []]


def _training(drill: RoundResults, shown: Round) -> Page:
    """What a drill taught. After the daily game, this is all that is seen of its drill."""
    attempts, facts = [a for a in drill.attempts if a.outcome != "unjudged"], []
    if drill.round is not shown:
        facts.append(f"Drill: {sum(a.answered for a in attempts)} of {len(attempts)} answered")
        facts += [f"median {seconds(median)}"] if (median := drill.median_seconds()) else []
    if recalls := [attempt for attempt in attempts if attempt.step == "recall"]:
        facts.append(f"{sum(a.coached for a in recalls)} of {len(recalls)} go-tos recalled")
    if reviews := sum(attempt.step == "review" for attempt in attempts):
        facts.append(counted(reviews, "review"))
    page = [styled(f" {' · '.join(facts)}")] if facts else []
    taught = {f"{a.taught} ({a.category})": None for a in attempts if a.taught}
    if taught and drill.round is not shown:
        page += paragraph(shorten(f"Taught: {', '.join(taught)}", 150, placeholder=" …"), indent=1)
    return page


def _standings(results: RoundResults, game: Game) -> Page:
    scores, winners = game.table.scores, game.table.winners
    *others, last = map(game.name, winners)
    names = f"{', '.join(others)} and {last}" if others else last
    headline = (
        f"{names} share the win" if winners[1:] else f"{names} wins" if winners[0] else "You win!"
    )
    before, after = results.skills()
    change = f"{after.rating - before.rating:+}" if before.face_offs else "your first"
    rating = f"Rating {after.rating} ({change}): {after.level.partition(';')[0]} "
    lead = styled(f" {headline}", GOLD)
    room = WIDTH - Segment.get_line_length(lead)
    line: Line = []
    for seat in sorted(range(len(scores)), key=lambda seat: -scores[seat]):
        place = 1 + sum(score > scores[seat] for score in scores)
        line += styled(f" {place}. {game.name(seat)} {scores[seat]} ", FELT if seat else GOLD)
    return [lead + fit(styled(rating if after.face_offs else "", BOLD), room, "right"), line]


def _spotting(results: RoundResults, drill: Drill) -> Page:
    table, lone = results.median_seconds("spot"), results.median_seconds("lone")
    slips = sum(attempt.own_card_slips for attempt in results.attempts)
    passes = f"passed {sum(drill.passes)} of {counted(len(drill.passes), 'table')} with no match"
    page = [styled(f" {counted(slips, 'own-card slip')} · {passes}")]
    if table and lone:
        split = f"{seconds(table)} at a table, {seconds(lone)} on a lone card"
        page.append(styled(f" Spotting takes you about {seconds(max(0.0, table - lone))}: {split}"))
    return page


def _time(attempt: Attempt) -> str:
    if attempt.untimed:
        return "" if attempt.untimed == "unjudged" else attempt.untimed
    return seconds((attempt.total_ms or 0) / 1000) if attempt.answered else "–"


def _advice(results: RoundResults) -> Page:
    if (best := best_habit(results.attempts)) is None:
        return []
    habit, cards = best
    command = "daily" if habit.drill == "daily" else f"drill --{habit.drill}"
    gain = f"That could have won {counted(cards, 'more card')}."
    return [
        styled(f" ★ One habit: {habit.advice}.", GOLD),
        styled(f"   {gain} ^T trains it: anomia-train {command}"),
    ]


class ResultsView:
    """The results as they stand. After any change to the record, make a new one."""

    def __init__(self, results: RoundResults, corrections: Corrections) -> None:
        self._results = results
        self._corrections = corrections
        self._bests = results.bests()
        self.recaps = list(results.recaps())
        self.summary = _summary(results)
        self.advice = _advice(results)
        unsure = {submission for _, submission in corrections.guesses()}
        self.guesses = [recap for recap in self.recaps if recap.submission in unsure]

    def _name_width(self, width: int) -> int:
        longest = max((cell_len(recap.attempt.category) for recap in self.recaps), default=8)
        return min(max(longest, 8), width - 48)

    def heading(self, width: int) -> Line:
        bot = f"{'bot':>7}" if isinstance(self._results.round, Game) else ""
        return styled(f"   {'category':{self._name_width(width)}}{'you':>7}{bot}", DIM)

    def rows(self, width: int, cursor: int) -> list[Page]:
        """The lines of each recap. What does not fit beside it goes on a line below."""
        rows, name_width = [], self._name_width(width)
        for number, recap in enumerate(self.recaps):
            lead = styled(" ▶ " if number == cursor else "   ", GOLD)
            if recap.submission:
                rows.append([lead + self._verdict(recap.race, recap.submission, width)])
                continue
            lead += self._columns(recap.attempt, name_width)
            indent = Segment.get_line_length(lead)
            row = [lead]
            for part in self._remarks(recap.race, recap.attempt):
                length = Segment.get_line_length(part) + 2
                if Segment.get_line_length(row[-1]) + length > width:
                    row.append(styled(" " * max(3, min(indent, width - length))))
                row[-1] = [*row[-1], *styled("  "), *part]
            rows.append(row)
        return rows

    def _verdict(self, race: Race, submission: Submission, width: int) -> Line:
        is_kept = submission.accepted and self._corrections.is_in_book(race, submission)
        words = verdict_words(submission, width - 50) + ", now in the book" * is_kept
        return styled(f"  └ {words}", DIM if submission.accepted else FELT)

    def _columns(self, attempt: Attempt, name_width: int) -> Line:
        line = fit(styled(attempt.category), name_width) + styled(f"{_time(attempt):>7}")
        if attempt.opponent_ms is not None:
            line += styled(f"{seconds(attempt.opponent_ms / 1000):>7}", DIM)
        return line

    def _remarks(self, race: Race, attempt: Attempt) -> Iterator[Line]:
        recorder = self._results.round.recorder
        outcome = _OUTCOMES.get(attempt.outcome, attempt.outcome)
        if cause := cause_of_loss(attempt):
            outcome = f"{'gave up' if attempt.outcome == 'gave_up' else 'lost'}: {cause}"
        yield styled(outcome, GOOD if attempt.outcome in ("won", "tied", "answered") else BAD)
        if given := [sanitize(each.understood_as) for each in race.accepted[: race.needs]]:
            yield styled(", ".join(given))
        elif attempt.unsent:
            yield styled(quoted(attempt.unsent, 40))
        if group := _GROUPS.get(attempt.check_group):
            yield styled(group, DIM)
        if attempt.id in self._bests:
            yield styled("★ best", GOLD)
        is_news = attempt.taught and spelling.key(attempt.taught) != spelling.key(attempt.answer)
        if is_news and (race.is_miss or recorder.reminds(race)):
            yield styled(go_to_words(recorder.go_tos(race)), GOLD)
        elif not race.category.book.answers and not given:
            yield styled("no examples: ^A adds", DIM)
