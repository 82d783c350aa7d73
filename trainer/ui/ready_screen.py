"""The page before a round. In a spoken one, it holds the start until the player can be heard."""

from collections.abc import Callable

from textual import events

from trainer.ui.canvas import PageScreen
from trainer.ui.feedback import level_meter
from trainer.ui.services import Services
from trainer.ui.styled_text import GOLD, HEIGHT, Line, Page, key_rail, padded, styled

_CHECKING = {
    "": "Checking the room: keep quiet for a moment…",
    "silent": "The microphone gives no sound yet. Say a word…",
}
_ROOM = {
    "quiet": "The room is quiet enough.",
    "noisy": "The room is noisy, so speak up and stay close. `anomia-train mic` shows the level.",
}


class ReadyScreen(PageScreen):
    """Shows what is coming, and starts it on Enter."""

    def __init__(
        self,
        services: Services,
        title: Line,
        body: Page,
        start: Callable[[], None],
        check: Callable[[], object] | None = None,
    ) -> None:
        super().__init__()
        self._services = services
        self._title = title
        self._body = body
        self._start = start
        self._check = check
        self._is_waiting = self._has_started = False
        attempts = services.session.player.attempts
        self._checks_room = not any(attempt.input == "voice" for attempt in reversed(attempts))

    def on_key(self, event: events.Key) -> None:
        event.stop()
        if self.is_too_small:
            return
        if event.key == "enter" and not self._is_waiting:
            self._is_waiting = True
            if self._services.listener:
                self._services.listener.open()
            self.changed()
        elif event.key in ("c", "C") and self._check and not self._is_waiting:
            self._check()
        elif event.key == "tab" and self._is_waiting:
            self._go()

    def changed(self) -> None:
        listener = self._services.listener
        if not self._is_waiting or self._waiting_for:
            self.draw()
            return
        if listener and self._checks_room and listener.state == "listening":
            self._services.notices.add(_ROOM[listener.room])
        self._go()

    def _go(self) -> None:
        if not self._has_started:
            self._has_started = True
            self._start()

    @property
    def _waiting_for(self) -> str:
        listener = self._services.listener
        if listener is None or listener.state == "off":
            return ""
        if listener.state == "loading":
            return "Getting ready to listen…"
        return _CHECKING.get(listener.room, "") if self._checks_room else ""

    def page(self) -> Page:
        services, keys = self._services, [("Enter", "start")]
        keys += [("C", "check first")] if self._check else []
        below = services.notices.lines(max(1, HEIGHT - 3 - len(self._body)))
        if self._is_waiting and services.listener:
            keys, meter = [("Tab", "start at once")], level_meter(services.listener.level)
            below = [styled(f"   {self._waiting_for} {meter}", GOLD)]
        return [
            services.top_rail(self._title),
            *padded([[], *self._body], HEIGHT - 2 - len(below)),
            *below,
            key_rail(*keys, ("^C", "quit")),
        ]
