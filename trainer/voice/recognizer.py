"""One pass of Whisper gives both the free text and the likeliest answer in the card's book."""

from functools import lru_cache
from pathlib import Path

from trainer.decks.category import Category
from trainer.voice.deciding import Recognition
from trainer.voice.sound import RATE, Samples
from trainer.voice.trie import Tokens, Trie
from trainer.voice.whisper import Whisper

_BEAM = 6
_LONGEST = 16  # tokens
_HOPELESS = -10.0  # log probability
_ONE_SENTENCE = 1.4 * RATE  # samples. In less, what follows a full stop is made up.


class Recognizer:
    """Whisper, told which category is being answered."""

    def __init__(self, folder: Path) -> None:
        self.whisper = whisper = Whisper(folder)
        self._end: int = whisper.settings.eos_token_id
        self._stops = [self._end, *(whisper.tokens(mark)[0] for mark in ".!?")]
        self.trie = lru_cache(maxsize=16)(lambda category: Trie(whisper.tokenizer, category))

    def recognize(self, sound: Samples, category: Category | None) -> Recognition:
        trie = self.trie(category)
        decoding = self.whisper.decoding(
            sound, f"{category.name}:" if category and category.name else ""
        )
        ends = self._stops if len(sound) < _ONE_SENTENCE else [self._end]
        free: Tokens = ()
        score, is_done = 0.0, False
        beam: dict[Tokens, float] = {(): 0.0}
        listed, listed_score = "", _HOPELESS
        for _ in range(_LONGEST):
            growing = list(beam if is_done else {free: score} | beam)
            if not growing:
                break
            rows = dict(zip(growing, decoding.next_tokens(growing), strict=True))
            stopping = {each: float(row[self._stops].logsumexp(0)) for each, row in rows.items()}
            if not is_done:
                token = int(rows[free].argmax())
                score += stopping[free] if token in self._stops else float(rows[free][token])
                is_done = token in ends
                free += (token,)
            longer = {}
            for tokens, so_far in beam.items():
                if tokens in trie.spellings and so_far + stopping[tokens] > listed_score:
                    listed, listed_score = trie.spellings[tokens], so_far + stopping[tokens]
                after = trie.after(tokens)
                for token, step in zip(after, rows[tokens][after].tolist(), strict=True):
                    longer[(*tokens, token)] = so_far + step
            ranked = sorted(longer, key=longer.__getitem__, reverse=True)[:_BEAM]
            beam = {each: longer[each] for each in ranked if longer[each] > listed_score}
        return Recognition(self.whisper.tokenizer.decode(list(free)), score, listed, listed_score)
