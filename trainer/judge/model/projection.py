"""A trained map of the embeddings, through which answers of one kind look alike.

The encoder puts "juice" beside "apple", because it measures what goes together.
"""

import torch
from torch import Tensor, nn

from trainer.judge.model.encoder import WIDTH, Floats

_GAIN = 10  # a unit vector's entries are too small for a layer to learn from quickly


def _branch(hidden: int) -> nn.Sequential:
    last = nn.Linear(hidden, WIDTH)
    nn.init.zeros_(last.weight)  # so that training starts from the encoder's own vectors
    return nn.Sequential(nn.Dropout(0.25), nn.Linear(WIDTH, hidden), nn.GELU(), last)


class Projection(nn.Module):
    """Whitens embeddings, then moves them by one of three small networks."""

    def __init__(self) -> None:
        super().__init__()
        self.origin = nn.Parameter(torch.zeros(WIDTH), requires_grad=False)
        self.whitening = nn.Parameter(torch.eye(WIDTH), requires_grad=False)
        self.answers = _branch(256)
        self.names = _branch(128)  # toward its answers, away from other categories' answers
        self.strict_names = _branch(64)  # toward its answers, away from its near misses

    def whiten(self, vectors: Tensor) -> Tensor:
        """Play down the ways in which one book's answers differ, leaving what sets books apart."""
        return nn.functional.normalize((vectors - self.origin) @ self.whitening, dim=-1)

    def forward(self, whitened: Tensor, branch: nn.Module) -> Tensor:
        return nn.functional.normalize(whitened + branch(whitened * _GAIN) / _GAIN, dim=-1)

    def project(self, vectors: Floats, branch: nn.Module | None = None) -> Floats:
        """Projected embeddings: as answers, unless another `branch` is given."""
        with torch.inference_mode():
            return self.forward(self.whiten(torch.tensor(vectors)), branch or self.answers).numpy()
