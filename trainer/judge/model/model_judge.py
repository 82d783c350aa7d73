"""The judge's last layer: does an answer that no book lists belong to the category?"""

from functools import lru_cache
from pathlib import Path

import numpy as np
import torch

from trainer.decks import builtin
from trainer.decks.category import Category
from trainer.folders import bundled
from trainer.judge.model import array_cache
from trainer.judge.model.book_sample import BookSample
from trainer.judge.model.encoder import Encoder
from trainer.judge.model.features.extractor import FeatureExtractor
from trainer.judge.model.head import Head, depth_of
from trainer.judge.model.listings import Listings, is_about_meaning
from trainer.judge.model.parsed_answer import is_known, parse, spaced, without_noun
from trainer.judge.subject import nouns
from trainer.judge.verdict import Verdict

WEIGHTS = bundled("models") / "head.safetensors"
_FEW = 25  # with fewer answers to go on, a verdict is called a guess
_MOST_PREPARED = 16  # twice the cards that a full table shows


class ModelJudge:
    """Scores answers with the encoder and the trained head."""

    def __init__(self, encoder_folder: Path, cache: Path | None) -> None:
        self._encoder = Encoder(encoder_folder, cache)
        self._cache = cache
        self._head = Head.load(WEIGHTS)
        categories = builtin.categories()
        keys = (key for key, category in categories.items() if is_about_meaning(category))
        self._reference = self._head.reference.covering(keys)
        self._listings = Listings(self._reference.keys, categories, cache)
        self._extractor = lru_cache(_MOST_PREPARED)(self._new_extractor)

    def _new_extractor(self, category: Category) -> FeatureExtractor:
        sample = BookSample.of(category)
        texts, encoder = sample.texts, self._encoder
        path = self._cache and self._cache / "books" / f"{array_cache.digest([category.key])}.npz"
        stamp = array_cache.digest([encoder.stamp, *texts])
        stored = array_cache.cached(path, stamp, lambda: {"vectors": encoder.encode(texts)})
        hidden = self._listings.containing(category.key) if category.built_in else ()
        found = FeatureExtractor(sample, stored["vectors"], self._listings, self._reference, hidden)
        builtin.close_books()
        return found

    def prepare(self, category: Category) -> None:
        """Do the slow part now, while the card is only in view."""
        self._extractor(category)

    def judge(self, category: Category, answer: str) -> Verdict:
        verdict = self._judge(category, answer)
        # "soup" for Type of Spoon. A built-in book has had this tried on its own list.
        for noun in () if verdict.accepted or category.built_in else nouns(category.name):
            if is_known(words := [*spaced(answer), noun], self._listings, ()):
                fuller = self._judge(category, " ".join(words))
                return fuller if fuller.accepted else verdict
        return verdict

    def _judge(self, category: Category, answer: str) -> Verdict:
        extractor = self._extractor(category)
        text, had_noun = without_noun(answer, category.name, self._listings, extractor.hidden)
        parsed = parse(text, self._listings, len(self._encoder.tokens(text)), had_noun)
        vectors = self._encoder.encode([text])
        score = self._head.score(torch.from_numpy(np.hstack(extractor.features([parsed], vectors))))
        size = extractor.sample.size
        needed = self._head.needed[depth_of(size, category.built_in)]
        accepted = score >= needed
        return Verdict(
            accepted,
            "model",
            extractor.listed_inside(parsed) if accepted and not had_noun else None,
            score=score,
            needed=needed,
            nearest=extractor.nearest(parsed, vectors[0]),
            guess=size < _FEW and not category.built_in,
        )
