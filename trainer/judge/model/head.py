"""The trained head, and the file that holds it with its reference vectors."""

import json
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Literal, get_args

import torch
from safetensors import safe_open
from safetensors.torch import save
from torch import Tensor, nn

from trainer.judge.model.projection import Projection
from trainer.judge.model.reference_vectors import ReferenceVectors
from trainer.storage import write_whole

Depth = Literal["name", "examples", "book"]
DEPTHS: tuple[Depth, ...] = get_args(Depth)
_IN_BYTES = ("kinds", "names")  # large tables of unit vectors, for which a byte a number is enough


def depth_of(size: int, built_in: bool) -> Depth:
    """How much there is to go on. A player's few dozen answers leave out far more than a book."""
    return "book" if built_in or size >= 150 else "examples" if size else "name"


class Net(nn.Module):
    """Features in, log odds out. With no hidden units it is a logistic regression."""

    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.mean = nn.Parameter(torch.zeros(width), requires_grad=False)
        self.spread = nn.Parameter(torch.ones(width), requires_grad=False)
        self.layers = nn.Sequential(nn.Linear(width, hidden or 1))
        if hidden:
            self.layers.extend(
                [nn.SiLU(), nn.Dropout(0.2), nn.Linear(hidden, 64), nn.SiLU(), nn.Linear(64, 1)]
            )

    def forward(self, features: Tensor) -> Tensor:
        # Clamped, so that a book unlike any in training cannot swing the score without limit.
        odds: Tensor = self.layers(((features - self.mean) / self.spread).clamp(-6, 6))
        return odds.squeeze(-1)


@dataclass(frozen=True)
class Head:
    """The trained networks, with their thresholds and reference vectors."""

    nets: nn.ModuleList  # one from each fold of the cross-validation
    needed: dict[Depth, float]
    reference: ReferenceVectors

    def score(self, features: Tensor) -> float:
        with torch.inference_mode():
            return float(torch.stack([net(features) for net in self.nets]).mean().sigmoid())

    def save(self, path: Path) -> None:
        tensors = dict(_trained(self.nets, self.reference.projection).state_dict())
        tensors |= {name: torch.tensor(getattr(self.reference, name)) for name in _ARRAYS}
        tensors = {name: tensor.half().contiguous() for name, tensor in tensors.items()}
        for name in _IN_BYTES:
            tensors[name] = (tensors[name] * 127).round().to(torch.int8)
        about = {"keys": self.reference.keys, "needed": self.needed, "nets": len(self.nets)}
        write_whole(path, save(tensors, {"about": json.dumps(about)}))

    @classmethod
    def load(cls, path: Path) -> "Head":
        with safe_open(path, "pt") as file:
            about = json.loads(file.metadata()["about"])
            tensors = {name: file.get_tensor(name).float() for name in file.keys()}  # noqa: SIM118
        for name in _IN_BYTES:
            tensors[name] /= 127
        arrays = {name: tensors.pop(name).numpy() for name in _ARRAYS}
        hidden, width = tensors["nets.0.layers.0.weight"].shape
        nets, projection = (
            nn.ModuleList(Net(width, hidden) for _ in range(about["nets"])),
            Projection(),
        )
        _trained(nets, projection).eval().load_state_dict(tensors)
        return cls(
            nets, about["needed"], ReferenceVectors(tuple(about["keys"]), projection, **arrays)
        )


def _trained(nets: nn.ModuleList, projection: Projection) -> nn.Module:
    return nn.ModuleDict({"nets": nets, "projection": projection})


_ARRAYS = [
    field.name for field in fields(ReferenceVectors) if field.name not in ("keys", "projection")
]
