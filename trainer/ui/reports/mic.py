"""The microphone check: a level meter, the words heard, and a word on the room."""

import asyncio
from contextlib import suppress

from rich.console import Console
from rich.live import Live
from rich.text import Text

from trainer.decks.category import Category
from trainer.errors import InputError
from trainer.textfile import sanitize
from trainer.voice.client import Heard, Listener, Speech

_ANYTHING = Category("", "")
_PIPED_SECONDS = 10
_METER = 30  # columns
_ROOMS = {
    "": "It did not listen long enough to judge the room.",
    "quiet": "The room is quiet enough.",
    "noisy": "The room is noisy, so answers may be misheard. Move closer, or use a headset.",
}


async def check_microphone(listener: Listener, name: str, seconds: float | None) -> None:
    """Listen until the time is up or Ctrl-C. A fault is an InputError."""
    console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)
    if seconds is None and not console.is_terminal:
        seconds = _PIPED_SECONDS
    live = Live(Text("Loading the recognizer..."), console=console, transient=True)
    changed = asyncio.Event()
    loudest = 0.0

    def show(speech: Speech) -> None:
        if isinstance(speech, Heard):
            console.print(f'Heard "{sanitize(speech.transcript)}"')

    listener.on_speech, listener.on_change = show, changed.set
    listener.expect(_ANYTHING, 0.0)
    listener.start()
    listener.open()
    try:
        with live, suppress(TimeoutError, asyncio.CancelledError):  # Ctrl-C is the usual way out
            while listener.state == "loading":
                await changed.wait()
                changed.clear()
            if listener.state == "listening":
                ending = f"for {seconds:g} seconds" if seconds else "until Ctrl-C"
                console.print(f"Listening to {sanitize(name)} {ending}. Say a word.")
            async with asyncio.timeout(seconds):
                while listener.state == "listening":
                    loudest = max(loudest, listener.level)
                    live.update(_meter(listener), refresh=True)
                    await changed.wait()
                    changed.clear()
    finally:
        await listener.stop()
    if listener.state == "off":
        raise InputError(listener.trouble)
    if listener.room == "silent" or (listener.room and not loudest):
        console.print("It picked up no sound. If you spoke, it may be muted or the wrong one.")
    else:
        console.print(f"The loudest sound reached {loudest:.0%}. {_ROOMS[listener.room]}")


def _meter(listener: Listener) -> Text:
    filled = round(listener.level * _METER)
    room = {"silent": "No sound yet.", "quiet": _ROOMS["quiet"], "noisy": "The room is noisy."}
    return Text.assemble(
        "Level ",
        ("█" * filled, "green"),
        ("·" * (_METER - filled), "dim"),
        " ",
        room.get(listener.room, ""),
    )
