"""The Textual app: it shows the screen that comes next, and owns the child processes."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType

from trainer import memory
from trainer.decks import builtin
from trainer.errors import InputError
from trainer.judge.instant import index_of
from trainer.play.drill import Drill
from trainer.play.drill_plans import DrillRequest
from trainer.play.game import Game
from trainer.play.results import RoundResults
from trainer.ui import keys
from trainer.ui.canvas import PageScreen
from trainer.ui.drill_view import DrillView
from trainer.ui.game_help import ready_page
from trainer.ui.game_view import GameView
from trainer.ui.ready_screen import ReadyScreen
from trainer.ui.results_screen import ResultsScreen
from trainer.ui.round_screen import RoundScreen
from trainer.ui.services import Services
from trainer.ui.styled_text import BOLD, FELT_COLOR, GOLD, paragraph

_NO_HISTORY = (
    "You have no history yet, so this drill samples across themes to find your weak spots."
)
_CHECK_DUE = "Your weekly check is due: two minutes that show whether training works. C starts it."


class TrainerApp(App[None]):
    """A ready page, a round and its results, over and over."""

    CSS = f"Screen {{ background: {FELT_COLOR}; }}"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "quit", priority=True),
        Binding("ctrl+z", "suspend", priority=True),
    ]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, services: Services, first: Game | Drill) -> None:
        super().__init__()
        self._services = services
        self._first = first
        self._daily: Drill | None = None  # done, and waiting to be summed up with its game

    def on_mount(self) -> None:
        _, model, listener, notices = self._services
        notices.changed = model.on_ready = lambda: self.call_later(self._changed)
        self.push_screen(self._ready_screen(self._first))
        if listener:
            listener.on_change = self._changed
            self.call_after_refresh(listener.start)
            self._changed()
        self.call_after_refresh(model.start)  # behind the first frame
        self.app_resume_signal.subscribe(self, lambda _: self.screen.refresh(layout=True))

    async def on_unmount(self) -> None:
        await self._services.model.stop()
        if self._services.listener:
            await self._services.listener.stop()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            event.key = keys.plain_name(event)
            if not event.key:
                return
        await super().on_event(event)

    def action_suspend(self) -> None:
        if sys.platform != "win32":
            if isinstance(self.screen, RoundScreen):
                self.screen.pause()
            with self.suspend():
                os.killpg(0, signal.SIGTSTP)  # as the terminal would: `make` has to stop too

    def _changed(self) -> None:
        listener = self._services.listener
        if listener and listener.trouble:
            self._services.notices.add(f"{listener.trouble} Typing still works.")
        if self.screen_stack and isinstance(self.screen, PageScreen):
            self.screen.changed()

    def _ready_screen(self, round: Game | Drill, opening: str = "") -> ReadyScreen:
        session, listener = self._services.session, self._services.listener
        round.input = "voice" if listener and listener.state != "off" else "keys"
        view: GameView | DrillView
        check = None
        if isinstance(round, Game):
            view = GameView(round, session.shows_hints)
            body = ready_page(round, session.player.attempts, session.notice or opening)
        else:
            view = DrillView(round)
            is_blind = round.prompt.kind == "weak" and not session.player.estimates.categories
            body = [*paragraph(_NO_HISTORY if is_blind else round.title, BOLD), [], *view.help()]
            if round.prompt.kind == "daily" and session.player.is_check_due:
                body += [[], *paragraph(_CHECK_DUE, GOLD)]
                check = partial(self._begin, partial(session.drill, DrillRequest("check")))

        def start() -> None:
            self.switch_screen(RoundScreen(self._services, round, view, lambda: self._end(round)))

        return ReadyScreen(self._services, view.title(), body, start, check)

    def _begin(self, make: Callable[[], Game | Drill], opening: str = "") -> bool:
        builtin.close_books()
        index_of.cache_clear()
        gc.collect()  # finished screens are cycles: free them now, not in a face-off
        memory.give_back()
        try:
            self.switch_screen(self._ready_screen(make(), opening))
        except InputError as error:
            self._services.notices.add(str(error))
            return False
        return True

    def _end(self, round: Game | Drill) -> None:
        session = self._services.session
        if isinstance(round, Drill) and round.prompt.kind == "daily":
            self._daily = round
            if self._begin(session.game, "The drill is done. Now a short game."):
                return
        drill, self._daily = self._daily, None
        results = RoundResults(session.player, round, drill)
        choices = session.choices_after(results)
        self.switch_screen(ResultsScreen(results, self._services.notices, choices, self._begin))
