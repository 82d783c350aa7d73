"""The shipped head with the real encoder."""

from pathlib import Path

import pytest

from trainer.decks import builtin
from trainer.decks.category import Answer, Book, Category
from trainer.judge.model import download
from trainer.judge.model.encoder import Encoder
from trainer.judge.model.features.study import Study
from trainer.judge.model.head import DEPTHS, Head
from trainer.judge.model.library import is_about_meaning
from trainer.judge.model.membership import WEIGHTS, Membership
from trainer.judge.model.stored import encode_once
from trainer.judge.model.train import train
from trainer.judge.model.training.survey import Embeddings
