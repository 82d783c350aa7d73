"""The model's process can be missing, damaged, slow or dead, and play goes on."""

import asyncio
import shutil
import sys
from dataclasses import fields

import pytest

from tests.support.tables import NAMED
from trainer.decks.category import Answer, Book, Category
from trainer.judge.model import protocol
from trainer.judge.model.client import ModelProcess, serve_command
from trainer.judge.verdict import UNKNOWN

# Misbehaves as told in each of its lives, and accepts everything once it runs out of orders.
UNRELIABLE = """
import json, pathlib, sys, time
orders = pathlib.Path(sys.argv[1])
order, *rest = orders.read_text().split() or ["work"]
orders.write_text(" ".join(rest))
print(json.dumps({"ready": True}), flush=True)
for line in sys.stdin:
    if order == "die":
        print('{"id": 0, "verd', end="", flush=True)
        sys.exit(1)
    if order == "hang":
        time.sleep(600)
    verdict = {"accepted": True, "by": "model"}
    print(json.dumps({"id": json.loads(line)["id"], "verdict": verdict}), flush=True)
"""


def asked(command, **options):
    """The verdict on one unlisted answer, the model's state then, and what the player was told."""

    async def ask():
        model = ModelProcess(command, told.append, **options)
        await model.loaded()
        verdict = await model.verdict(NAMED["Fruit"], "overripe mango")
        state = model.state
        await model.stop()
        return verdict, state, told

    told = []
    return asyncio.run(ask())


def unreliable(folder, orders):
    (folder / "orders").write_text(orders)
    return [sys.executable, "-c", UNRELIABLE, str(folder / "orders")]


def test_with_no_model_an_unlisted_answer_is_refused_as_unknown():
    assert asked(None) == (UNKNOWN, "absent", [])


def test_a_model_that_dies_is_restarted_and_asked_again_and_that_is_said_once(tmp_path):
    verdict, state, told = asked(unreliable(tmp_path, "die die"))
    assert (verdict.accepted, state) == (True, "ready")
    assert told == ["The model stopped and is being restarted."]


@pytest.mark.slow
def test_a_model_that_hangs_is_restarted(tmp_path):
    verdict, _, told = asked(unreliable(tmp_path, "hang"), stuck_after=1.0)
    assert verdict.accepted and len(told) == 1


def test_a_model_that_keeps_dying_is_given_up_for_the_books(tmp_path):
    verdict, state, told = asked(unreliable(tmp_path, "die " * 9))
    assert (verdict, state) == (UNKNOWN, "absent") and "answer books alone" in told[-1]


def test_a_corrupt_model_is_named_once_with_the_way_out(tmp_path, encoder_folder, monkeypatch):
    damaged = shutil.copytree(encoder_folder, tmp_path / "encoder")
    (damaged / "model.safetensors").write_bytes(b"not a model")
    monkeypatch.setenv("ANOMIA_MODEL", str(damaged))
    verdict, state, (told,) = asked(serve_command(tmp_path))
    assert (verdict, state) == (UNKNOWN, "absent")
    assert "cannot be loaded" in told and "ANOMIA_MODEL" in told


def test_a_model_folder_of_ones_own_judges(tmp_path, encoder_folder, monkeypatch):
    monkeypatch.setenv("ANOMIA_MODEL", str(shutil.copytree(encoder_folder, tmp_path / "mine")))
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "empty"))
    verdict, state, told = asked(serve_command(tmp_path))
    assert (verdict.accepted, verdict.by, state, told) == (True, "model", "ready", [])


def test_an_own_category_reaches_the_models_process_whole():
    answers, unsaid = (Answer("reef", ("square",)),), (Answer("noose"),)
    book = Book(answers, unsaid, ("rope",), frozenset(["knot"]), people=True, complete=True)
    own = Category(
        "knot", "Knot", "Sailing", 4, "spelled ^r", ("Hitch",), ("Fastener",), True, lambda: book
    )
    sent = protocol.unpack_category(protocol.pack_category(own))
    for whole, copy in ((own, sent), (book, sent.book)):
        for field in fields(whole):
            if field.name not in ("read_book", "go_to"):  # the model gives no hints
                assert getattr(copy, field.name) == getattr(whole, field.name) != field.default
