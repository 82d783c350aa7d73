"""What the training examples of every category are drawn from."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np

from trainer.decks.category import Category
from trainer.folders import bundled
from trainer.judge.model.book_sample import spread
from trainer.judge.model.listings import Listings
from trainer.judge.model.parsed_answer import plain
from trainer.judge.model.training.embeddings import Embeddings


def _common_words() -> list[str]:
    """Everyday nouns, verbs and adjectives, in their plain forms."""
    lines = (bundled("data") / "lexicon" / "words.tsv").read_text(encoding="utf-8").splitlines()
    return [
        word
        for word, _, entry in (line.partition("\t") for line in lines)
        if int(entry[:2]) <= 35 and entry[2:] and not set(entry) & set("Npdr")
        if len(word) > 2 and not word.endswith(("ing", "est", "s", "ier"))
    ]


class Corpus:
    """The books and the common words, indexed for making wrong answers out of them."""

    def __init__(self, categories: Sequence[Category], embed: Embeddings, most_words: int) -> None:
        self.categories = categories
        by_key = {category.key: category for category in categories}
        self.listings = Listings(list(by_key), by_key)
        self.containing = cache(self.listings.containing)
        self.words = spread(_common_words(), most_words)
        self._embed, self._word_vectors = embed, embed(self.words)
        self.phrases: dict[str, list[tuple[Category, str]]] = defaultdict(list)  # by each word
        for category in categories:
            for answer in category.book.right:
                for word in answer.name.lower().split() if " " in answer.name else ():
                    self.phrases[word].append((category, answer.name))

    def words_near(self, category: Category) -> list[str]:
        """The common words that go most with the book's first answers, whether right or not."""
        answers = self._embed(plain(answer.name) for answer in category.book.right[:40])
        return [self.words[at] for at in np.argsort(-self._word_vectors @ answers.mean(0))[:400]]
