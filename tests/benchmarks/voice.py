"""Spoken play's speed, timing, memory and accuracy: python -m tests.benchmarks.voice [FOLDER]

FOLDER holds recordings and an index.tsv with the columns audio, category, kind and onset_ms. Its
`quiet` clips replace the tests' own. Run it on an idle machine. Exits 1 if a target is missed.
"""

import argparse
import csv
import json
import os
import re
import subprocess
import sys
import time
import wave
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import mean, median
from typing import NamedTuple

import numpy as np
import psutil

from tests.benchmarks.speed import frame_seconds, history_of, missed, p95, report
from tests.support.microphone import VirtualMicrophone, clip, span
from tests.support.terminal import EASY_GAME, PROGRAM, Terminal, ctrl
from trainer.decks.category import Category
from trainer.decks.library import Library
from trainer.history.log import Log
from trainer.voice.download import WHISPER
from trainer.voice.recording import read_recording
from trainer.voice.sound import RATE

OWN = {"Fruit": ("banana", "strawberry", "pineapple"), "Vegetable": ("carrot", "broccoli")}
ACCEPTED = {
    "quiet": {"least": 96},
    "room": {"least": 85},
    "wrong card": {"most": 2},
    "noise": {"most": 3},
}
ON_TIME = {"quiet": (60, 90), "room": (110, 85), "um": (100, 80)}  # ms, and the least share


class Clip(NamedTuple):
    category: Category
    path: Path
    onset_ms: int


def report_share(what, holds, **target):
    report(f"{what}, of {len(holds)}", 100 * mean(holds), "%", **target)


def judged(clips):
    """What `judge --batch` says of each recording."""
    table = "category\taudio\n" + "".join(f"{c.category.name}\t{c.path}\n" for c in clips)
    out = subprocess.check_output([*PROGRAM, "judge", "--batch", "-"], input=table.encode())
    return list(map(json.loads, out.splitlines()))


def cpu(clips):
    """Every hearing of each answer, against one stock transcription, turn about on one thread."""
    import torch
    from transformers import WhisperFeatureExtractor, WhisperForConditionalGeneration, logging

    from trainer.voice.hearing import Hearing

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    torch.set_num_threads(1)
    folder, extractor = WHISPER.obtain(), WhisperFeatureExtractor()
    hearing, stock = Hearing(folder), WhisperForConditionalGeneration.from_pretrained(folder)
    recognize, ours, theirs = hearing.recognizer.recognize, [], []

    def timed(*args):
        start = time.process_time()
        recognition = recognize(*args)
        ours.append(time.process_time() - start)
        return recognition

    hearing.recognizer.recognize = timed
    for category, path, _ in clips:
        sound = read_recording(path)
        hearing.recognizer.trie(category)
        hearing.recording(sound, category)
        start = time.process_time()
        features = extractor(sound, sampling_rate=RATE, return_tensors="pt").input_features
        stock.generate(features, max_new_tokens=16)
        theirs.append(time.process_time() - start)
    report("stock transformers' CPU time an answer", mean(theirs), "ms")
    report("the recognizer's", sum(ours) / len(clips), "ms", 0.15, base=mean(theirs))
    report("hearings an answer", len(ours) / len(clips), "")


def loaded(terminal):
    terminal.see("loading")
    terminal.see_no("loading")
    return terminal.start()


def turns(clips):
    """Each clip in turn, with a terminal whose drill shows its card, and when that showed."""
    waiting = list(clips)
    while names := sorted({each.category.name for each in waiting}):
        card = rf"│ +({'|'.join(map(re.escape, names))}) +│"
        with Terminal("drill", *names, "--count", 1000, "--voice", env={}) as terminal:
            loaded(terminal)
            for _ in range(900):
                before = terminal.text.splitlines()[0], terminal.see(card)[1]
                terminal.send(ctrl("n"))
                while (terminal.text.splitlines()[0], terminal.see(card)[1]) == before:
                    terminal.read(0.1)
                shown, name = terminal.received_at, terminal.see(card)[1]
                if each := next((c for c in waiting if c.category.name == name), None):
                    waiting.remove(each)
                    yield each, terminal, shown
                if not waiting:
                    break


def drill(clips, microphone, home):
    """Each clip through the virtual microphone, timed from outside the terminal."""
    played, delays, truths = [], [], []
    for each, terminal, shown in turns(clips):
        terminal.watch(0.3)
        microphone.play(each.path)
        while " accepted" not in terminal.text and time.monotonic() < microphone.last_end + 2:
            terminal.read(0.1)
        played.append((each, " accepted" in terminal.text))
        if " accepted" in terminal.text:
            delays.append(terminal.received_at - microphone.last_end)
            truths.append(1000 * (microphone.last_start - shown) + each.onset_ms)
    logged = [attempt.total_ms for attempt in Log(home, print).attempts() if attempt.answer]
    on_time = [abs(ms - truth) <= 60 for ms, truth in zip(logged, truths, strict=True)]
    order, accepted = zip(*played, strict=True)
    same = [line["accepted"] == live for line, live in zip(judged(order), accepted, strict=True)]
    report_share("accepted through the microphone", accepted)
    report_share("the same verdict as from the file", same)
    report("the word's end to the verdict on screen, median", median(delays), "ms", 0.4)
    report("the same, 95th percentile", p95(delays), "ms", 0.5)
    report_share("logged onsets within 60 ms", on_time, least=90)


def game(microphone):
    """A whole game, with an unlisted answer in each face-off, so that both models work."""
    memory, options = [], (*EASY_GAME, "--cards", 100, "--hints", "--seed", 0, "--voice")
    with Terminal(*options, env={}) as terminal:
        loaded(terminal)
        while terminal.next_face_off():
            microphone.play("hammer")
            terminal.watch(1.5)
            processes = (psutil.Process(terminal.child.pid), *terminal.children())
            memory.append([process.memory_info().rss / 1e6 for process in processes])
            terminal.send("\t")
            terminal.see_no("Your category")
            terminal.watch(0.5)
    peak = max(memory, key=sum)
    report(f"memory in all, peak ({' + '.join(f'{mb:.0f}' for mb in peak)})", sum(peak), "MB", 1200)


def first_frame():
    typed = frame_seconds("play")
    report("launch to the table, typing", typed, "s")
    report("the same with --voice", frame_seconds("play", "--voice"), "s", 1.1, base=typed)


def accuracy(kinds):
    for kind, clips in kinds.items():
        lines = judged(clips)
        taken = [line["accepted"] for line in lines]
        report_share(f"{kind}: accepted", taken, **ACCEPTED.get(kind, {}))
        if kind in ON_TIME:
            within, least = ON_TIME[kind]
            pairs = [pair for pair in zip(clips, lines, strict=True) if pair[1]["accepted"]]
            on_time = [abs(line["onset_ms"] - each.onset_ms) <= within for each, line in pairs]
            report_share(f"{kind}: onsets within {within} ms", on_time, least=least)


def after_other_sounds(clips, home):
    """Each answer spliced on to another clip's word and 150 ms of quiet, and then on to a hum."""
    sounds = [read_recording(each.path)[each.onset_ms * RATE // 1000 :] for each in clips]
    others = [np.pad(s[: int(span(s)[1] * RATE)], (RATE, RATE * 15 // 100)) for s in sounds]
    hum = np.pad(read_recording(clip("hum-banana"))[: RATE * 17 // 10], (RATE, 0))
    for what, leads in (("another word", others[1:] + others[:1]), ("a hum", [hum] * len(clips))):
        spliced = []
        for number, (each, lead, sound) in enumerate(zip(clips, leads, sounds, strict=True)):
            whole, path = np.concatenate([lead, sound]), home / f"{number}.wav"
            whole += np.random.default_rng(number).normal(0, 0.002, len(whole))
            with wave.open(str(path), "wb") as file:
                file.setparams((1, 2, RATE, 0, "NONE", ""))
                file.writeframes((whole.clip(-1, 1) * 32767).astype("<i2"))
            spliced.append(Clip(each.category, path, 1000 * len(lead) // RATE))
        pairs = list(zip(spliced, judged(spliced), strict=True))
        early = [each.onset_ms - line["onset_ms"] for each, line in pairs if line["accepted"]]
        report_share(f"after {what}: accepted", [line["accepted"] for _, line in pairs])
        report_share(f"after {what}: over 150 ms early", [ms > 150 for ms in early])


def clips_in(folder, named):
    kinds = defaultdict(list)
    with (folder / "index.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            path, onset = (folder / row["audio"]).resolve(), int(row["onset_ms"] or 0)
            kinds[row["kind"]].append(Clip(named(row["category"]), path, onset))
    return kinds


def main():
    parts = ["frame", "drill", "game", "cpu", "splices", "accuracy"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--answers", type=int, help="how many to time; default: all")
    options = parser.parse_args()
    parts = options.only or parts
    with history_of(0) as home, VirtualMicrophone() as microphone:
        os.environ.update(microphone.env)
        named = Library(home, print).category
        kinds = clips_in(options.folder, named) if options.folder else {}
        own = [Clip(named(name), clip(word), 200) for name, words in OWN.items() for word in words]
        clips = kinds.get("quiet") or own * 8
        clips = Random(0).sample(clips, len(clips))[: options.answers]
        work = {
            "frame": first_frame,
            "drill": lambda: drill(clips, microphone, home),
            "game": lambda: game(microphone),
            "cpu": lambda: cpu(clips[:60]),
            "splices": lambda: after_other_sounds(clips[:100], home),
            "accuracy": lambda: accuracy(kinds),
        }
        for part in parts:
            work[part]()
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
