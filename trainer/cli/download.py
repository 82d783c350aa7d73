"""`download`."""

from typing import Annotated

import typer

from trainer.errors import InputError
from trainer.judge.model.download import ENCODER
from trainer.voice.download import WHISPER


def download_model(
    voice: Annotated[bool, typer.Option("--voice", help="The speech recognizer too.")] = False,
    afresh: Annotated[bool, typer.Option("--afresh", help="Fetch again, if damaged.")] = False,
) -> None:
    """Download the judge's model now, and print the folder that it is in."""
    models = [ENCODER, WHISPER] if voice else [ENCODER]
    if models[-1].own_folder():
        raise InputError(
            f"{models[-1].variable} names a model folder of your own. Unset it to download."
        )
    for model in models:
        folder = model.own_folder() or (not afresh and model.folder())
        print(folder or model.download(afresh=afresh), flush=True)
