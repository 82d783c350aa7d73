"""The live screen of a game or a drill."""

import asyncio
import re
import textwrap
from collections.abc import Callable

from textual import events
from textual.message import Message

from trainer.play.answer_line import AnswerLine
from trainer.play.clock import AWAY_AFTER
from trainer.play.drill import Drill
from trainer.play.driver import Driver
from trainer.play.game import Game
from trainer.play.live_judge import LiveJudge
from trainer.play.messages import AnswerGiven, Edit, Event, Input, Typed
from trainer.play.spoken_input import SpokenInput
from trainer.textfile import sanitize
from trainer.ui import keys
from trainer.ui.canvas import PageScreen
from trainer.ui.drill_view import DrillView
from trainer.ui.feedback import answer_line, feedback_line, level_meter
from trainer.ui.game_view import GameView
from trainer.ui.services import Services
from trainer.ui.styled_text import GOLD, HEIGHT, Page, centered, key_rail, padded, paragraph

_TICK = 0.25  # seconds; a drill's time bar moves this often
_STALLED_AFTER = 1.5  # seconds with no tick: the process was stopped, or the machine slept
_AWAY = (
    f"Nothing from you for {AWAY_AFTER:.0f} seconds. If you were away, press Enter: what you lost "
    "meanwhile gives no time. If you were here and stuck, press Tab to count it, "
    "or type your answer."
)


def clock() -> float:
    """Now, on the clock that stamps keys, which is not the same one on every system."""
    return Message().time


def _in_short(trouble: str) -> str:
    """Its first clause, which stays in view after the notice has gone."""
    return textwrap.shorten(sanitize(re.split(r"[.:]\s| \(", trouble)[0]), 46, placeholder="…")


def _in_background(work: Callable[[], object]) -> None:
    asyncio.get_running_loop().run_in_executor(None, work)


class RoundScreen(PageScreen):
    """Passes keys and time to the driver, and draws the round."""

    def __init__(
        self,
        services: Services,
        round: Game | Drill,
        view: GameView | DrillView,
        finished: Callable[[], None],
    ) -> None:
        super().__init__()
        self.round = round
        self._services = services
        self._view = view
        self._finished = finished
        player = services.session.player
        judge = LiveJudge(player.rulings, services.model, _in_background)
        self._driver = Driver(round, judge, player.remember, clock, _STALLED_AFTER)
        self._driver.on_change = self._round_changed
        self._spoken = services.listener and SpokenInput(services.listener, self._driver)
        self._alarm: asyncio.TimerHandle | None = None
        self._board: Page = []
        self._frame_asked = False
        self._while_away = AnswerLine()

    def on_mount(self) -> None:
        self._driver.send("tick")

    def on_unmount(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    def on_resize(self, _: events.Resize) -> None:
        if self.is_too_small:
            self.pause()
        self._update()

    def pause(self) -> None:
        self._driver.send("pause")

    def changed(self) -> None:
        if self._spoken:
            self._spoken.follow()
        self.draw()

    def on_paste(self, event: events.Paste) -> None:
        self._press(keys.for_line(event), event.time)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self._press(keys.COMMANDS.get(event.key) or keys.for_line(event), event.time)

    def _press(self, key: Input | None, at: float) -> None:
        paused = self.round.clock.paused
        if key is None or self.is_too_small:
            return
        if not paused:
            self._driver.send(key, at)
        elif paused == "away" and (self._while_away.text or isinstance(key, Typed)):
            self._type_while_away(key, at)
        elif key in (Edit.ENTER, "pause"):
            self._driver.send("resume", at)
        elif key == "give_up" and paused == "away":
            self._driver.send("was_here", at)

    def _type_while_away(self, key: Input, at: float) -> None:
        """Whoever enters an answer was here."""
        given = self._while_away.press(key, at) if isinstance(key, Edit | Typed) else None
        if isinstance(given, AnswerGiven) or key == "give_up":
            self._while_away = AnswerLine()
            self._driver.send("was_here", at)
        if isinstance(given, AnswerGiven):
            self._driver.send(given, at)
        self.draw()

    def _round_changed(self, message: Input, happened: list[Event]) -> None:
        if self.round.is_over:
            self._finished()
        else:
            only_typing = isinstance(message, Typed) and bool(self.round.line.text) and not happened
            self._update(same_board=only_typing)
        if self._spoken:
            self._spoken.follow()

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
            wait = min(deadline - clock(), _TICK)
            self._alarm = asyncio.get_running_loop().call_later(wait, self.call_later, self._tick)

    @property
    def _is_live(self) -> bool:
        return not self.round.clock.paused and not self.is_too_small

    def _tick(self) -> None:
        self._driver.send("tick")

    def _shown(self) -> None:
        self._frame_asked = False
        if self._is_live:
            self._driver.send("shown")

    def page(self) -> Page:
        services, round = self._services, self.round
        top = services.top_rail(self._view.title())
        if not self._is_live:
            return [top, *self._pause_page()]
        if services.listener and round.input == "voice":
            listening = f"listening {level_meter(services.listener.level)}"
            line = answer_line(round.line, "say or type an answer", listening)
        else:
            cause = services.listener.trouble if services.listener else ""
            line = answer_line(round.line, "type an answer, then Enter", _in_short(cause))
        lesson = self._view.lesson() if isinstance(self._view, GameView) else []
        feedback, notice = feedback_line(round.feedback), services.notices.line()
        remarks = [lesson, notice or feedback] if lesson else [feedback, notice]
        return [top, *self._board, *remarks, line, self._view.keys]

    def _pause_page(self) -> Page:
        """It hides the cards."""
        if self.round.clock.paused == "away":
            page = [[], centered("Paused. Were you away?", GOLD), [], *paragraph(_AWAY)]
            page += [[], answer_line(self._while_away, "")] if self._while_away.text else []
            choices = [("Enter", "I was away"), ("Tab", "I was here")]
            choices = [("Enter", "answer")] if self._while_away.text else choices
        else:
            page = [[], centered("Paused", GOLD), [], *self._view.help()]
            choices = [("Enter", "go on")]
        notice = self._services.notices.line()
        return [*padded(page, HEIGHT - 3), notice, key_rail(*choices, ("^C", "quit"))]
