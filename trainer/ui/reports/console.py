"""Printing outside the live screens."""

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from trainer.ui.styled_text import for_terminal

Part = str | tuple[str, str]  # words, or words and their style


def show(*parts: Part) -> None:
    """Print one line. Nothing in it is read as markup."""
    styled = [(part, "") if isinstance(part, str) else part for part in parts]
    text = Text.assemble(*((for_terminal(words), style) for words, style in styled))
    Console(highlight=False).print(text, soft_wrap=True)


def heading(words: str, aside: str = "") -> None:
    show()
    show((words, "bold"), (f"  {aside}" if aside else "", "dim"))


def cell(text: str, width: int) -> str:
    """Exactly `width` columns of the terminal: padded, or cut short with an ellipsis."""
    if cell_len(text) <= width:
        return set_cell_size(text, width)
    return set_cell_size(text, width - 1) + "…"
