"""What is written by hand around transformers' modules, held to transformers' own output."""

import sys
from pathlib import Path

import numpy as np
import pytest

from tests.support.microphone import clip
from trainer.voice.recording import read_recording

TRANSCRIPTS = (" Golden retriever", " Golden gate", " Beagle")


@pytest.fixture(scope="module")
def stock(whisper_folder):
    from transformers import WhisperForConditionalGeneration

    return WhisperForConditionalGeneration.from_pretrained(whisper_folder).requires_grad_(False)


@pytest.fixture(scope="module")
def unrounded(whisper_folder):
    from trainer.voice.whisper import Whisper

    return Whisper(whisper_folder, quantized=False)


def stock_log_probabilities(stock, whisper, spectrogram, tokens):
    """For each token, and the one after them, from a whole window and one plain sequence."""
    import torch

    window = torch.nn.functional.pad(spectrogram, (0, 3000), value=spectrogram.min())[..., :3000]
    sequence = torch.tensor([whisper.prompt("Dog Breed:") + tokens])
    logits = stock(window, decoder_input_ids=sequence).logits[0, -len(tokens) - 1 :]
    logits[:, whisper.settings.suppress_tokens] = -torch.inf
    logits[:, whisper.settings.eos_token_id + 1 :] = -torch.inf
    return logits.log_softmax(-1)


def side_by_side(whisper, sound):
    """The same for all the transcripts, decoded together as the recognizer does."""
    decoding, rows = whisper.decoding(sound, "Dog Breed:"), {}
    sequences = [whisper.tokens(text) for text in TRANSCRIPTS]
    for length in range(max(map(len, sequences)) + 1):
        step = list({each[:length] for each in sequences if len(each) >= length})
        rows |= zip(step, decoding.next_tokens(step), strict=True)
    return {each: [rows[each[:n]] for n in range(len(each) + 1)] for each in sequences}


def test_on_a_whole_window_in_32_bits_it_is_transformers_whisper(stock, unrounded):
    sound = np.resize(read_recording(clip("golden-retriever")), 29 * 16_000 + 8000)
    spectrogram = unrounded.spectrogram(sound)
    assert spectrogram.shape[-1] == 3000
    for tokens, rows in side_by_side(unrounded, sound).items():
        expected = stock_log_probabilities(stock, unrounded, spectrogram, tokens)
        for row, wanted in zip(rows, expected, strict=True):
            likely = wanted.topk(50).indices
            assert row[likely].tolist() == pytest.approx(wanted[likely].tolist(), abs=0.01)


def distances(stock, whisper):
    """The total variation from transformers' Whisper, at each token of a short answer."""
    sound = read_recording(clip("golden-retriever"))
    tokens, rows = next(iter(side_by_side(whisper, sound).items()))
    expected = stock_log_probabilities(stock, whisper, whisper.spectrogram(sound), tokens)
    return [(a.exp() - b.exp()).abs().sum() / 2 for a, b in zip(rows, expected, strict=True)]


def test_stored_silence_stands_for_the_rest_of_the_window(stock, unrounded):
    assert max(distances(stock, unrounded)) < 0.05


def test_in_8_bits_the_words_are_about_as_likely(hearing, stock):
    # The last row only chooses between ways to stop, which the recognizer adds up.
    assert max(distances(stock, hearing.recognizer.whisper)[:-1]) < 0.2


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_loading_leaves_only_the_few_large_weights_mapped(whisper_folder):
    from trainer.voice.weights import load_whisper

    def maps():
        file = (whisper_folder / "model.safetensors").resolve()
        return Path("/proc/self/maps").read_text().count(str(file))

    before = maps()
    model = load_whisper(whisper_folder, "sdpa", quantized=True)
    large = [weight for weight in model.parameters() if weight.dim() > 1]
    assert maps() - before <= len(large) < 10
