"""The shipped head with the real encoder."""

import numpy as np
import pytest
from sentence_transformers import SentenceTransformer

from tests.judge.cards import card, own
from trainer.decks import builtin
from trainer.judge.instant import judge_instantly
from trainer.judge.model.embedding_cache import encode_once
from trainer.judge.model.encoder import Encoder
from trainer.judge.model.head import Head
from trainer.judge.model.listings import is_about_meaning
from trainer.judge.model.model_judge import WEIGHTS
from trainer.judge.model.train import train
from trainer.judge.model.training.fit_reference import Embeddings


@pytest.fixture(scope="module")
def encoder(encoder_folder):
    return Encoder(encoder_folder)


def test_the_encoder_gives_the_embeddings_of_sentence_transformers(encoder, encoder_folder):
    texts = ["fig", "lychee", "oak", "sea lion", "the lord of the rings", "crème brûlée", "xqzzvk"]
    library = SentenceTransformer(str(encoder_folder), device="cpu", local_files_only=True)
    assert encoder.encode(texts) == pytest.approx(library.encode(texts), abs=1e-5)


def test_the_head_is_under_5_mb_and_knows_every_book():
    assert WEIGHTS.stat().st_size < 5_000_000
    books = filter(is_about_meaning, builtin.categories().values())
    assert Head.load(WEIGHTS).reference.keys == tuple(category.key for category in books)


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


def test_stored_embeddings_are_used_again_and_damaged_ones_are_not(encoder, tmp_path):
    first = encode_once(encoder, ["fig", "plum"], tmp_path)
    (path,) = tmp_path.glob("*.vectors")
    written = path.stat().st_ino
    assert np.array_equal(encode_once(encoder, ["fig", "plum"], tmp_path), first)
    assert path.stat().st_ino == written
    path.write_bytes(path.read_bytes()[:-8] + bytes(8))
    assert np.array_equal(encode_once(encoder, ["fig", "plum"], tmp_path), first)


def test_training_is_seeded_and_its_head_survives_saving(encoder, tmp_path):
    names = ("Chess Piece", "Wild Cat", "Type of Cloud", "Grain", "Muppet", "Casino Game")
    cards, embed = [card(name) for name in names], Embeddings(encoder)
    (head, report), (_, again) = (train(cards, embed, seed=0, kind_count=200) for _ in range(2))
    assert report == again and "name alone" in report
    head.save(tmp_path / "head.safetensors")
    loaded = Head.load(tmp_path / "head.safetensors")
    features = head.nets[0].mean[None]
    assert loaded.score(features) == pytest.approx(head.score(features), abs=0.02)
    assert loaded.needed == head.needed
