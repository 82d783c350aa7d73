"""After a game or a drill. Only Ctrl keys act here, so a late answer cannot dismiss it."""

from collections.abc import Callable, Mapping

from textual import events

from trainer.decks.category import Category
from trainer.decks.drafts import split_answers
from trainer.judge.instant import is_readable
from trainer.play.answer_line import AnswerLine
from trainer.play.corrections import Corrections, disputed
from trainer.play.drill import Drill
from trainer.play.game import Game
from trainer.play.messages import AnswerGiven
from trainer.play.results import Recap, RoundResults
from trainer.play.session import Choice
from trainer.ui import keys
from trainer.ui.canvas import PageScreen
from trainer.ui.feedback import answer_line
from trainer.ui.notices import Notices
from trainer.ui.results_view import ResultsView
from trainer.ui.styled_text import (
    DIM,
    RAIL_BOLD,
    Line,
    Page,
    counted,
    key_rail,
    padded,
    quoted,
    rail,
    styled,
)

_MOVES = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -9999, "end": 9999}
_WIDEST, _TALLEST = 120, 50


class ResultsScreen(PageScreen):
    """Lets the player go through the rows, put things right, and choose what comes next."""

    def __init__(
        self,
        results: RoundResults,
        notices: Notices,
        choices: Mapping[str, Choice],  # by the letter that goes with Ctrl
        begin: Callable[[Callable[[], Game | Drill]], object],
    ) -> None:
        super().__init__()
        self._results = results
        self._corrections = Corrections(results.player, results.round)
        self._notices = notices
        self._choices = choices
        self._begin = begin
        self._view = ResultsView(results, self._corrections)
        self._cursor = 0
        self._examples: AnswerLine | None = None
        self._guesses: list[Recap] = []  # those still to go through
        self._message = ""

    def on_mount(self) -> None:
        self.draw()

    def on_paste(self, event: events.Paste) -> None:
        self._type_examples(event)
        self.draw()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self._message, recaps = "", self._view.recaps
        act = {
            "ctrl+o": self._overrule,
            "ctrl+a": self._add_to_book,
            "ctrl+e": self._add_to_book,  # VS Code's terminal keeps this one for itself
            "ctrl+r": self._make_go_to,
            "ctrl+y": self._go_through_guesses,
        }.get(event.key)
        if self._examples:
            self._type_examples(event)
        elif self._guesses:
            self._settle_guess(event.key)
        elif event.key.startswith("ctrl+") and (choice := self._choices.get(event.key[5:])):
            self._begin(choice.make)
        elif recaps and event.key in _MOVES:
            self._cursor = max(0, min(len(recaps) - 1, self._cursor + _MOVES[event.key]))
        elif recaps and act:
            act(recaps[self._cursor])
        else:
            self._message = "Hold Ctrl for the keys below: ^N is Ctrl-N."
        self.draw()

    def _say(self, message: str) -> None:
        """After a change to the record."""
        self._message, self._view = message, ResultsView(self._results, self._corrections)
        self._cursor = min(self._cursor, len(self._view.recaps) - 1)

    def _overrule(self, recap: Recap) -> None:
        submission = recap.submission or disputed(recap.race)
        if submission is None:
            self._message = "You gave no answer here, so there is no verdict to overrule."
            return
        self._corrections.overrule(recap.race, submission)
        now = f"{quoted(submission.text, 14)} is {'right' if submission.accepted else 'wrong'}"
        if isinstance(self._results.round, Game):
            self._say(f"Overruled: {now}. The standings stay: play went on from there.")
        else:
            self._say(f"Overruled: {now}. Your record is mended.")

    def _make_go_to(self, recap: Recap) -> None:
        race = recap.race
        go_to = self._corrections.make_go_to(race, recap.submission or race.answer)
        if go_to:
            self._say(f"{quoted(go_to)} is now your go-to answer for {race.category.name}.")
        else:
            self._message = "Only an answer that the judge accepts can be your go-to."

    def _add_to_book(self, recap: Recap) -> None:
        if recap.race.category.is_decided_by_rule:
            self._message = "A rule decides this category, so it needs no examples."
        elif recap.submission:
            self._add(recap.race.category, [recap.submission.text])
        else:
            self._examples = AnswerLine()

    def _type_examples(self, event: events.Key | events.Paste) -> None:
        if self._examples is None:
            return
        key = keys.for_line(event)
        given = self._examples.press(key, event.time) if key else None
        if isinstance(given, AnswerGiven):
            self._examples = None
            category = self._view.recaps[self._cursor].race.category
            self._add(category, list(filter(is_readable, split_answers(given.text))))
        elif isinstance(event, events.Key) and event.key in ("enter", "escape"):
            self._examples = None

    def _add(self, category: Category, answers: list[str]) -> None:
        self._corrections.add_to_book(category, answers)
        self._say(f"Added {counted(len(answers), 'answer')} to {category.name}.")

    def _go_through_guesses(self, _: Recap) -> None:
        self._guesses = self._view.guesses
        self._message = "" if self._guesses else "The judge made no guess that is still open."

    def _settle_guess(self, key: str) -> None:
        race, _, submission = self._guesses[0]
        if key in ("y", "n") and submission:
            self._corrections.settle_guess(race, submission, is_right=key == "y")
            self._say("The judge will know next time.")
        if key in ("y", "n", "enter"):
            still_open = {each.submission for each in self._view.guesses}  # one may settle several
            self._guesses = [each for each in self._guesses[1:] if each.submission in still_open]
        elif key == "escape":
            self._guesses = []

    def page(self) -> Page:
        width = self.canvas.page_width = min(self.app.size.width, _WIDEST)
        view, is_game = self._view, isinstance(self._results.round, Game)
        above = [*view.summary, view.heading(width)]
        rows = view.rows(width, self._cursor)
        lines = [line for row in rows for line in row]
        room = min(self.app.size.height, _TALLEST) - len(above) - len(view.advice) - 4
        above_cursor = sum(map(len, rows[: self._cursor]))
        first = max(0, min(above_cursor - room // 2, len(lines) - room))
        below = len(lines) - first - room
        choices = [(f"^{letter.upper()}", each.label) for letter, each in self._choices.items()]
        return [
            rail(styled("Game over" if is_game else "Drill over", RAIL_BOLD), width=width),
            *above,
            *padded(lines[first:], room),
            self._notices.line() or styled(f"   ↓ {below} more" if below > 0 else "", DIM),
            *view.advice,
            self._prompt(width),
            key_rail(*self._keys(choices), width=width),
        ]

    def _keys(self, choices: list[tuple[str, str]]) -> list[tuple[str, str]]:
        if self._guesses:
            return [("Y", "right"), ("N", "wrong"), ("Enter", "skip"), ("Esc", "stop")]
        if self._examples:
            return [("Enter", "save"), ("Esc", "cancel")]
        return [*choices, ("^C", "quit")]

    def _prompt(self, width: int) -> Line:
        message = self._message
        if self._examples:
            name = self._view.recaps[self._cursor].race.category.name
            return answer_line(self._examples, f"examples of {name}, with commas", width=width)
        if self._guesses and (guess := self._guesses[0].submission):
            message = f"Is {quoted(guess.text)} right for {self._guesses[0].race.category.name}?"
        if message:
            return rail(styled(message, RAIL_BOLD), width=width)
        uses = [("↑↓", "choose"), ("^O", "overrule"), ("^A", "add to book"), ("^R", "my go-to")]
        if count := len(self._view.guesses):
            uses.append(("^Y", counted(count, "guess", "guesses")))
        return key_rail(*uses, width=width)
