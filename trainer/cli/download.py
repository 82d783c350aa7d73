"""`download`."""

import typer

from trainer.errors import InputError
from trainer.judge.model import download


def download_model(
    afresh: bool = typer.Option(False, "--afresh", help="Fetch it again, if it is damaged."),
) -> None:
    """Download the judge's model now, and print the folder that it is in."""
    if download.own_folder():
        raise InputError("ANOMIA_MODEL names a model folder of your own. Unset it to download.")
    try:
        print((not afresh and download.encoder_folder()) or download.download(afresh=afresh))
    except download.DownloadError as error:
        raise InputError(f"Cannot download the model: {error}. Try again online.") from error
