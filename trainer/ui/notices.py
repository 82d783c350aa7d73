"""Things that went wrong behind the game, each said once."""

import textwrap
import time
from collections import deque
from collections.abc import Callable
from itertools import islice

from trainer.textfile import sanitize
from trainer.ui.styled_text import GOLD, WIDTH, Line, Page, styled

_SHOWN_FOR = 6.0  # seconds


class Notices:
    """Shows each notice in turn, in pieces if it is longer than a line."""

    def __init__(self) -> None:
        self._said: list[str] = []
        self._coming: deque[tuple[str, str]] = deque()  # a line, and the notice that it is from
        self.changed: Callable[[], object] = lambda: None
        self._since: float | None = None

    def add(self, text: str) -> None:
        if text not in self._said:
            self._said.append(text)
            self._coming += ((line, text) for line in textwrap.wrap(sanitize(text), WIDTH - 4))
            self.changed()

    @property
    def unread(self) -> list[str]:
        """Those that the screen never showed, or could not show in one piece."""
        unshown = {text for _, text in islice(self._coming, self._since is not None, None)}
        return [text for text in self._said if text in unshown or len(text) > WIDTH - 4]

    def line(self) -> Line:
        return next(iter(self.lines(1)), [])

    def lines(self, most: int) -> Page:
        """The line whose turn it is, and those after it."""
        now = time.monotonic()
        if self._since is not None and now - self._since > _SHOWN_FOR:
            self._coming.popleft()
            self._since = None
        if not self._coming:
            return []
        self._since = self._since or now
        return [styled(f" ! {line}", GOLD) for line, _ in islice(self._coming, most)]
