"""The judge's last layer: does an answer that no book lists belong to the category?"""

from functools import lru_cache
from pathlib import Path

import numpy as np
import torch

from trainer.decks import builtin
from trainer.decks.category import Category
from trainer.folders import bundled
from trainer.judge.model.book_sample import BookSample
from trainer.judge.model.embedding_cache import encode_once
from trainer.judge.model.encoder import Encoder
from trainer.judge.model.features.extractor import FeatureExtractor
from trainer.judge.model.head import Head, depth_of
from trainer.judge.model.listings import Listings
from trainer.judge.model.parsed_answer import parse, spaced
from trainer.judge.verdict import Verdict

WEIGHTS = bundled("models") / "head.safetensors"
_MOST_PREPARED = 16  # twice the cards that a full table shows


class ModelJudge:
    """Scores answers with the encoder and the trained head."""

    def __init__(self, encoder_folder: Path, cache: Path | None) -> None:
        self._encoder = Encoder(encoder_folder)
        self._cache = cache
        self._head = Head.load(WEIGHTS)
        self._listings = Listings(self._head.reference.keys, builtin.categories())
        self._extractor = lru_cache(_MOST_PREPARED)(self._new_extractor)

    def _new_extractor(self, category: Category) -> FeatureExtractor:
        sample = BookSample.of(category)
        builtin.close_books()
        vectors = encode_once(self._encoder, sample.texts, self._cache)
        hidden = self._listings.containing(category.key) if category.built_in else ()
        return FeatureExtractor(sample, vectors, self._listings, self._head.reference, hidden)

    def prepare(self, category: Category) -> None:
        """Do the slow part now, while the card is only in view."""
        self._extractor(category)

    def judge(self, category: Category, answer: str) -> Verdict:
        extractor = self._extractor(category)
        text = " ".join(spaced(answer))
        parsed = parse(answer, self._listings, len(self._encoder.tokens(text)))
        vectors = self._encoder.encode([text])
        score = self._head.score(torch.from_numpy(np.hstack(extractor.features([parsed], vectors))))
        depth = depth_of(extractor.sample.size)
        needed = self._head.needed[depth]
        accepted = score >= needed
        return Verdict(
            accepted,
            "model",
            extractor.listed_inside(parsed) if accepted else None,
            score=score,
            needed=needed,
            nearest=extractor.nearest(parsed, vectors[0]),
            guess=depth != "book",
        )
