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
from trainer.judge.model.parsed_answer import read, spaced
from trainer.judge.verdict import Verdict

WEIGHTS = bundled("models") / "head.safetensors"
_MOST_STUDIED = 16  # twice the cards that a full table shows


class ModelJudge:
    def __init__(self, encoder_folder: Path, cache: Path | None) -> None:
        self._encoder = Encoder(encoder_folder)
        self._cache = cache
        self._head = Head.load(WEIGHTS)
        self._listings = Listings(self._head.atlas.keys, builtin.categories())
        self._study = lru_cache(_MOST_STUDIED)(self._study_afresh)

    def _study_afresh(self, category: Category) -> FeatureExtractor:
        sample = BookSample.of(category)
        builtin.close_books()
        vectors = encode_once(self._encoder, sample.texts, self._cache)
        hidden = self._listings.telling(category.key) if category.built_in else ()
        return FeatureExtractor(sample, vectors, self._listings, self._head.atlas, hidden)

    def prepare(self, category: Category) -> None:
        """Do the slow part now, while the card is only in view."""
        self._study(category)

    def judge(self, category: Category, answer: str) -> Verdict:
        study = self._study(category)
        text = " ".join(spaced(answer))
        reading = read(answer, self._listings, len(self._encoder.tokens(text)))
        vectors = self._encoder.encode([text])
        score = self._head.score(torch.from_numpy(np.hstack(study.features([reading], vectors))))
        depth = depth_of(study.sample.size)
        needed = self._head.needed[depth]
        accepted = score >= needed
        return Verdict(
            accepted,
            "model",
            study.listed_inside(reading) if accepted else None,
            score=score,
            needed=needed,
            nearest=study.nearest(reading, vectors[0]),
            guess=depth != "book",
        )
