"""Starting the live screen."""

import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

import typer

from trainer.cli.common import near_profile, player_of, profile_of, warn
from trainer.errors import InputError
from trainer.storage import save_all

if TYPE_CHECKING:
    from trainer.play.drill import Drill
    from trainer.play.game import Game
    from trainer.play.player import Player
    from trainer.play.session import Session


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
        from trainer.judge.model.client import open_model
        from trainer.ui.app import TrainerApp
        from trainer.ui.services import Services
        from trainer.ui.terminal import run
        from trainer.voice.client import open_listener

        if (profile := profile_of(ctx)) and (near := near_profile(profile)):
            notices.add(near)  # the screen is about to cover the warning that was printed
        model, setup = open_model(notices.add), session.setup
        listener = open_listener(setup.mic, player.rulings, warn) if setup.voice else None
        app = TrainerApp(Services(session, model, listener, notices), first)
        run(app)
        if trouble := player.log.flush():
            warn(f"{len(player.log.unsaved)} of your attempts could not be saved: {trouble}.")
    finally:
        try:
            save_all()
        except InputError as error:
            warn(str(error))
        for notice in notices.unread:
            warn(notice)
    raise typer.Exit(app.return_code or 0)
