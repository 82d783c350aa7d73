"""What both children share. The judge's client stands for either."""

import asyncio
import sys

import pytest

from tests.support.tables import NAMED
from trainer.child import process
from trainer.judge.model.client import ModelProcess

CHILD = """
import os, queue, sys, time
from trainer.child.serving import run_child
from trainer.judge.model.download import ENCODER
{before}
def load():
    {load}
def serve(_, say):
    while True:
        say(dict(id=requests.get()["id"], verdict=dict(accepted=True, by="model")))
requests = queue.SimpleQueue()
run_child(ENCODER, load, requests.put, serve)
"""


def asked(before="", load="pass"):
    """Whether a child that does this at its start gives a verdict, and what the player is told."""

    async def ask():
        command = [sys.executable, "-c", CHILD.format(before=before, load=load)]
        model = ModelProcess(command, told.append)
        async with asyncio.timeout(60):
            await model.loaded()
            verdict = await model.verdict(NAMED["Fruit"], "overripe mango")
        await model.stop()
        return verdict.accepted, told

    told = []
    return asyncio.run(ask())


@pytest.mark.parametrize(
    "printed", [r'b"Hello\n"', r'b"42\n"', r'b"{}\n"', r'b"\xff\n"', 'b"x" * 10**6', 'b"no end"']
)
def test_a_line_that_is_no_message_is_passed_over(printed):
    assert asked(before=f"os.write(1, {printed})") == (True, [])


def test_a_library_that_prints_garbles_nothing():
    assert asked(load="""print('{"failed": "not really"}', flush=True)""") == (True, [])


def test_a_library_that_reads_standard_input_while_loading_finds_it_empty():
    assert asked(load="assert os.read(0, 1) == b''") == (True, [])


def test_a_child_that_never_finishes_loading_is_given_up(monkeypatch):
    monkeypatch.setattr(process, "_LOAD_LIMIT", 0.2)
    accepted, (told,) = asked(load="time.sleep(600)")
    assert not accepted and "not ready after 0.2 seconds" in told and "afresh" not in told
