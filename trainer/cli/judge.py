"""`judge` and `rulings`."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from trainer import textfile
from trainer.cli import common
from trainer.cli.batch import judge_table, spoken_json, timed, verdict_json
from trainer.cli.common import AsJson, Decks, Yes, complete_category, print_json
from trainer.cli.recordings import RecordingJudge
from trainer.decks.category import Category
from trainer.decks.linking import key_for
from trainer.errors import InputError
from trainer.judge.own_answers import OwnAnswers
from trainer.judge.rulings import Rulings
from trainer.judge.verdict import Verdict
from trainer.storage import save_all

if TYPE_CHECKING:
    from trainer.judge.model.client import ModelProcess

_COLUMNS = ("category", "answer")
_LAYERS = {
    "ruling": "your own ruling",
    "rule": "the category's rule",
    "book": "the answer book",
    "typo": "the answer book, as a typo",
    "model": "the model",
}
_REASONS = {
    "unreadable": "it is empty, too long, or not words",
    "category": "the category is not its own example",
    "wrong": "the book lists it as a wrong answer",
    "unlisted": "it is not in the book, and the model is not asked about it",
    "not_a_word": "it is not in the dictionary",
    "unknown": "it is not in the book, and there is no model to ask",
}

CategoryName = Annotated[
    str | None, typer.Argument(metavar="CATEGORY", autocompletion=complete_category)
]
AnswerText = Annotated[str | None, typer.Argument(metavar="ANSWER")]


def judge(
    ctx: typer.Context,
    name: CategoryName = None,
    answer: AnswerText = None,
    batch: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="A table of category and answer (or audio); - is standard input."
        ),
    ] = None,
    audio: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A recording of the answer: WAV, FLAC, Ogg or MP3."),
    ] = None,
    as_json: AsJson = False,
    decks: Decks = None,
) -> None:
    """Judge one answer and explain the verdict, or judge a table of them."""
    from trainer.judge.blocking import BlockingJudge

    ways = sum(each is not None for each in (answer, audio, batch))
    if ways != 1 or (batch is None) == (name is None):
        raise InputError(
            "Give CATEGORY and ANSWER, each in quotes if it has spaces, "
            "or CATEGORY --audio FILE, or --batch FILE."
        )
    library = common.library()
    library.open_files(decks or [])
    rulings = Rulings(common.folder_of(ctx), common.warn)
    own = OwnAnswers.stored_in(common.folder_of(ctx), rulings, common.warn)
    find = cache(lambda name: own.add_to(library.category(name)))
    with BlockingJudge(rulings, open_model) as blocking:
        recordings = RecordingJudge(blocking, rulings)
        if batch:
            raise typer.Exit(judge_table(batch, find, blocking, recordings))
        assert name is not None
        category = find(name)
        if audio:
            spoken = recordings.judge(category, audio)
            verdict, line = spoken.verdict, spoken_json(category.name, spoken)
        else:
            assert answer is not None
            verdict, ms = timed(blocking, category, answer)
            line = verdict_json(category.name, answer, verdict, ms)
    if as_json:
        print_json(line)
    elif answer is not None:
        _explain(category, answer, verdict)
    elif heard := spoken.heard:
        _explain(category, heard.text, verdict)
        print(f'  heard: "{textfile.sanitize(heard.transcript)}", from {heard.onset:.2f} s')
    else:
        print(f"Refused: no answer was heard for {category.name}")
    raise typer.Exit(0 if verdict.accepted else 1)


def open_model() -> ModelProcess:
    from trainer.judge.model import client  # a listed answer needs no asyncio

    return client.open_model(common.warn)


def reason_for(refusal: Verdict) -> str:
    other = "you ruled against it" if refusal.by == "ruling" else "it does not seem to fit"
    return _REASONS.get(refusal.reason, other)


def _explain(category: Category, answer: str, verdict: Verdict) -> None:
    shown = textfile.sanitize(answer)[:100]
    print(f'{"Accepted" if verdict.accepted else "Refused"}: "{shown}" for {category.name}')
    layer = "a check on all answers" if verdict.reason == "unreadable" else _LAYERS[verdict.by]
    print(f"  decided by: {layer}")
    if verdict.understood_as:
        print(f"  understood as: {textfile.sanitize(verdict.understood_as)}")
    if verdict.reason:
        print(f"  because: {_REASONS[verdict.reason]}")
    if verdict.score is not None and verdict.needed is not None:
        guess = "; a guess, with so few examples" if verdict.guess else ""
        print(f"  score: {verdict.score:.2f} (it takes {verdict.needed:.2f}{guess})")
    if verdict.nearest:
        print(f"  nearest listed answers: {', '.join(verdict.nearest)}")


rulings = typer.Typer(help="The verdicts that you have overruled.")


@rulings.command("list")
def list_rulings(ctx: typer.Context, as_json: AsJson = False) -> None:
    """List your rulings."""
    library = common.library()
    found = [
        (library.name_of(key), textfile.sanitize(answer), accepted)
        for key, answer, accepted in Rulings(common.folder_of(ctx), common.warn).all()
    ]
    if as_json:
        print_json([dict(zip((*_COLUMNS, "accepted"), each, strict=True)) for each in found])
        return
    for name, answer, accepted in found:
        print(f"{name}: {answer} ({'accepted' if accepted else 'refused'})")
    if not found:
        print("No rulings yet. Ctrl-O overrules a verdict in a game or a drill.")


@rulings.command("forget")
def forget_rulings(
    ctx: typer.Context,
    name: CategoryName = None,
    answer: AnswerText = None,
    everything: Annotated[bool, typer.Option("--all", help="Forget every ruling.")] = False,
    yes: Yes = False,
) -> None:
    """Forget one ruling, a category's, or all."""
    if everything == (name is not None):
        raise InputError("Give CATEGORY ANSWER for one ruling, CATEGORY for all of its, or --all.")
    book = Rulings(common.folder_of(ctx), common.warn)
    chosen = book.all()
    if name is not None:
        key = key_for(name)
        chosen = [ruling for ruling in chosen if ruling.category_key == key]
        if not chosen:
            common.library().category(name)  # a misspelled name gets its "did you mean"
        if answer is not None:
            chosen = [ruling for ruling in chosen if ruling == book.find(key, answer)]
    if not chosen:
        raise InputError("There is no such ruling. `rulings list` shows them all.")
    if len(chosen) > 1:
        common.confirm(f"Forget {len(chosen)} rulings?", yes)
    for ruling in chosen:
        book.forget(ruling)
    save_all()
    print(f"Forgot {len(chosen)} {'ruling' if len(chosen) == 1 else 'rulings'}.")
