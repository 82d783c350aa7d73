"""The one widget: it shows a page in the middle of the window, and repaints only changed rows."""

from rich.segment import Segment
from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from trainer.ui.styled_text import FELT, HEIGHT, WIDTH, Page, fit, for_terminal, styled


class Canvas(Widget):
    """A page of lines, centered in the window."""

    DEFAULT_CSS = "Canvas { width: 100%; height: 100%; }"

    def __init__(self) -> None:
        super().__init__()
        self.page: Page = []
        self.page_width = WIDTH

    @property
    def _top(self) -> int:
        return max(0, (self.size.height - len(self.page)) // 2)

    def show(self, page: Page) -> None:
        old, self.page = self.page, page
        if len(old) != len(page):
            self.refresh()
            return
        for row, (before, after) in enumerate(zip(old, page, strict=True), self._top):
            if before != after:
                self.refresh(Region(0, row, self.size.width, 1))

    def render_line(self, y: int) -> Strip:
        row, width = y - self._top, self.size.width
        line = self.page[row] if 0 <= row < len(self.page) else []
        line = fit(fit(line, min(self.page_width, width)), width, "center")
        return Strip([Segment(for_terminal(text), style or FELT) for text, style, _ in line], width)


class PageScreen(Screen[None], inherit_bindings=False):
    """Every key comes to one handler, in the order typed: no widget or binding takes any."""

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas()

    def page(self) -> Page:
        raise NotImplementedError

    @property
    def is_too_small(self) -> bool:
        return self.app.size.width < WIDTH or self.app.size.height < HEIGHT

    def compose(self) -> ComposeResult:
        yield self.canvas

    def changed(self) -> None:
        """Something outside the screen has: a notice, the model or the listener."""
        self.draw()

    def draw(self) -> None:
        if self.is_too_small:
            width, height = self.app.size
            lines = ("Paused: the window", f"is too small ({width}x{height}).", "It needs 80x24.")
            self.canvas.show([styled(f" {line}") for line in lines])
        else:
            self.canvas.show(self.page())

    def on_resize(self, _: events.Resize) -> None:
        self.draw()
