"""Starting the live screen, and the model that goes with it."""

import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

import typer

from trainer import folders
from trainer.cli.common import player_of, warn
from trainer.errors import InputError
from trainer.judge.model import download
from trainer.storage import Warn

if TYPE_CHECKING:
    from trainer.judge.model.client import ModelProcess
    from trainer.play.drill import Drill
    from trainer.play.game import Game
    from trainer.play.player import Player
    from trainer.play.session import Session


def open_model(say: Warn) -> "ModelProcess":
    """The model, downloaded now if this is the first run. Without it, the books judge alone."""
    from trainer.judge.model.client import ON_BOOKS, ModelProcess, serve_command

    if download.encoder_folder() is None:
        if download.own_folder():
            say(f"ANOMIA_MODEL is not a folder. {ON_BOOKS}")
        else:
            warn("Downloading the judge's model, once (90 MB). Ctrl-C quits.")
            try:
                download.download()
            except download.DownloadError as error:
                say(f"No model: {error}. {ON_BOOKS}")
    return ModelProcess(serve_command(folders.home() / "cache"), say)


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


def go_live(ctx: typer.Context, plan: "Callable[[Player], tuple[Session, Game | Drill]]") -> None:
    """Run the screen on the first round that `plan` makes. Bad options are named before that."""
    os.environ.setdefault("TEXTUAL_FPS", "240")  # at 60, a key waits up to 17 ms to be drawn
    from trainer.ui.notices import Notices

    notices = Notices()
    try:
        player = player_of(ctx, notices.add)
        session, first = plan(player)
        if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
            raise InputError(
                f"`{ctx.info_name}` needs a terminal, but its input or output is piped. "
                "Run it directly; for scripts there are `judge --batch` and `simulate`."
            )
        from trainer.ui.app import TrainerApp, run

        app = TrainerApp(session, first, open_model(notices.add), notices)
        run(app)
        if trouble := player.log.flush():
            warn(f"{len(player.log.unsaved)} of your attempts could not be saved: {trouble}.")
    finally:
        for notice in notices.unread:
            warn(notice)
    raise typer.Exit(app.return_code or 0)
