"""After a game or a drill. Only Ctrl keys act here, so a late answer cannot dismiss it."""

from collections.abc import Callable, Mapping

from textual import events

from trainer.decks.category import Category
from trainer.decks.drafts import split_answers
from trainer.judge.instant import is_readable
from trainer.play.answer_line import AnswerLine
from trainer.play.drill import Drill
from trainer.play.game import Game
from trainer.play.messages import Edit, Typed
from trainer.play.results import Recap, RoundResults
from trainer.play.session import Choice
from trainer.ui import results_view
from trainer.ui.canvas import PageScreen
from trainer.ui.feedback import answer_line
from trainer.ui.notices import Notices
from trainer.ui.styled_text import (
    DIM,
    GOLD,
    HEIGHT,
    RAIL_BOLD,
    Line,
    Page,
    counted,
    key_rail,
    padded,
    rail,
    styled,
)

_MOVES = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -9999, "end": 9999}


class ResultsScreen(PageScreen):
    def __init__(
        self,
        results: RoundResults,
        notices: Notices,
        choices: Mapping[str, Choice],
        begin: Callable[[Callable[[], Game | Drill]], None],
    ) -> None:
        super().__init__()
        self._results = results
        self._notices = notices
        self._choices = choices  # by the letter that goes with Ctrl
        self._begin = begin
        self._cursor = 0
        self._examples: AnswerLine | None = None
        self._message = ""
        self._read()

    def _read(self) -> None:
        results = self._results
        self._recaps = list(results.recaps())
        self._summary = results_view.summary(results)
        bests = results.bests()
        self._rows = [results_view.row(r, results, bests, self._is_kept(r)) for r in self._recaps]

    def _is_kept(self, recap: Recap) -> bool:
        added = self._results.player.library.added_answers(recap.race.category)
        return recap.submission is not None and recap.submission.text in added

    def on_mount(self) -> None:
        self.draw()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self._message = ""
        recap = self._recaps[self._cursor] if self._recaps else None
        if self._examples and recap:
            self._type_examples(self._examples, recap.race.category, event)
        elif event.key.startswith("ctrl+") and (choice := self._choices.get(event.key[5:])):
            self._begin(choice.make)
        elif recap and event.key in _MOVES:
            self._cursor = max(0, min(len(self._recaps) - 1, self._cursor + _MOVES[event.key]))
        elif recap and event.key == "ctrl+o":
            self._overrule(recap)
        elif recap and event.key == "ctrl+e":
            self._add_to_book(recap)
        else:
            self._message = "Hold Ctrl for the keys below: ^N is Ctrl-N."
        self.draw()

    def _overrule(self, recap: Recap) -> None:
        if submission := recap.submission or recap.race.answer:
            self._results.overrule(recap.race, submission)
            self._message = "Overruled. Your record is mended, and the ruling is remembered."
            self._read()
        else:
            self._message = "Move to an answer with ↑ and ↓ to overrule its verdict."

    def _add_to_book(self, recap: Recap) -> None:
        if recap.race.category.is_decided_by_rule:
            self._message = "A rule decides this category, so it needs no examples."
        elif recap.submission and recap.submission.accepted:
            self._add(recap.race.category, [recap.submission.text])
        else:
            self._examples = AnswerLine()

    def _type_examples(self, line: AnswerLine, category: Category, event: events.Key) -> None:
        if event.key in ("enter", "escape"):
            self._examples = None
            if event.key == "enter":
                self._add(category, list(filter(is_readable, split_answers(line.text))))
        elif event.key == "backspace":
            line.press(Edit.BACKSPACE, event.time)
        elif event.is_printable and event.character:
            line.press(Typed(event.character), event.time)

    def _add(self, category: Category, answers: list[str]) -> None:
        self._results.player.library.add_answers(category, answers)
        self._message = f"Added {counted(len(answers), 'answer')} to {category.name}."
        self._read()

    def page(self) -> Page:
        is_game = isinstance(self._results.round, Game)
        room = HEIGHT - len(self._summary) - 5
        first = max(0, min(self._cursor - room // 2, len(self._rows) - room))
        rows = [
            styled(" ▶ " if number == self._cursor else "   ", GOLD) + row
            for number, row in enumerate(self._rows[first : first + room], first)
        ]
        below = len(self._rows) - first - room
        keys = [(f"^{letter.upper()}", use) for letter, (use, _) in self._choices.items()]
        return [
            rail(styled("Game over" if is_game else "Drill over", RAIL_BOLD)),
            *self._summary,
            results_view.heading(is_game),
            *padded(rows, room),
            self._notices.line() or styled(f"   ↓ {below} more" if below > 0 else "", DIM),
            self._prompt(),
            key_rail(*keys, ("^C", "quit")),
        ]

    def _prompt(self) -> Line:
        if self._examples:
            name = self._recaps[self._cursor].race.category.name
            return answer_line(self._examples, f"examples of {name}, with commas; Enter saves")
        if self._message:
            return rail(styled(self._message, RAIL_BOLD))
        return key_rail(("↑↓", "choose"), ("^O", "overrule its verdict"), ("^E", "add to its book"))
