"""The Textual app: it moves between rounds and their results, and owns the model's process."""

import asyncio
import codecs
import gc
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from trainer.decks import builtin
from trainer.errors import InputError
from trainer.judge.model.client import ModelProcess
from trainer.play.drill import Drill
from trainer.play.game import Game
from trainer.play.results import RoundResults
from trainer.play.session import Session
from trainer.ui.canvas import PageScreen
from trainer.ui.drill_view import DrillView
from trainer.ui.game_view import GameView
from trainer.ui.notices import Notices
from trainer.ui.results_screen import ResultsScreen
from trainer.ui.round_screen import RoundScreen
from trainer.ui.styled_text import FELT_COLOR

_NO_HISTORY = (
    "You have no history yet, so this drill samples across themes to find your weak spots."
)


class TrainerApp(App[None]):
    CSS = f"Screen {{ background: {FELT_COLOR}; }}"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(
        self, session: Session, first: Game | Drill, model: ModelProcess, notices: Notices
    ) -> None:
        super().__init__()
        self._session = session
        self._first = first
        self._model = model
        self._notices = notices

    def on_mount(self) -> None:
        self._notices.changed = self._model.on_ready = lambda: self.call_later(self._redraw)
        self.push_screen(self._round_screen(self._first))
        self.call_after_refresh(self._model.start)  # behind the first frame

    async def on_unmount(self) -> None:
        await self._model.stop()

    def _redraw(self) -> None:
        if isinstance(self.screen, PageScreen):
            self.screen.draw()

    def _round_screen(self, round: Game | Drill, opening: str | None = None) -> RoundScreen:
        session, player = self._session, self._session.player
        view: GameView | DrillView
        if isinstance(round, Game):
            view = GameView(round, session.shows_hints)
            if session.notice or not player.has_played:
                opening = session.notice or opening or "How to play"
        else:
            view = DrillView(round)
            is_blind = round.prompt.kind == "weak" and not player.estimates.categories
            opening = _NO_HISTORY if is_blind else round.title
        return RoundScreen(
            round, view, player, self._model, self._notices, opening, lambda: self._finished(round)
        )

    def _begin(self, make: Callable[[], Game | Drill], opening: str | None = None) -> None:
        builtin.close_books()
        gc.collect()  # finished screens are cycles: free them now, not in a face-off
        try:
            self.switch_screen(self._round_screen(make(), opening))
        except InputError as error:
            self._notices.add(str(error))

    def _finished(self, round: Game | Drill) -> None:
        session = self._session
        if session.game_follows:
            self._begin(session.game, "The drill is done. Now a short game.")
            return
        results = RoundResults(session.player, round)
        choices = session.choices_after(results)
        self.switch_screen(ResultsScreen(results, self._notices, choices, self._begin))


def _read_stray_bytes_as_latin_1() -> None:
    """Textual ends the app on a byte that is not UTF-8, as an older terminal sends for "ñ"."""

    def as_latin_1(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeDecodeError)
        return error.object[error.start : error.end].decode("latin-1"), error.end

    if sys.platform != "win32":
        from textual.drivers import linux_driver

        codecs.register_error("as_latin_1", as_latin_1)
        decoder = partial(codecs.getincrementaldecoder("utf-8"), "as_latin_1")
        vars(linux_driver)["getincrementaldecoder"] = lambda _: decoder


def run(app: TrainerApp) -> None:
    """Run until the player quits, or the process is told to end."""
    _read_stray_bytes_as_latin_1()
    sys.setswitchinterval(0.001)  # the thread that stamps keys must not wait long for its turn
    gc.freeze()  # a full collection over the libraries and the history would stall a frame

    async def until_ended() -> None:
        for name in ("SIGTERM", "SIGINT"):
            with suppress(NotImplementedError):  # Windows has no such handlers
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), app.exit)
        await app.run_async(mouse=False)

    asyncio.run(until_ended())
