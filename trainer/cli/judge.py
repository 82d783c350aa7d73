"""`judge` and `rulings`."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from trainer import textfile
from trainer.cli import common
from trainer.cli.common import AsJson, Decks, Yes, complete_category, print_json
from trainer.cli.launch import open_model
from trainer.decks.category import Category
from trainer.decks.linking import key_for
from trainer.errors import InputError
from trainer.judge.rulings import Rulings
from trainer.judge.verdict import Verdict

if TYPE_CHECKING:
    from trainer.judge.blocking import BlockingJudge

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
        typer.Option(metavar="FILE", help="A table of category and answer; - is standard input."),
    ] = None,
    as_json: AsJson = False,
    decks: Decks = None,
) -> None:
    """Judge one answer and explain the verdict, or judge a table of them."""
    from trainer.judge.blocking import BlockingJudge

    if (batch is None) == (name is None) or (name is None) != (answer is None):
        raise InputError(
            "Give CATEGORY and ANSWER, each in quotes if it has spaces, or --batch FILE."
        )
    library = common.library()
    library.in_play(decks or [])
    rulings = Rulings(common.folder_of(ctx), common.warn)
    with BlockingJudge(rulings, lambda: open_model(common.warn)) as blocking:
        if batch:
            raise typer.Exit(_judge_table(batch, cache(library.category), blocking))
        assert name is not None and answer is not None
        category = library.category(name)
        verdict, ms = _timed(blocking, category, answer)
    if as_json:
        print_json(_as_json(category.name, answer, verdict, ms))
    else:
        _explain(category, answer, verdict)
    raise typer.Exit(0 if verdict.accepted else 1)


def _timed(blocking: BlockingJudge, category: Category, answer: str) -> tuple[Verdict, float]:
    start = time.perf_counter() - blocking.seconds_loading
    verdict = blocking.judge(category, answer)
    return verdict, 1000 * (time.perf_counter() - blocking.seconds_loading - start)


def _as_json(category: str, answer: str, verdict: Verdict, ms: float) -> dict[str, object]:
    return {
        "category": category,
        "answer": answer,
        "accepted": verdict.accepted,
        "understood_as": (verdict.understood_as or answer.strip()) if verdict.accepted else None,
        "by": verdict.by,
        "ms": round(ms, 3),
        "reason": verdict.reason or None,
        "score": None if verdict.score is None else round(verdict.score, 4),
        "nearest": verdict.nearest,
        "guess": verdict.guess,
    }


def _judge_table(path: Path, find: Callable[[str], Category], blocking: BlockingJudge) -> int:
    text = textfile.read_text(path, 100)
    separator, _ = textfile.find_header(text, _COLUMNS, str(path))
    # Between tabs, a quotation mark is part of the answer: "weird al must not swallow the rest.
    rows = textfile.read_table(text, _COLUMNS, str(path), quoted=separator != "\t")
    errors = []
    for line, row in rows:
        name, answer = (_unquoted(row[column]) for column in _COLUMNS)
        if row[""] and separator != "\t" and list(row)[-2] == "answer":
            answer += f"{separator} {row['']}"  # Monsters, Inc. with no quotes around it
        try:
            print_json(_as_json(name, answer, *_timed(blocking, find(name), answer)))
        except InputError as error:
            errors.append(f"{path}, line {line}: {error}")
            unjudged = _as_json(name, answer, Verdict(False, "book"), 0)
            print_json(unjudged | {"by": None, "error": str(error)})
    if errors:
        common.warn(errors[0] + f" {len(errors)} rows were not judged." * (len(errors) > 1))
    return 2 if errors else 0


def _unquoted(cell: str) -> str:
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] == '"'
    return cell[1:-1].replace('""', '"') if is_quoted else cell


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
    print(f"Forgot {len(chosen)} {'ruling' if len(chosen) == 1 else 'rulings'}.")
