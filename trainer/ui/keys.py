"""Keys as terminals send them, and what they mean in a round."""

import sys
from functools import cache

from textual import events

from trainer.play.messages import Command, Edit, Typed

# The letter keys of a Cyrillic layout, and the Latin ones in the same places.
_LATIN = dict(zip("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm", strict=True))
_EDITS = {
    "enter": Edit.ENTER,
    "backspace": Edit.BACKSPACE,
    "ctrl+w": Edit.DELETE_WORD,
    "ctrl+u": Edit.CLEAR,
}
COMMANDS: dict[str, Command] = {
    "left": "left",
    "right": "right",
    "tab": "give_up",
    "ctrl+o": "overrule",
    "ctrl+n": "skip",
    "ctrl+x": "ban",
    # The pause page is also the help. VS Code's terminal keeps the last two keys for itself.
    "escape": "pause",
    "ctrl+p": "pause",
    "f1": "pause",
}


@cache
def _backspace_sends_ctrl_h() -> bool:
    if sys.platform == "win32" or not sys.__stdin__ or not sys.__stdin__.isatty():
        return False
    import termios

    return bool(termios.tcgetattr(sys.__stdin__)[6][termios.VERASE] == b"\x08")


def plain_name(event: events.Key) -> str:
    """One name for a key, however the terminal reported it. Empty for a modifier alone."""
    *modifiers, key = event.key.split("+")
    is_held = bool({"ctrl", "alt", "meta"}.intersection(modifiers))
    if key.startswith(("left_", "right_", "iso_level")) and not event.character:
        return ""
    if key.endswith("_lock"):
        return ""
    if key == "backspace":
        is_held = is_held or (event.character == "\x08" and not _backspace_sends_ctrl_h())
        return "ctrl+w" if is_held else key
    if "ctrl" in modifiers and len(key) == 1:
        letter = _LATIN.get(key.lower(), key.lower())
        return {"j": "enter", "m": "enter", "h": "backspace"}.get(letter, f"ctrl+{letter}")
    return key if key in ("enter", "tab") or not is_held else event.key


def for_line(event: events.Key | events.Paste) -> Edit | Typed | None:
    """What the event does to an answer line, if anything."""
    if isinstance(event, events.Paste):
        return Typed(" ".join(event.text.split()), pasted=True)
    if event.key in _EDITS:
        return _EDITS[event.key]
    if event.key == "space":  # with Shift, it comes with no character
        return Typed(" ")
    return Typed(event.character) if event.is_printable and event.character else None
