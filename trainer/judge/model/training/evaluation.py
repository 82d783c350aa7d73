"""Thresholds and figures from held-out scores."""

from typing import NamedTuple

import numpy as np

from trainer.judge.model.encoder import Floats
from trainer.judge.model.head import Depth
from trainer.judge.model.training.cases import Kind
from trainer.judge.model.training.dataset import Dataset


class Setting(NamedTuple):
    """How strict the threshold is for one size of book."""

    title: str
    most: dict[Kind, float]  # the share of each that the threshold may let through


# A rich book leaves the model little to rescue, so it can be strict. With a thin one it judges
# nearly every answer, and refusing right ones is the greater harm.
SETTINGS: dict[Depth, Setting] = {
    "book": Setting("full book", {Kind.NEAR_MISS: 0.1, Kind.UNRELATED: 0.015}),
    "examples": Setting("five examples", {Kind.NEAR_MISS: 0.38, Kind.STRAY: 0.08}),
    "name": Setting("name alone", {Kind.NEAR_MISS: 0.5, Kind.STRAY: 0.1}),
}


def _rows(dataset: Dataset, depth: Depth) -> np.ndarray:
    if depth == "book":
        return dataset.built_in
    return np.asarray(~dataset.built_in & (dataset.sizes == (5 if depth == "examples" else 0)))


def _of_kind(dataset: Dataset, scores: Floats, depth: Depth, kind: Kind) -> Floats:
    return np.asarray(scores[_rows(dataset, depth) & (dataset.kinds == kind)])


def threshold(dataset: Dataset, scores: Floats, depth: Depth) -> float:
    return max(
        float(np.quantile(_of_kind(dataset, scores, depth, kind), 1 - share))
        for kind, share in SETTINGS[depth].most.items()
    )


def auc(right: Floats, wrong: Floats) -> float:
    """The chance that a right answer outscores a wrong one."""
    return float(np.searchsorted(np.sort(wrong), right).mean() / len(wrong))


def table(dataset: Dataset, scores: dict[str, Floats], depth: Depth) -> str:
    """In Markdown: the share of each kind of answer that each way of scoring accepts."""
    titles = [kind.name.lower().replace("_", " ") for kind in Kind]
    rows = [[SETTINGS[depth].title, "AUC", *titles], ["---"] * (2 + len(Kind))]
    for name, each in scores.items():
        kinds = [_of_kind(dataset, each, depth, kind) for kind in Kind]
        needed = threshold(dataset, each, depth)
        area = auc(kinds[Kind.RIGHT], kinds[Kind.NEAR_MISS])
        rows.append([name, f"{area:.3f}", *(f"{np.mean(k >= needed):.1%}" for k in kinds)])
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)
