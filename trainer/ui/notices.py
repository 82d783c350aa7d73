"""Things that went wrong behind the game, each said once."""

import time
from collections.abc import Callable

from trainer.textfile import sanitize
from trainer.ui.styled_text import GOLD, WIDTH, Line, styled

_SHOWN_FOR = 8.0  # seconds


class Notices:
    def __init__(self) -> None:
        self.said: list[str] = []
        self.changed: Callable[[], object] = lambda: None
        self._showing = 0
        self._since: float | None = None

    def add(self, text: str) -> None:
        if text not in self.said:
            self.said.append(text)
            self.changed()

    @property
    def unread(self) -> list[str]:
        """Those that the screen never showed, or had no room to show whole."""
        shown = self._showing + (self._since is not None)
        return [text for n, text in enumerate(self.said) if n >= shown or len(text) > WIDTH - 3]

    def line(self) -> Line:
        """The notice whose turn it is."""
        now = time.monotonic()
        if self._since is not None and now - self._since > _SHOWN_FOR:
            self._showing, self._since = self._showing + 1, None
        if self._showing == len(self.said):
            return []
        self._since = self._since or now
        return styled(f" ! {sanitize(self.said[self._showing])}", GOLD)
