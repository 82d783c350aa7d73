"""`judge --batch`, and the JSON line of a verdict."""

from __future__ import annotations

import io
import re
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from trainer import folders, textfile
from trainer.cli import common
from trainer.cli.common import print_json
from trainer.cli.recordings import NoRecognizerError, RecordingJudge, Spoken
from trainer.decks import columns
from trainer.decks.category import Category
from trainer.errors import InputError
from trainer.judge.verdict import Verdict
from trainer.tables import Table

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
    table = _table(io.StringIO(textfile.read_text(path, 100)).readlines(), str(path))
    for row in table.rows(stray_quotes=True):
        cells = table.by_column(row)
        name, answer, audio = (_unquoted(cells.get(c, "")) for c in ("category", "answer", "audio"))
        if cells[""] and table.separator != "\t" and table.header[-1] == "answer":
            answer += f"{table.separator} {cells['']}"  # Monsters, Inc. with no quotes around it
        is_spoken = "answer" not in cells or (audio and not answer)
        yield row.line, name, answer, audio.strip() if is_spoken else None


def _table(lines: list[str], name: str) -> Table:
    """A header in the documented words comes first, so that no title above it is taken for one."""
    for renamed in (list, _as_in_a_deck):
        for given in ("answer", "audio"):
            with suppress(InputError):
                return Table(lines, ("category", given), name, renamed)
    return Table(lines, ("category", "answer"), name)  # raises, and names what is missing


def _as_in_a_deck(titles: list[str]) -> list[str]:
    """The titles, with those that a deck takes for its categories and answers renamed."""
    name_at = columns.name_column(titles)
    if name_at is None:
        return titles
    roles = columns.roles(titles, name_at)[: len(titles)]
    holding = [at for at, role in enumerate(roles) if role == "answers" and titles[at]]
    names = {name_at: "category"} | dict.fromkeys(holding[:1], "answer")
    return [names.get(at, title) for at, title in enumerate(titles)]


def _unquoted(cell: str) -> str:
    """Without the curly quotation marks that a word processor puts around a cell."""
    return quoted[1] if (quoted := re.fullmatch(r"\s*“([^“”]*)”\s*", cell)) else cell
