"""Drawing up the atlas from the books' embeddings."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from trainer.decks.category import Category
from trainer.judge.model import wordnet
from trainer.judge.model.atlas import Atlas
from trainer.judge.model.encoder import WIDTH, Encoder, Floats, unit
from trainer.judge.model.reading import plain
from trainer.judge.model.sample import spread

KINDS = 12_000  # about as many as have two meanings or more below them
_KIND_AXES = 128


class Embeddings:
    """An encoder that encodes each text once."""

    def __init__(self, encoder: Encoder) -> None:
        self.encoder = encoder
        self.known: dict[str, Floats] = {}

    def __call__(self, texts: Iterable[str]) -> Floats:
        texts = list(texts)
        new = sorted({text for text in texts if text not in self.known})
        self.known.update(zip(new, self.encoder.encode(new), strict=True))
        return np.array([self.known[text] for text in texts], np.float32).reshape(-1, WIDTH)


def survey(categories: Sequence[Category], embed: Embeddings, kind_count: int = KINDS) -> Atlas:
    books = [
        embed(plain(answer.name) for answer in spread(category.book.right, 300))
        for category in categories
    ]
    origin = np.mean([book.mean(0) for book in books], axis=0)
    within = np.mean([np.cov(book.T) for book in books], axis=0)
    spreads, axes = np.linalg.eigh(within)
    whitening = axes / np.sqrt(spreads / spreads.mean() + 0.1)
    kinds = embed(wordnet.kind_names(kind_count)) - origin
    kind_axes = np.linalg.eigh(kinds.T @ kinds)[1][:, -_KIND_AXES:]
    atlas = Atlas(
        keys=tuple(category.key for category in categories),
        names=embed(plain(category.name) for category in categories),
        centers=np.empty(0, np.float32),
        origin=origin,
        whitening=whitening.astype(np.float32),
        kinds=unit(kinds @ kind_axes),
        kind_axes=kind_axes,
    )
    return replace(atlas, centers=unit(np.array([atlas.whiten(book).sum(0) for book in books])))
