"""Fitting nets by cross-validation, so that no row is scored by a net that saw its book."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from trainer.judge.model.encoder import Floats
from trainer.judge.model.head import Net
from trainer.judge.model.training.cases import Kind
from trainer.judge.model.training.dataset import FOLDS, Dataset

_BATCH = 512
_EPOCHS = 8
# Players argue over a near miss, but a judge that takes nonsense is no judge.
_WEIGHTS = {
    Kind.NEAR_MISS: 0.5,
    Kind.SIBLING: 0.5,
    Kind.UNRELATED: 4.0,
    Kind.STRAY: 3.5,
    Kind.TWO_GUESSES: 0.4,  # "blueberry jelly" looks just like one
    Kind.LOOKALIKE: 0.7,
    Kind.GIBBERISH: 5.0,
}


class Design(NamedTuple):
    """Which features a network uses, and how large it is."""

    name: str
    sources: int  # how many it uses of similarity, words, other books, kinds and definitions
    hidden: int


SHIPPED = Design("network, with definitions too", 5, 192)
OTHERS = (
    Design("logistic, similarity and wording", 2, 0),
    Design("logistic, all five sources", 5, 0),
    Design("network, similarity", 1, 192),
    Design("network, with wording", 2, 192),
    Design("network, with other books too", 3, 192),
    Design("network, with WordNet's kinds too", 4, 192),
)


def _fit(features: Tensor, right: Tensor, weights: Tensor, hidden: int) -> Net:
    net = Net(features.shape[1], hidden)
    net.mean.copy_(features.mean(0))
    net.spread.copy_(features.std(0) + 0.02)
    orders = (torch.randperm(len(right)) for _ in range(_EPOCHS))
    batches = [rows for order in orders for rows in torch.split(order, _BATCH)]
    optimizer = torch.optim.AdamW(net.layers.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, total_steps=len(batches))
    for rows in batches:
        optimizer.zero_grad()
        odds = net(features[rows])
        loss = nn.functional.binary_cross_entropy_with_logits(odds, right[rows], weights[rows])
        torch.autograd.backward(loss)
        optimizer.step()
        schedule.step()
    return net.eval()


def cross_validate(dataset: Dataset, design: Design, seed: int) -> tuple[nn.ModuleList, Floats]:
    """A net for each fold of the categories, and each row's held-out score."""
    torch.manual_seed(seed)
    features = torch.from_numpy(dataset.features[:, : dataset.ends[design.sources - 1]])
    right = torch.from_numpy(dataset.right).float()
    weights = torch.tensor([_WEIGHTS.get(kind, 1.0) for kind in Kind])[dataset.kinds]
    nets, scores = nn.ModuleList(), np.zeros(len(right), np.float32)
    for fold in range(FOLDS):
        fitted = torch.from_numpy(dataset.folds != fold)
        nets.append(net := _fit(features[fitted], right[fitted], weights[fitted], design.hidden))
        with torch.inference_mode():
            scores[dataset.folds == fold] = net(features[~fitted]).sigmoid().numpy()
    return nets, scores
