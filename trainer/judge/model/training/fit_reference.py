"""Computing the reference vectors from the books' embeddings."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import compress

import numpy as np

from trainer.decks.category import Category
from trainer.judge.model import wordnet
from trainer.judge.model.book_sample import spread, subject_text
from trainer.judge.model.encoder import Floats, unit
from trainer.judge.model.parsed_answer import plain
from trainer.judge.model.reference_vectors import ReferenceVectors
from trainer.judge.model.training.embeddings import Embeddings
from trainer.judge.model.training.fit_projection import Group, fit_projection

KINDS = 12_000  # about as many as have two meanings or more below them
_KIND_AXES = 128
_MOST_ANSWERS = 400  # of each book


def _kind_groups(kinds: Floats) -> list[Group]:
    """WordNet's kinds as more categories to learn from, with the kinds below as answers."""
    below = defaultdict(list)
    for meaning in range(len(kinds)):
        for kind in wordnet.kinds(meaning):
            below[kind].append(meaning)
    return [
        Group(kinds[kind], kinds[rows]) for kind, rows in below.items() if 6 <= len(rows) <= 400
    ]


def fit_reference(
    categories: Sequence[Category],
    fitted: np.ndarray,
    embed: Embeddings,
    seed: int,
    kind_count: int,
) -> ReferenceVectors:
    """Vectors of all `categories`, with a projection fitted only to those marked `fitted`."""
    books = [
        Group(
            embed([subject_text(category.name)])[0],
            embed(plain(answer.name) for answer in spread(category.book.right, _MOST_ANSWERS)),
            embed(map(plain, category.book.wrong)),
        )
        for category in categories
    ]
    kinds = embed(wordnet.kind_names(kind_count))
    projection = fit_projection(list(compress(books, fitted)), _kind_groups(kinds), seed)
    origin = np.mean([book.right.mean(0) for book in books], axis=0)
    kind_axes = np.linalg.eigh((kinds - origin).T @ (kinds - origin))[1][:, -_KIND_AXES:]
    return ReferenceVectors(
        keys=tuple(category.key for category in categories),
        projection=projection,
        names=embed(plain(category.name) for category in categories),
        centers=unit(np.array([projection.project(book.right).sum(0) for book in books])),
        origin=origin,
        kinds=unit((kinds - origin) @ kind_axes),
        kind_axes=kind_axes,
    )
