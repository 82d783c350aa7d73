"""Attempts for tests, and other copies of the program to write them."""

import io
import subprocess
import sys
from contextlib import closing
from datetime import datetime, timedelta, timezone
from pathlib import Path

from trainer.history.attempt import Attempt, Try
from trainer.history.export import write_csv
from trainer.history.importing import read_attempts
from trainer.history.incoming import Incoming

HEADER = "when,mode,category,answer,outcome,first_key_ms,total_ms\n"
START = datetime(2026, 3, 14, 18, 30, 5, tzinfo=timezone(timedelta(hours=1)))


def attempt(number, **changes):
    """One with something in every field."""
    return Attempt(
        id=f"r1-{number}",
        when=(START + timedelta(seconds=7 * number)).isoformat(),
        mode="game",
        category="Fruit",
        category_key="fruit",
        outcome="won",
        answer="açaí",
        first_key_ms=1200,
        total_ms=3120,
        game="r1",
        kind="classic",
        difficulty="5.5 s",
        opponent="Ada",
        opponent_latency_ms=5500,
        opponent_ms=12480,
        cause="wild",
        in_view_ms=800,
        key_gap_ms=150,
        own_card_slips=1,
        stray_answers=2,
        overruled=True,
        input="voice",
        taught="fig",
        step="review",
        check_group="trained",
        unsent="=ki",
        tries=(Try('a, "b"', 2000, False, "book", "wrong"), Try("açaí", 3120, True, "book", "")),
    )._replace(**changes)


def another_copy(code, *args):
    """Run `code` in a process of its own, with the arguments as `args`."""
    return subprocess.Popen(
        [sys.executable, "-c", f"import sys; args = sys.argv[1:]\n{code}", *map(str, args)],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def outputs_together(copies):
    """What they print. Each prints one line when ready, and then waits for `input()`."""
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        print(file=copy.stdin, flush=True)
    outputs = [copy.communicate()[0] for copy in copies]
    assert [copy.returncode for copy in copies] == [0] * len(copies)
    return outputs


def to_csv(attempts):
    write_csv(attempts, file := io.BytesIO())
    return file.getvalue().decode()


def read(text):
    return [each for _, each in read_attempts(io.StringIO(text, newline=None), "file", print)]


def not_yet_in(history, attempts):
    with closing(Incoming("file")) as incoming:
        for line, each in enumerate(attempts, 2):
            incoming.add(line, each)
        incoming.leave_out(history)
        incoming.settle()
        return list(incoming)
