"""Whisper, made quick for a word or two.

Whisper always reads 30 s, and loops if that window is cut short. Past a short answer the window
holds only silence, so the keys and values of that part are computed once and attended to each time.
"""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional
from transformers import (
    AttentionInterface,
    DynamicCache,
    EncoderDecoderCache,
    GenerationConfig,
    WhisperFeatureExtractor,
)

from trainer.voice.sound import RATE, Samples
from trainer.voice.trie import Tokens
from trainer.voice.weights import load_whisper

FRAME = 320  # samples to each of the encoder's positions
_AFTER = RATE // 2  # samples of silence that are encoded afresh, because they lie near the speech
_STRIDE = 5  # silent positions are so alike that one stands for this many
_PEAK = 1.3  # of the spectrogram. Whisper's floor is 2 below it, so silence is always the same


def _attend(
    module: Any, query: Tensor, key: Tensor, value: Tensor, mask: Tensor | None, **_: object
) -> tuple[Tensor, None]:
    """Attention for transformers' layers, over the sound and then the stored silence."""
    if not module.is_causal and not hasattr(module, "silence"):  # the first window is all silence
        module.silence = [each[:, :, _STRIDE // 2 :: _STRIDE].clone() for each in (key, value)]
    elif not module.is_causal:
        heard = key.shape[2]
        keys, values = (each[:, :, heard // _STRIDE :] for each in module.silence)
        scores = torch.cat([query @ key.mT, query @ keys.mT + math.log(_STRIDE)], -1).softmax(-1)
        return (scores[..., :heard] @ value + scores[..., heard:] @ values).transpose(1, 2), None
    output = functional.scaled_dot_product_attention(query, key, value, mask, scale=1.0)
    return output.transpose(1, 2), None


AttentionInterface.register("sound_then_silence", _attend)


class Whisper:
    """The model, its tokenizer and its spectrogram."""

    @torch.inference_mode()
    def __init__(self, folder: Path, quantized: bool = True) -> None:
        self.model = load_whisper(folder, "sound_then_silence", quantized)
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.settings = GenerationConfig.from_pretrained(folder)
        self._extractor = WhisperFeatureExtractor(self.model.config.num_mel_bins)
        window = 2 * self.model.config.max_source_positions
        silence = torch.full((1, self.model.config.num_mel_bins, window), _PEAK - 2)
        Decoding(self, self._encoded(silence), self.prompt("")).next_tokens([()])

    def tokens(self, text: str) -> Tokens:
        return tuple(self.tokenizer.encode(text, add_special_tokens=False).ids)

    def prompt(self, context: str) -> Tokens:
        """The tokens that start a transcript, with `context` as what was said just before."""
        start = (self.settings.decoder_start_token_id, self.settings.no_timestamps_token_id)
        if not context:
            return start
        return (self.settings.prev_sot_token_id, *self.tokens(f" {context}")[-32:], *start)

    def spectrogram(self, sound: Samples) -> Tensor:
        length = math.ceil((len(sound) + _AFTER) / (FRAME * _STRIDE)) * FRAME * _STRIDE
        loud = sound / max(float(abs(sound).max()), 1e-6)
        features: Tensor = self._extractor(
            loud, sampling_rate=RATE, max_length=length, return_tensors="pt"
        ).input_features
        return features + (_PEAK - features.max())

    @torch.inference_mode()
    def decoding(self, sound: Samples, context: str) -> "Decoding":
        return Decoding(self, self._encoded(self.spectrogram(sound)), self.prompt(context))

    def _encoded(self, spectrogram: Tensor) -> Tensor:
        # The encoder's own forward() refuses anything but 30 s.
        encoder = self.model.model.encoder
        states = functional.gelu(encoder.conv2(functional.gelu(encoder.conv1(spectrogram)))).mT
        states = states + encoder.embed_positions.weight[: states.shape[1]]
        for layer in encoder.layers:
            states = layer(states, None)
        encoded: Tensor = encoder.layer_norm(states)
        return encoded


class Decoding:
    """Transcripts of one sound, grown side by side.

    They form a tree in a single sequence, where each token sees only those that lead to it. So a
    step costs little more for several transcripts than for one, and nothing is copied.
    """

    def __init__(self, whisper: Whisper, encoded: Tensor, prompt: Tokens) -> None:
        self._whisper = whisper
        self._encoded = encoded
        self._prompt = prompt
        self._places: dict[Tokens, int] = {}
        self._cache = EncoderDecoderCache(DynamicCache(), DynamicCache())

    @torch.inference_mode()
    def next_tokens(self, transcripts: Sequence[Tokens]) -> Tensor:
        """Log probabilities, a row for each. Each is empty, or one token longer than an earlier."""
        paths = [self._prompt + each for each in transcripts]
        if not self._places:
            paths = [self._prompt[:length] for length in range(1, len(self._prompt))] + paths
        for path in paths:
            self._places[path] = len(self._places)
        mask = torch.zeros(len(paths), len(self._places), dtype=torch.bool)
        for row, path in enumerate(paths):
            mask[row, [self._places[path[: last + 1]] for last in range(len(path))]] = True
        model = self._whisper.model
        states = model.model.decoder(
            torch.tensor([[path[-1] for path in paths]]),
            mask[None, None],
            self._encoded,
            self._cache,
            position_ids=torch.tensor([[len(path) - 1 for path in paths]]),
            use_cache=True,
        ).last_hidden_state
        logits: Tensor = model.proj_out(states[0, -len(transcripts) :])
        logits[:, self._whisper.settings.suppress_tokens] = -math.inf
        logits[:, self._whisper.settings.eos_token_id + 1 :] = -math.inf  # timestamps and the like
        return logits.log_softmax(-1)
