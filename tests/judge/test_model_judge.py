"""The shipped head with the real encoder."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import torch

from tests.judge.cards import card, own
from trainer.decks import builtin
from trainer.judge.instant import judge_instantly
from trainer.judge.model import array_cache, encoder_weights
from trainer.judge.model.book_sample import broader_than
from trainer.judge.model.encoder import Encoder
from trainer.judge.model.head import Head
from trainer.judge.model.model_judge import WEIGHTS, ModelJudge
from trainer.judge.model.train import train
from trainer.judge.model.training.embeddings import Embeddings

TEXTS = ["fig", "lychee", "oak", "sea lion", "the lord of the rings", "crème brûlée", "xqzzvk"]


@pytest.fixture(scope="module")
def cache(encoder_folder, tmp_path_factory):
    """As the first start leaves it."""
    folder = tmp_path_factory.mktemp("cache")
    ModelJudge(encoder_folder, folder)
    return folder


@pytest.fixture(scope="module")
def encoder(encoder_folder, cache):
    return Encoder(encoder_folder, cache)


def test_the_cached_encoder_gives_the_embeddings_of_sentence_transformers(encoder, encoder_folder):
    from sentence_transformers import SentenceTransformer

    library = SentenceTransformer(str(encoder_folder), device="cpu", local_files_only=True)
    assert encoder.encode(TEXTS) == pytest.approx(library.encode(TEXTS), abs=1e-4)


def test_a_later_start_judges_without_sentence_transformers(encoder_folder, cache):
    script = """
import pathlib, sys
sys.modules["sentence_transformers"] = sys.modules["transformers"] = None
from trainer.decks import builtin
from trainer.judge.model.model_judge import ModelJudge
judge = ModelJudge(*map(pathlib.Path, sys.argv[1:]))
assert judge.judge(builtin.categories()["fruit"], "overripe mango").accepted
"""
    written = {path: path.stat().st_ino for path in cache.glob("*.npz")}
    subprocess.run([sys.executable, "-c", script, encoder_folder, cache], check=True)
    assert len(written) == 2 and written == {path: path.stat().st_ino for path in written}


def test_the_cache_rebuilds_itself_when_the_encoder_changes(encoder, encoder_folder, tmp_path):
    mine = shutil.copytree(encoder_folder, tmp_path / "mine")
    stamp = encoder_weights.stamp_of(mine)
    array_cache.write(tmp_path / "encoder.npz", stamp, {"words": np.zeros(1)})
    os.utime(mine / "model.safetensors", (0, 0))
    rebuilt = Encoder(mine, tmp_path)
    assert np.array_equal(rebuilt.encode(TEXTS), encoder.encode(TEXTS))
    assert "tokenizer" in array_cache.read(tmp_path / "encoder.npz", rebuilt.stamp)


def test_cached_arrays_are_used_again_unless_stale_or_damaged(tmp_path):
    path, made = tmp_path / "some.npz", []

    def get(stamp, path=path):
        arrays = array_cache.cached(path, stamp, lambda: made.append(1) or {"a": np.arange(500)})
        assert np.array_equal(arrays["a"], np.arange(500))
        return len(made)

    assert [get("one"), get("one"), get("two"), get("two")] == [1, 1, 2, 2]
    whole = path.read_bytes()
    path.write_bytes(whole[:2000] + b"\xff" * 8 + whole[2008:])
    assert [get("two"), get("two")] == [3, 3]
    assert get("two", path / "cannot be written") == 4


def test_the_head_is_under_5_mb():
    assert WEIGHTS.stat().st_size < 5_000_000


def test_a_built_in_book_that_the_head_has_not_seen_works(encoder_folder, cache, monkeypatch):
    swords = ("sabre", "katana", "rapier", "cutlass", "foil", "claymore", "epee", "longsword")
    new = replace(own("Sword", *swords, wrong=("shield", "scabbard")), key="sword", built_in=True)
    assert new.key not in Head.load(WEIGHTS).reference.keys
    monkeypatch.setitem(builtin.categories(), new.key, new)
    judge = ModelJudge(encoder_folder, shutil.copytree(cache, cache.with_name("added")))
    answers = ("scimitar", "broadsword", "lasagna", "xqzzvk")
    assert [judge.judge(new, answer).accepted for answer in answers] == [True, True, False, False]


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("Explorer", "tim cook"),
        ("Animal", "hyena lion"),
        ("Type of Tea", "tractor tea"),
        ("Dog Breed", "zorble dog breed"),
        ("Type of Building", "steeple"),
        ("Math Word", "pillow"),
    ],
)
def test_a_namesake_two_guesses_padding_and_a_part_are_refused(whole_judge, name, answer):
    assert not whole_judge(card(name), answer).accepted


def test_a_kind_may_leave_out_its_noun_in_a_players_own_category(whole_judge):
    assert all(whole_judge(own("Type of Spoon"), text).accepted for text in ("soup", "wooden"))


def test_a_name_that_narrows_a_built_in_one_has_that_book_as_evidence(whole_judge):
    names = ("Italian Cheese", "Cheeses from Italy", "Cheese", "Cheese Grater")
    assert list(map(broader_than, names)) == [card("Cheese"), card("Cheese"), None, None]
    verdicts = [whole_judge(own(names[0]), text) for text in ("taleggio", "asiago", "violin")]
    assert [verdict.accepted for verdict in verdicts] == [True, True, False]


def test_a_definition_tells_which_members_of_a_book_the_name_narrows_it_to(model_judge):
    cities = own("Cities in Portugal")
    porto, seville = (model_judge.judge(cities, answer) for answer in ("oporto", "seville"))
    assert porto.accepted and porto.score > seville.score


def test_a_plural_name_is_judged_as_its_singular(model_judge):
    one, many = (model_judge.judge(own(name), "bobbin") for name in ("Loom Part", "Loom Parts"))
    assert one.score == pytest.approx(many.score)


def test_the_model_never_shows_an_unsaid_answer(model_judge):
    crimes = own("Crime", "theft", "fraud", unsaid=own("", "murder").book.answers)
    verdict = model_judge.judge(crimes, "attempted murder")
    assert verdict.accepted and "murder" not in (verdict.understood_as, *verdict.nearest)


def test_a_member_that_its_book_lacks_outscores_what_is_only_related(model_judge):
    rest = [a.name for a in card("Fruit").book.right if "lychee" not in a.name.lower()]
    fruit = own("Fruit", *(name for name in rest if "juice" not in name))
    lychee, juice = (model_judge.judge(fruit, answer) for answer in ("lychee", "juice"))
    assert (lychee.accepted, juice.accepted) == (True, False)
    assert lychee.score > juice.score and not lychee.guess


def test_a_listed_answer_may_be_described_but_not_made_into_something_else(model_judge):
    assert judge_instantly(card("Fruit"), "overripe mango") is None
    described = model_judge.judge(card("Fruit"), "overripe mango")
    assert (described.accepted, described.understood_as) == (True, "mango")
    assert described.nearest[0] == "mango"
    assert not model_judge.judge(card("Fruit"), "mango slicer").accepted


@pytest.mark.parametrize("examples", [(), ("sabre", "katana", "rapier", "cutlass", "foil")])
def test_a_players_own_category_is_guessed_at_with_examples_or_its_name_alone(
    model_judge, examples
):
    answers = ("scimitar", "broadsword", "lasagna", "xqzzvk")
    verdicts = [model_judge.judge(own("Sword", *examples), answer) for answer in answers]
    assert [verdict.accepted for verdict in verdicts] == [True, True, False, False]
    assert all(verdict.guess for verdict in verdicts)


@pytest.mark.parametrize("name", ["?", "42", "寿司", "the", "x" * 80])
def test_any_name_gets_a_score(model_judge, name):
    for answer in ("tuna", "7", "まぐろ", "of the"):
        assert 0 <= model_judge.judge(own(name), answer).score <= 1


def test_training_is_seeded_and_its_head_survives_saving(encoder, tmp_path, monkeypatch):
    def shortened(category):
        book = replace(category.book, answers=category.book.answers[:12], unsaid=())
        return replace(category, includes=(), read_book=lambda: book)

    monkeypatch.setattr("trainer.judge.model.training.fit_projection._PASSES", 64)
    monkeypatch.setattr("trainer.judge.model.training.examples._SIZES", [5])
    names = ("Chess Piece", "Type of Cloud", "Grain", "Muppet", "Casino Game", "Hat")
    cards, embed = [shortened(card(name)) for name in names], Embeddings(encoder)
    head, again = (train(cards, embed, seed=0, kind_count=60)[0] for _ in range(2))
    head.save(tmp_path / "head.safetensors")
    loaded = Head.load(tmp_path / "head.safetensors")
    net = head.nets[0]
    rows = net.mean + 3 * net.spread * torch.randn(20, 1, len(net.mean))
    scores, repeated, saved = ([each.score(row) for row in rows] for each in (head, again, loaded))
    assert max(scores) - min(scores) > 0.02
    assert scores == repeated and saved == pytest.approx(scores, abs=0.002)
    assert loaded.needed == head.needed == again.needed
    vectors = encoder.encode(TEXTS)
    projected = (each.reference.projection.project(vectors) for each in (head, loaded))
    assert next(projected) == pytest.approx(next(projected), abs=0.002)
