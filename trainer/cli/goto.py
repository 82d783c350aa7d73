"""`goto`."""

from __future__ import annotations

from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from trainer import folders
from trainer.cli import common
from trainer.cli.judge import AnswerText, CategoryName, open_model, reason_for
from trainer.decks import builtin
from trainer.decks.category import Category
from trainer.errors import InputError
from trainer.judge.own_answers import OwnAnswers
from trainer.storage import cause_of, save_all, write_whole
from trainer.textfile import sanitize

if TYPE_CHECKING:
    from trainer.play.player import Player


def goto(
    ctx: typer.Context,
    name: CategoryName = None,
    answer: AnswerText = None,
    remove: Annotated[
        bool, typer.Option("--remove", help="Let the coach choose this category's again.")
    ] = False,
    everything: Annotated[
        bool, typer.Option("--all", help="List one for every category that has a book.")
    ] = False,
    as_json: common.AsJson = False,
    sheet: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a printable page for game night.")
    ] = None,
) -> None:
    """List your go-to answers, one for each category, or choose your own."""
    if sum((name is not None, everything, sheet is not None)) > 1 or (sheet and as_json):
        raise InputError("Give one of CATEGORY, --all and --sheet. A sheet has no --json.")
    if remove and (name is None or answer is not None):
        raise InputError("--remove takes a category and no answer.")
    player = common.player_of(ctx)
    own = OwnAnswers(lambda: player.attempts, player.rulings)
    if name is None:
        categories = sorted(map(own.add_to, player.library.categories.values()), key=_name)
        if sheet:
            _write_sheet(player, categories, folders.expanded(str(sheet)))
            return
        categories = [c for c in categories if everything or player.go_tos.is_settled(c.key)]
        nothing = (
            "You have no go-to answers yet. `daily` teaches them, and `goto --all` lists ours."
        )
    else:
        categories = [own.add_to(player.library.category(name))]
        nothing = f"{categories[0].name} has no go-to answer yet. Give one after its name."
        if remove:
            player.chosen.remove(categories[0].key, player.wall_clock())
        elif answer is not None:
            _choose(player, categories[0], answer)
        save_all()
    _list(player, categories, as_json, nothing)


def _name(category: Category) -> str:
    return category.name.casefold()


def _choose(player: Player, category: Category, answer: str) -> None:
    from trainer.judge.blocking import BlockingJudge

    with BlockingJudge(player.rulings, open_model) as judge:
        verdict = judge.judge(category, answer)
    if not verdict.accepted:
        raise InputError(
            f'"{answer[:60]}" is not stored, because the judge refuses it for {category.name}: '
            f"{reason_for(verdict)}. Choose another, or add it to a deck if it is right."
        )
    player.go_tos.choose(category, answer, verdict)


def _list(player: Player, categories: list[Category], as_json: bool, nothing: str) -> None:
    from trainer.ui.reports.console import cell, show

    rows = [
        (category.name, answer, answer == player.chosen.of(category.key))
        for category in categories
        for answer in player.go_tos.of(category)
    ]
    if as_json:
        keys = ("category", "answer", "chosen")
        common.print_json([dict(zip(keys, row, strict=True)) for row in rows])
        return
    for name, answer, is_chosen in rows:
        lead = cell(name, 36) if rows[1:] else f"{name}:"
        show(f"{lead} ", (answer, "bold"), ("  (your choice)" * is_chosen, "dim"))
    if not rows:
        show(nothing)


def _write_sheet(player: Player, categories: list[Category], path: Path) -> None:
    from trainer.coach.game_night import words_for_many_cards
    from trainer.ui.reports import sheet

    estimates, pinned, unbanned = player.estimates, player.marks.marked("pinned"), player.unbanned
    allowed = [category for category in categories if category.key in unbanned]
    slow = [key for key in estimates.weakest_first() if estimates.of(key).effect > 0]
    by_key = {category.key: category for category in allowed}
    cards = [by_key[key] for key in dict.fromkeys((*pinned, *slow)) if key in by_key]
    title = "Your go-to answers for your weakest cards"
    if not cards:
        title = "Go-to answers for common cards that most players find hard"
        cards = sorted(filter(builtin.is_common, allowed), key=lambda category: -category.hard)
    go_tos = ((card.name, answer) for card in cards for answer in player.go_tos.of(card))
    page = sheet.sheet(
        title, dict(islice(go_tos, sheet.CARDS)), words_for_many_cards(allowed, sheet.WORDS)
    )
    try:
        if path.exists() and not _is_replaceable(path, sheet.MARK):
            raise InputError(
                f"{path} exists and is no sheet, so it is left alone. Name a new file."
            )
        write_whole(path.resolve(), page.encode())
    except OSError as error:
        raise InputError(f"Cannot write {path}: {cause_of(error)}.") from None
    print(f"Wrote {sanitize(str(path))}. Open it in a browser to print it.")


def _is_replaceable(path: Path, mark: str) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return not (start := file.read(1000)) or mark.encode() in start
