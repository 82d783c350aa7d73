import json
import os

import pytest

from tests.history.samples import another_copy, outputs_together
from trainer.errors import InputError
from trainer.storage import JsonStore, save_all, unsaved_stores, write_whole

WRITER = """
from pathlib import Path
from trainer.storage import JsonStore
store = JsonStore(Path(args[0]), print)
"""


@pytest.fixture
def path(home):
    return home / "rulings.json"


def pages(path):
    return JsonStore(path, pytest.fail).pages


def test_a_value_stays_until_it_is_deleted(path):
    JsonStore(path, pytest.fail).write("fruit", "açaí", False)
    assert pages(path) == {"fruit": {"açaí": False}}
    JsonStore(path, pytest.fail).write("fruit", "açaí", None)
    assert pages(path) == {}


def test_two_copies_keep_each_others_lines(path):
    code = """print(flush=True); input()
for number in range(int(args[1]), 80, 2):
    store.write("fruit", str(number), True)"""
    outputs_together([another_copy(WRITER + code, path, first) for first in (0, 1)])
    assert sorted(map(int, pages(path)["fruit"])) == list(range(80))


def test_a_write_that_fails_halfway_leaves_the_old_file_and_no_litter(path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    write_whole(path, b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        write_whole(path, b"new")
    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"old"]


def test_what_cannot_be_saved_holds_for_now_and_is_saved_later(path, home):
    home.write_text("in the way")
    warnings = []
    store = JsonStore(path, warnings.append)
    store.write("fruit", "a", True)
    store.write("fruit", "b", True)
    assert store.pages == {"fruit": {"a": True, "b": True}}
    assert len(warnings) == 1 and warnings[0].startswith("Not saving rulings.json")
    home.unlink()
    JsonStore(path, pytest.fail).write("fruit", "other", True)
    store.write("fruit", "c", True)
    assert set(pages(path)["fruit"]) == {"a", "b", "c", "other"}


@pytest.mark.parametrize("content", [b"", b"\xff{", b"[]", b'{"format": 1, "pages": {"a": 1}}'])
def test_a_damaged_store_is_kept_aside(path, home, content):
    write_whole(path, content)
    warnings = []
    JsonStore(path, warnings.append).write("fruit", "a", True)
    assert [file.read_bytes() for file in home.glob("*corrupt*")] == [content]
    assert "is kept as" in warnings[0]
    assert pages(path) == {"fruit": {"a": True}}


def test_a_store_from_a_newer_version_is_refused_untouched_even_in_mid_game(path):
    warnings = []
    store = JsonStore(path, warnings.append)
    newer = json.dumps({"format": 2}).encode()
    write_whole(path, newer)
    store.write("fruit", "a", True)
    assert "newer anomia-train" in warnings[0]
    with pytest.raises(InputError, match="newer anomia-train"):
        JsonStore(path, pytest.fail)
    assert path.read_bytes() == newer


def test_a_failed_write_is_tried_again_before_quitting_and_named_if_it_still_fails(path, home):
    unsaved_stores.clear()
    home.write_text("in the way")
    JsonStore(path, print).write("fruit", "lost", True)
    with pytest.raises(InputError, match=r"rulings\.json were not saved: a file is where"):
        save_all()
    JsonStore(path, print).write("fruit", "kept", True)
    home.unlink()
    save_all()
    assert pages(path) == {"fruit": {"kept": True}}
