"""`mic`."""

from typing import Annotated

import typer

from trainer.cli import common
from trainer.errors import InputError
from trainer.judge.rulings import Rulings
from trainer.textfile import sanitize


def mic(
    ctx: typer.Context,
    name: Annotated[
        str | None,
        typer.Option("--mic", metavar="NAME", help="The microphone, or a part of its name."),
    ] = None,
    seconds: Annotated[
        float | None,
        typer.Option(min=2, help="Stop after this long. Default: at Ctrl-C, or 10 if piped."),
    ] = None,
) -> None:
    """List the microphones, show what one hears, and say whether the room is quiet enough."""
    import asyncio

    from trainer.ui.reports.mic import check_microphone
    from trainer.voice.client import open_listener
    from trainer.voice.microphone import NO_MICROPHONE, microphones, named

    known = list(microphones())
    if not known:
        raise InputError(NO_MICROPHONE)
    print("Microphones (choose one with --mic NAME):")
    print(*(f"  {sanitize(each)}" for each in known), sep="\n", flush=True)
    chosen = named(name, known) if name else None
    listener = open_listener(chosen, Rulings(common.folder_of(ctx), common.warn), lambda _: None)
    asyncio.run(check_microphone(listener, chosen or "the system's default microphone", seconds))
