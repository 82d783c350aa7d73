"""Retrain models/head.safetensors from the built-in books: python -m trainer.judge.model.train"""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from trainer.decks import builtin
from trainer.decks.category import Category
from trainer.judge import lexicon
from trainer.judge.model import download, wordnet
from trainer.judge.model.encoder import Encoder
from trainer.judge.model.head import DEPTHS, Head
from trainer.judge.model.listings import is_about_meaning
from trainer.judge.model.model_judge import WEIGHTS
from trainer.judge.model.training import evaluation
from trainer.judge.model.training.corpus import Corpus
from trainer.judge.model.training.dataset import build_dataset
from trainer.judge.model.training.embeddings import Embeddings
from trainer.judge.model.training.fit_head import OTHERS, SHIPPED, Design, cross_validate
from trainer.judge.model.training.fit_reference import KINDS, fit_reference


def train(
    categories: Sequence[Category],
    embed: Embeddings,
    seed: int,
    compared: Sequence[Design] = (),
    kind_count: int = KINDS,
) -> tuple[Head, str]:
    """The head, and its figures on held-out categories.

    `kind_count` is how many of WordNet's kinds, and how many common words, it learns from.
    """
    dataset = build_dataset(Corpus(categories, embed, kind_count), embed, seed, kind_count)
    reference = fit_reference(categories, np.ones(len(categories), bool), embed, seed, kind_count)
    scores = {"cosine to the name": dataset.features[:, 0]}
    scores |= {design.name: cross_validate(dataset, design, seed)[1] for design in compared}
    nets, scores[SHIPPED.name] = cross_validate(dataset, SHIPPED, seed)
    needed = {depth: evaluation.threshold(dataset, scores[SHIPPED.name], depth) for depth in DEPTHS}
    about = f"{len(categories)} categories, {len(dataset.kinds):,} answers judged\n"
    tables = [evaluation.table(dataset, scores, depth) for depth in evaluation.SETTINGS]
    return Head(nets, needed, reference), "\n".join([about, *tables])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--compare", action="store_true", help="also fit the other designs")
    parser.add_argument("--cache", type=Path, metavar="FILE", help="keeps embeddings between runs")
    options = parser.parse_args()
    started = time.monotonic()
    lexicon.word_file().read_whole()
    wordnet.noun_file().read_whole()
    wordnet.definition_file().read_whole()
    embed = Embeddings(Encoder(download.encoder_folder() or download.download()), options.cache)
    categories = list(filter(is_about_meaning, builtin.categories().values()))
    head, report = train(categories, embed, options.seed, OTHERS if options.compare else ())
    embed.save()
    head.save(WEIGHTS)
    print(f"{report}\nWrote {WEIGHTS} in {(time.monotonic() - started) / 60:.1f} minutes.")


if __name__ == "__main__":
    main()
