"""A trained map of the embeddings, through which answers of one kind look alike.

The encoder puts "juice" beside "apple", because it measures what goes together.
"""

import torch
from torch import Tensor, nn

from trainer.judge.model.encoder import WIDTH, Floats

_GAIN = 10  # a unit vector's entries are too small for a layer to learn from quickly


def _bend(hidden: int) -> nn.Sequential:
    last = nn.Linear(hidden, WIDTH)
    nn.init.zeros_(last.weight)  # so that training starts from the encoder's own view
    return nn.Sequential(nn.Dropout(0.25), nn.Linear(WIDTH, hidden), nn.GELU(), last)


class Projection(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.origin = nn.Parameter(torch.zeros(WIDTH), requires_grad=False)
        self.whitening = nn.Parameter(torch.eye(WIDTH), requires_grad=False)
        self.answers = _bend(256)
        self.names = _bend(128)  # toward its answers, away from other categories' answers
        self.strict_names = _bend(64)  # toward its answers, away from its near misses

    def whiten(self, vectors: Tensor) -> Tensor:
        """Play down the ways in which one book's answers differ, leaving what sets books apart."""
        return nn.functional.normalize((vectors - self.origin) @ self.whitening, dim=-1)

    def forward(self, whitened: Tensor, bend: nn.Module) -> Tensor:
        return nn.functional.normalize(whitened + bend(whitened * _GAIN) / _GAIN, dim=-1)

    def focus(self, vectors: Floats, bend: nn.Module | None = None) -> Floats:
        """Embeddings as the lens shows them: as answers, unless another `bend` is given."""
        with torch.inference_mode():
            return self.forward(self.whiten(torch.tensor(vectors)), bend or self.answers).numpy()
