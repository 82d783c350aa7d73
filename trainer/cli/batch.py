"""`judge --batch`, and the JSON line of a verdict."""

from __future__ import annotations

import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from trainer import textfile
from trainer.cli import common
from trainer.cli.common import print_json
from trainer.decks.category import Category
from trainer.errors import InputError
from trainer.judge.verdict import Verdict

if TYPE_CHECKING:
    from trainer.judge.blocking import BlockingJudge

_COLUMNS = ("category", "answer")


def timed(blocking: BlockingJudge, category: Category, answer: str) -> tuple[Verdict, float]:
    start = time.perf_counter() - blocking.seconds_loading
    verdict = blocking.judge(category, answer)
    return verdict, 1000 * (time.perf_counter() - blocking.seconds_loading - start)


def verdict_json(category: str, answer: str, verdict: Verdict, ms: float) -> dict[str, object]:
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


def judge_table(path: Path, find: Callable[[str], Category], blocking: BlockingJudge) -> int:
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
            print_json(verdict_json(name, answer, *timed(blocking, find(name), answer)))
        except InputError as error:
            errors.append(f"{path}, line {line}: {error}")
            unjudged = verdict_json(name, answer, Verdict(False, "book"), 0)
            print_json(unjudged | {"by": None, "error": str(error)})
    if errors:
        common.warn(errors[0] + f" {len(errors)} rows were not judged." * (len(errors) > 1))
    return 2 if errors else 0


def _unquoted(cell: str) -> str:
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] == '"'
    return cell[1:-1].replace('""', '"') if is_quoted else cell
