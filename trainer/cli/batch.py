"""`judge --batch`, and the JSON line of a verdict."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from trainer import folders, textfile
from trainer.cli import common
from trainer.cli.common import print_json
from trainer.cli.recordings import NoRecognizerError, RecordingJudge, Spoken
from trainer.decks.category import Category
from trainer.errors import InputError
from trainer.judge.verdict import Verdict

if TYPE_CHECKING:
    from trainer.judge.blocking import BlockingJudge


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


def spoken_json(category: str, spoken: Spoken) -> dict[str, object]:
    return verdict_json(category, spoken.answer, spoken.verdict, spoken.ms) | spoken.times()


def judge_table(
    path: Path, find: Callable[[str], Category], blocking: BlockingJudge, recordings: RecordingJudge
) -> int:
    errors = []
    for line, name, answer, audio in _rows(path):
        try:
            if audio is None:
                print_json(verdict_json(name, answer, *timed(blocking, find(name), answer)))
            elif audio:
                spoken = recordings.judge(find(name), path.parent / folders.expanded(audio))
                print_json(spoken_json(name, spoken))
            else:
                raise InputError("No audio file is named.")
        except NoRecognizerError:
            raise
        except InputError as error:
            errors.append(f"{path}, line {line}: {error}")
            unjudged = verdict_json(name, answer, Verdict(False, "book"), 0)
            if audio is not None:
                unjudged = spoken_json(name, Spoken(None, Verdict(False, "book"), 0))
            print_json(unjudged | {"by": None, "error": str(error)})
    if errors:
        common.warn(errors[0] + f" {len(errors)} rows were not judged." * (len(errors) > 1))
    return 2 if errors else 0


def _rows(path: Path) -> Iterator[tuple[int, str, str, str | None]]:
    """Each row's line, category, answer and audio file. That is None if the answer is typed."""
    text = textfile.read_text(path, 100)
    columns = ("category", "answer")
    try:
        separator, _ = textfile.find_header(text, columns, str(path))
    except InputError as lacks_answer:
        columns = ("category", "audio")
        try:
            separator, _ = textfile.find_header(text, columns, str(path))
        except InputError:
            raise lacks_answer from None
    # Between tabs, a quotation mark is part of the answer: "weird al must not swallow the rest.
    for line, row in textfile.read_table(text, columns, str(path), quoted=separator != "\t"):
        name, answer, audio = (_unquoted(row.get(c, "")) for c in ("category", "answer", "audio"))
        if row[""] and separator != "\t" and list(row)[-2] == "answer":
            answer += f"{separator} {row['']}"  # Monsters, Inc. with no quotes around it
        is_spoken = "answer" not in row or (audio and not answer)
        yield line, name, answer, audio.strip() if is_spoken else None


def _unquoted(cell: str) -> str:
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] == '"'
    return cell[1:-1].replace('""', '"') if is_quoted else cell
