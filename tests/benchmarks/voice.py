"""The listener's speed, timing, memory and accuracy: python -m tests.benchmarks.voice [FOLDER]

FOLDER holds recordings and an index.tsv with the columns audio, category and kind, and onset_ms
where that is known. Its `quiet` clips, if given, replace the tests' own in every measurement.
"""

import argparse
import asyncio
import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from random import Random

import numpy as np
import psutil

from tests.support.microphone import VirtualMicrophone, clip
from trainer.decks.library import Library
from trainer.judge.instant import judge_instantly
from trainer.judge.rulings import Rulings
from trainer.voice.client import Heard, open_listener
from trainer.voice.download import WHISPER
from trainer.voice.recording import read_recording

OWN = {"Fruit": ("banana", "strawberry", "pineapple"), "Vegetable": ("carrot", "broccoli")}
ON_TIME = {"quiet": 60, "room": 110, "um": 100}  # ms


def percentiles(seconds):
    median, slow = 1000 * np.percentile(seconds, [50, 95])
    return f"median {median:.0f} ms, 95th percentile {slow:.0f} ms"


def cpu(answers):
    """Every hearing of each answer, against one stock transcription, turn about on one thread."""
    import torch
    from tokenizers import Tokenizer
    from transformers import WhisperFeatureExtractor, WhisperForConditionalGeneration, logging

    from trainer.voice.hearing import Hearing

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    torch.set_num_threads(1)
    folder = WHISPER.obtain()
    hearing, stock = Hearing(folder), WhisperForConditionalGeneration.from_pretrained(folder)
    extractor, tokenizer = (
        WhisperFeatureExtractor(),
        Tokenizer.from_file(f"{folder}/tokenizer.json"),
    )
    recognize, ours, theirs = hearing.recognizer.recognize, [], []

    def timed(*args):
        start = time.process_time()
        recognition = recognize(*args)
        ours.append(time.process_time() - start)
        return recognition

    hearing.recognizer.recognize = timed
    for category, path in answers:
        sound = read_recording(path)
        hearing.recognizer.trie(category)
        hearing.recording(sound, category)
        start = time.process_time()
        features = extractor(sound, sampling_rate=16_000, return_tensors="pt").input_features
        tokenizer.decode(stock.generate(features, max_new_tokens=16)[0].tolist())
        theirs.append(time.process_time() - start)
    each, stock_each = (1000 * sum(times) / len(answers) for times in (ours, theirs))
    print(f"CPU an answer: {each:.0f} ms; stock {stock_each:.0f} ms; ratio {each / stock_each:.3f}")


async def listener(answers, microphone, home):
    """From the virtual microphone to the instant verdict, with no screen."""
    listening, tries = open_listener(None, Rulings(home, print), print), []
    listening.on_speech = lambda speech: tries.append((speech, time.monotonic()))
    listening.start()
    listening.open()
    while listening.state == "loading":
        await asyncio.sleep(0.1)
    await asyncio.sleep(2)
    delays, errors = [], []
    for category, path in answers:
        tries.clear()
        listening.expect(category, time.monotonic())
        await asyncio.sleep(0.3)
        onset = microphone.play(path)
        await asyncio.sleep(microphone.last_end + 1 - time.monotonic())
        for heard, at in tries:
            if isinstance(heard, Heard) and (verdict := judge_instantly(category, heard.text)):
                delays += [at - microphone.last_end] * verdict.accepted
                errors += [abs(heard.onset - onset)] * verdict.accepted
    (child,) = [each for each in psutil.Process().children() if "python" in each.name()]
    print(f"Listener, {len(delays)} of {len(answers)} answers accepted:")
    print(f"  word's end to its text: {percentiles(delays)}")
    print(f"  onsets within 60 ms: {np.mean(np.array(errors) <= 0.06):.0%}")
    print(f"  memory: {child.memory_info().rss / 1e6:.0f} MB")
    await listening.stop()


def accuracy(folder, rows):
    command = [sys.executable, "-m", "trainer", "judge", "--batch", folder / "index.tsv"]
    lines = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.splitlines()
    kinds = defaultdict(list)
    for row, line in zip(rows, lines, strict=True):
        kinds[row["kind"]].append((row, json.loads(line)))
    for kind, results in kinds.items():
        taken = [(row, verdict) for row, verdict in results if verdict["accepted"]]
        print(f"{kind}: {len(taken) / len(results):.1%} of {len(results)} accepted")
        if within := ON_TIME.get(kind):
            errors = [abs(verdict["onset_ms"] - int(row["onset_ms"])) for row, verdict in taken]
            print(f"  onsets within {within} ms: {np.mean(np.array(errors) <= within):.0%}")


def main():
    parts = ["cpu", "listener", "accuracy"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--answers", type=int, default=40, help="how many to time")
    options = parser.parse_args()
    parts, folder = options.only or parts, options.folder
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["ANOMIA_HOME"] = scratch
        home = Path(scratch)
        named = Library(home, print).category
        answers = [(named(name), clip(word)) for name, words in OWN.items() for word in words]
        if folder:
            with (folder / "index.tsv").open(encoding="utf-8") as file:
                rows = list(csv.DictReader(file, delimiter="\t"))
            quiet = [row for row in rows if row["kind"] == "quiet"]
            answers = [(named(row["category"]), folder / row["audio"]) for row in quiet]
        Random(0).shuffle(answers)
        answers = (answers * options.answers)[: options.answers]
        if "listener" in parts:
            with VirtualMicrophone() as microphone:
                os.environ.update(microphone.env)
                asyncio.run(listener(answers, microphone, home))
        if "cpu" in parts:
            cpu(answers)
        if "accuracy" in parts and folder:
            accuracy(folder, rows)


if __name__ == "__main__":
    main()
