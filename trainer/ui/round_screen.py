"""The live screen of a game or a drill: it feeds the round real time and keys, and draws it."""

import asyncio
from collections.abc import Callable

from textual import events
from textual.message import Message

from trainer.judge.model.client import ModelProcess
from trainer.play.clock import AWAY_AFTER
from trainer.play.drill import Drill
from trainer.play.driver import Driver
from trainer.play.game import Game
from trainer.play.live_judge import LiveJudge
from trainer.play.messages import Command, Edit, Event, Input, Typed
from trainer.play.player import Player
from trainer.ui.canvas import PageScreen
from trainer.ui.drill_view import DrillView
from trainer.ui.feedback import answer_line, feedback_line
from trainer.ui.game_view import GameView
from trainer.ui.notices import Notices
from trainer.ui.styled_text import (
    BOLD,
    GOLD,
    HEIGHT,
    Page,
    centered,
    key_rail,
    padded,
    paragraph,
    rail,
)

_KEYS: dict[str, Command | Edit] = {
    "enter": Edit.ENTER,
    "ctrl+j": Edit.ENTER,
    "backspace": Edit.BACKSPACE,
    "ctrl+h": Edit.BACKSPACE,
    "ctrl+u": Edit.CLEAR,
    "ctrl+w": Edit.CLEAR,
    "left": "left",
    "right": "right",
    "tab": "give_up",
    "ctrl+o": "overrule",
    "ctrl+n": "skip",
    "ctrl+x": "ban",
    "ctrl+p": "pause",
    "f1": "pause",  # the pause page is the help
}
_MODEL = {"loading": "model loading", "ready": "", "absent": "books only"}
_CLOCK_STEP = 0.25  # seconds between moves of a drill's time bar


def clock() -> float:
    """Now, on the clock that stamps keys, which is not the same one on every system."""
    return Message().time


def _in_background(work: Callable[[], object]) -> None:
    asyncio.get_running_loop().run_in_executor(None, work)


class RoundScreen(PageScreen):
    """Passes keys and time to the driver, and draws the round."""

    def __init__(
        self,
        round: Game | Drill,
        view: GameView | DrillView,
        player: Player,
        model: ModelProcess,
        notices: Notices,
        opening: str | None,  # words above the help on a page before the start; None for no page
        finished: Callable[[], None],
    ) -> None:
        super().__init__()
        self.round = round
        self._view = view
        self._player = player
        self._model = model
        self._notices = notices
        self._opening = opening
        self._finished = finished
        judge = LiveJudge(player.rulings, model, _in_background)
        self._driver = Driver(round, judge, player.remember, clock)
        self._driver.on_change = self._changed
        self._alarm: asyncio.TimerHandle | None = None
        self._board: Page = []
        self._frame_asked = False

    def on_mount(self) -> None:
        self.call_after_refresh(self._driver.prepare)
        self._update()

    def on_unmount(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    def on_resize(self, _: events.Resize) -> None:
        if self.is_too_small and self._opening is None:
            self._driver.send("pause")
        self._update()

    def on_paste(self, event: events.Paste) -> None:
        if self._opening is None:
            self._driver.send(Typed(" ".join(event.text.split()), pasted=True), event.time)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        command = _KEYS.get(event.key)
        if self.is_too_small:
            return
        if self._opening is not None:
            if command is Edit.ENTER:
                self._opening = None
                self._update()
        elif self.round.clock.paused:
            if command in (Edit.ENTER, "pause"):
                self._driver.send("resume", event.time)
            elif command == "give_up" and self.round.clock.paused == "away":
                self._driver.send("was_here", event.time)
        elif command:
            self._driver.send(command, event.time)
        elif event.is_printable and event.character:
            self._driver.send(Typed(event.character), event.time)

    def _changed(self, message: Input, happened: list[Event]) -> None:
        if self.round.is_over:
            self._finished()
        else:
            only_typing = isinstance(message, Typed) and bool(self.round.line.text) and not happened
            self._update(same_board=only_typing)

    def _update(self, *, same_board: bool = False) -> None:
        if not same_board:
            self._board = self._view.board()
        self.draw()
        if self._is_live and self.round.awaits_frame and not self._frame_asked:
            self._frame_asked = True
            self.canvas.call_after_refresh(self._shown)
        if self._alarm:
            self._alarm.cancel()
        if (deadline := self.round.next_deadline()) is not None:
            wait = deadline - clock()
            wait = min(wait, _CLOCK_STEP) if isinstance(self.round, Drill) else wait
            self._alarm = asyncio.get_running_loop().call_later(wait, self.call_later, self._tick)

    @property
    def _is_live(self) -> bool:
        return self._opening is None and not self.round.clock.paused and not self.is_too_small

    def _tick(self) -> None:
        self._driver.send("tick")

    def _shown(self) -> None:
        self._frame_asked = False
        if self._is_live:
            self._driver.send("shown")

    def page(self) -> Page:
        status = "NOT SAVING" if self._player.log.unsaved else _MODEL[self._model.state]
        top = rail(self._view.title(), status)
        if not self._is_live:
            return [top, *self._interlude()]
        line = answer_line(self.round.line, self._view.placeholder)
        below = [feedback_line(self.round.feedback), self._notices.line(), line, self._view.keys]
        return [top, *self._board, *below]

    def _interlude(self) -> Page:
        """The page before the start, or of a pause. It hides the cards."""
        keys = [("Enter", "start" if self._opening is not None else "go on")]
        if self.round.clock.paused == "away":
            keys = [("Enter", "I was away"), ("Tab", "I was here")]
            words = (
                f"No key for {AWAY_AFTER:.0f} seconds. If you were away, press Enter: what you "
                "lost meanwhile gives no time. If you were here and stuck, press Tab to count it."
            )
            page = [[], centered("Paused. Were you away?", GOLD), [], *paragraph(words)]
        elif self._opening is None:
            page = [[], centered("Paused", GOLD), [], *self._view.help()]
        else:
            opening = paragraph(self._opening, BOLD)
            page = [[], *opening, *([[]] if opening else []), *self._view.help()]
        return [*padded(page, HEIGHT - 3), self._notices.line(), key_rail(*keys, ("^C", "quit"))]
