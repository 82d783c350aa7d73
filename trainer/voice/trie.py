"""The spellings in a category's book, as a trie of Whisper's tokens."""

import sys
from bisect import bisect_left

from tokenizers import Tokenizer

from trainer.decks import builtin
from trainer.decks.category import Category
from trainer.voice.deciding import PASS

Tokens = tuple[int, ...]


class Trie:
    """Sorted token sequences, which are as quick to walk as nested nodes, and quicker to build."""

    def __init__(self, tokenizer: Tokenizer, category: Category | None) -> None:
        spellings = [PASS]
        if category:
            for each in (category, *builtin.included(category)):
                spellings += [text for answer in each.book.right for text in answer.spellings]
            spellings += category.book.wrong  # so that a near miss is not bent into an answer
        written = {
            f" {form}": text
            for text in reversed(spellings)
            for form in (text, text[:1].upper() + text[1:], text.title())
        }
        encoded = tokenizer.encode_batch_fast(list(written), add_special_tokens=False)
        self.spellings = {
            tuple(tokens.ids): text for tokens, text in zip(encoded, written.values(), strict=True)
        }
        self._sorted = sorted(self.spellings)

    def after(self, tokens: Tokens) -> list[int]:
        """The tokens that can come next."""
        first, last = (bisect_left(self._sorted, (*tokens, edge)) for edge in (0, sys.maxsize))
        return list({each[len(tokens)] for each in self._sorted[first:last]})
