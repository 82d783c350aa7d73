"""`profiles`."""

from trainer import folders
from trainer.cli import common
from trainer.errors import InputError
from trainer.history.attempt import INPUTS


def profiles(as_json: common.AsJson = False) -> None:
    """List everyone who plays on this machine, with their ratings and streaks."""
    from trainer.coach.progress import streak
    from trainer.play.player import Player
    from trainer.ui.reports.console import cell, show

    library, rows = common.library(), []
    for name in folders.profile_names():
        try:
            player = Player(folders.profile_folder(name), library, common.warn)
            attempts = player.attempts
        except InputError as error:  # one player's trouble hides nobody else
            common.warn(str(error))
            continue
        typed, spoken = (s.rating if s.face_offs else None for s in map(player.skill, INPUTS))
        rows.append(
            {
                "profile": name,
                "rating": typed,
                "spoken_rating": spoken,
                "streak": streak(attempts, player.wall_clock().date()),
                "attempts": sum(attempt.outcome != "unjudged" for attempt in attempts),
                "last_played": attempts[-1].day if attempts else None,
            }
        )
    if as_json:
        common.print_json(rows)
        return
    headings = ("profile", "rating", "spoken", "streak", "attempts", "last played")
    for place, (first, *rest) in enumerate([headings, *(row.values() for row in rows)]):
        columns = "".join(f"{'–' if value is None else value:>11}" for value in rest[:-1])
        line = f"{cell(str(first), 20)}{columns}{rest[-1] or '–':>14}"
        show((line, "" if place else "dim"))
    show(("--profile NAME plays as one of them, or starts a new one.", "dim"))
