"""The index of names that is kept on disk never changes what a name links to."""

import json

import pytest

from trainer.decks import name_index

read_anew = name_index.by_signature.__wrapped__


@pytest.fixture
def kept(home):
    home.mkdir(parents=True, exist_ok=True)
    read_anew()
    return home / "cache" / "category-names.json"


def test_a_later_launch_works_out_no_name_again(kept, monkeypatch):
    expected = name_index.by_signature()
    monkeypatch.setattr(name_index, "phrase", pytest.fail)
    assert read_anew() == expected


@pytest.mark.parametrize("text", ["", "[]", "{", json.dumps({"older": {"fruit": "animal"}})])
def test_a_damaged_or_older_index_is_made_again(kept, text):
    whole = kept.read_text()
    kept.write_text(text)
    assert read_anew()["fruit"].key == "fruit"
    assert kept.read_text() == whole


def test_names_link_where_the_index_cannot_be_kept(kept):
    kept.unlink()
    kept.mkdir()
    assert read_anew()["fruit"].key == "fruit"
