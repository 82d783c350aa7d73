"""Training the projection: each answer has to pick out its own category among many."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, normalize, softplus

from trainer.judge.model.encoder import Floats
from trainer.judge.model.projection import Projection

_PASSES = 160  # how often each book is drawn, on average
_BOOKS, _KINDS = 128, 40  # in each step
_EXAMPLES, _ASKED, _MISSES = 4, 3, 2  # answers drawn from each
_SHARPNESS = 12


class Group(NamedTuple):
    """Embeddings of a book, or of one of WordNet's kinds and the kinds below it."""

    name: Floats
    right: Floats
    wrong: Floats | None = None


class _Pool:
    """Lists of embeddings, whitened, to draw from."""

    def __init__(self, lists: Sequence[Floats], projection: Projection) -> None:
        self._vectors = projection.whiten(torch.from_numpy(np.vstack(lists)))
        self._sizes = torch.tensor([len(each) for each in lists])
        self._starts = self._sizes.cumsum(0) - self._sizes

    def draw(self, lists: Tensor, count: int) -> Tensor:
        """`count` from each of `lists`, likelier from near the top."""
        places = torch.rand(len(lists), count) ** 1.5 * self._sizes[lists, None]
        return self._vectors[self._starts[lists, None] + places.long()]


def _whitening_projection(books: Sequence[Group]) -> Projection:
    projection = Projection()
    spreads, axes = np.linalg.eigh(np.mean([np.cov(book.right.T) for book in books], axis=0))
    projection.origin.copy_(torch.tensor(np.mean([book.right.mean(0) for book in books], axis=0)))
    projection.whitening.copy_(torch.tensor(axes / np.sqrt(spreads / spreads.mean() + 0.1)))
    return projection


def _loss(projection: Projection, names: Tensor, right: Tensor, wrong: Tensor) -> Tensor:
    """A row for each group. The books come first, and only they have `wrong` answers."""
    examples, asked = projection(right, projection.answers).split([_EXAMPLES, _ASKED], 1)
    name = projection(names, projection.names)
    center = normalize(examples.sum(1) + 1.5 * name, dim=-1)
    owners = torch.arange(len(names)).repeat_interleave(_ASKED)
    losses = [
        cross_entropy(_SHARPNESS * asked.flatten(0, 1) @ to.T, owners) for to in (name, center)
    ]

    books = len(wrong)
    gaps = projection(wrong, projection.answers)[:, :, None] - asked[:books, None]
    for to, weight in (
        (projection(names[:books], projection.strict_names), 1),
        (center[:books], 0.5),
    ):
        losses.append(weight * softplus(_SHARPNESS * (gaps * to[:, None, None]).sum(-1)).mean())
    return torch.stack(losses).sum()


def fit_projection(books: Sequence[Group], kinds: Sequence[Group], seed: int) -> Projection:
    torch.manual_seed(seed)
    projection = _whitening_projection(books)
    groups = [*books, *kinds]
    names = projection.whiten(torch.from_numpy(np.array([group.name for group in groups])))
    right = _Pool([group.right for group in groups], projection)
    wrong = _Pool([book.wrong for book in books if book.wrong is not None], projection)
    steps = _PASSES * len(books) // _BOOKS
    optimizer = torch.optim.AdamW(projection.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, total_steps=steps)
    for _ in range(steps):
        some = torch.randperm(len(books))[:_BOOKS]
        drawn = torch.cat([some, len(books) + torch.randperm(len(kinds))[:_KINDS]])
        answers = right.draw(drawn, _EXAMPLES + _ASKED), wrong.draw(some, _MISSES)
        optimizer.zero_grad()
        torch.autograd.backward(_loss(projection, names[drawn], *answers))
        optimizer.step()
        schedule.step()
    return projection.eval()
