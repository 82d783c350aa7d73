"""Is it instant? python -m tests.benchmarks.speed [--games N]

The baseline, in the same run, is the obvious program: import sentence-transformers, load the same
model and encode one answer. Run it on an idle machine. Exits 1 if a target is missed.
"""

import argparse
import asyncio
import os
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path
from random import Random
from statistics import linear_regression, median, quantiles
from tempfile import TemporaryDirectory

import psutil

from tests.support.person import FIRST_DAY
from tests.support.tables import CATEGORIES
from tests.support.terminal import BACKSPACE, EASY_GAME, ENTER, PROGRAM, Terminal, ctrl
from trainer.decks.category import Category
from trainer.history.attempt import Attempt, Try
from trainer.history.log import Log
from trainer.judge.instant import index_of, judge_instantly
from trainer.judge.model import download
from trainer.judge.model.client import ModelProcess, serve_command

BASELINE = """
import statistics, sys, timeit
from sentence_transformers import SentenceTransformer
model = SentenceTransformer(sys.argv[1], device="cpu")
model.encode("lychee")
print(flush=True)
print(statistics.median(timeit.repeat(lambda: model.encode("lychee"), number=1, repeat=200)))
"""
OPEN = [c for c in CATEGORIES if not (c.rule or c.book.complete)]
missed = []


def report(what, value, unit, most=None, least=None, base=None):
    """One row. With a `base`, the target is on the ratio to it."""
    figure = value / base if base else value
    met = (most is None or figure <= most) and (least is None or figure >= least)
    shown = f"{value * 1000:.2f} ms" if unit == "ms" else f"{value:.2f} {unit}"
    ratio = f", {figure:.3f} of the baseline" if base else ""
    limit = (most or least or 0) * (1000 if unit == "ms" and not base else 1)
    target = f" ({'at most' if most else 'at least'} {limit:g})" if limit else ""
    print(f"{what}: {shown}{ratio}{target}{'' if met else '  MISSED'}", flush=True)
    if not met:
        missed.append(what)


def p95(values):
    return quantiles(values, n=20, method="inclusive")[-1]


def seconds_for(work, *args):
    start = time.monotonic()
    work(*args)
    return time.monotonic() - start


def baseline():
    """Seconds to start, and for one warm encode."""
    command = [sys.executable, "-c", BASELINE, download.encoder_folder() or download.download()]
    offline = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_PROGRESS_BARS": "1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=offline) as child:
        return seconds_for(child.stdout.readline), float(child.stdout.read())


def command_seconds(*args):
    def run():
        subprocess.run([*PROGRAM, *args], stdout=subprocess.DEVNULL, check=True)

    return median(seconds_for(run) for _ in range(5))


def frame_seconds(*args):
    def launch():
        start = time.monotonic()
        with Terminal(*args, env={}) as terminal:
            terminal.see(r"\^C quit")
            return terminal.received_at - start

    return median(launch() for _ in range(5))


@contextmanager
def history_of(count):
    """A home folder with this many attempts, about 50 a day."""
    rng, attempts = Random(0), []
    for number in range(count):
        category, ms = rng.choice(CATEGORIES), round(rng.lognormvariate(8.4, 0.45))
        when = (FIRST_DAY - timedelta(minutes=30 * (count - number))).isoformat()
        attempt = Attempt(str(number), when, "game", category.name, category.key, "lost")
        if ms < 4500:
            answer = category.book.answers[0].name
            tries = (Try(answer, ms, True, "book", ""),)
            attempt = attempt._replace(outcome="won", answer=answer, tries=tries, key_gap_ms=150)
        game = {"game": f"r{number // 25}", "kind": "classic", "difficulty": "adaptive"}
        attempts.append(attempt._replace(total_ms=min(ms, 4500), opponent="Ada", **game))
    with TemporaryDirectory() as folder:
        os.environ["ANOMIA_HOME"] = folder
        Log(Path(folder), print).add(attempts)
        yield Path(folder)


def starts(start_up):
    with history_of(500):
        report("launch to the first page", frame_seconds("play"), "s", 0.1, base=start_up)
        report("stats", command_seconds("stats"), "s", 0.1, base=start_up)
        report("judge, listed", command_seconds("judge", "Fruit", "fig"), "s", 0.1, base=start_up)


def listed_answers(encode):
    rng, listed, typos = Random(0), [], []
    for category in OPEN:
        assert index_of(category).speller  # as the screen does when the card is flipped
        name = rng.choice(category.book.answers).name
        listed.append(seconds_for(judge_instantly, category, name))
        slip = name[:3] + name[4:]
        seconds = seconds_for(judge_instantly, category, slip)
        if (verdict := judge_instantly(category, slip)) and verdict.by == "typo":
            typos.append(seconds)
    report("a listed answer, median", median(listed), "ms", 0.1, base=encode)
    report("a typo, median", median(typos), "ms", 0.1, base=encode)


async def first_verdicts(start_up, cache):
    async def seconds():
        start, model = time.monotonic(), ModelProcess(serve_command(cache), print)
        await model.loaded()
        verdict = await model.verdict(Category("knot", "Knot"), "lychee")
        taken = time.monotonic() - start
        await model.stop()
        assert verdict.score is not None
        return taken

    report("a first model verdict, with no cache yet", await seconds(), "s", base=start_up)
    later = median([await seconds() for _ in range(3)])
    report("a first model verdict from a cold process", later, "s", 0.5, base=start_up)


async def unlisted_answers(encode, cache):
    async def seconds(category, answer):
        start = time.monotonic()
        judge_instantly(category, answer) or await model.verdict(category, answer)
        return time.monotonic() - start

    rng, model = Random(0), ModelProcess(serve_command(cache), print)
    await model.loaded()
    largest = sorted(OPEN, key=lambda category: len(category.book.right))[-10:]
    cold, warm = [], []
    for category in dict.fromkeys([*largest, *rng.sample(OPEN, 30), Category("knot", "Knot")]):
        cold.append(await seconds(category, "little green thing"))
        others = [rng.choice(each.book.answers).name for each in rng.sample(OPEN, 12)]
        warm += [
            await seconds(category, text) for text in others if not judge_instantly(category, text)
        ]
    await model.stop()
    report("an unlisted answer, warm, 95th percentile", p95(warm), "ms", 1.5, base=encode)
    report("an unlisted answer in a category never seen, worst", max(cold), "s", 1)


def key_to_screen():
    delays = []
    with history_of(500), Terminal("drill", "--count", "99", env={}) as terminal:
        terminal.start()
        while "model loading" in terminal.text:
            for key, line in (("q", "› q▏"), (BACKSPACE, "› ▏")):
                terminal.watch(0.04)
                sent = time.monotonic()
                terminal.send(key)
                terminal.see(f"{line}|Out of time")
                delays.append(terminal.received_at - sent)
    report(
        f"key to screen as the model loads, 95th percentile of {len(delays)}",
        p95(delays),
        "ms",
        0.03,
    )


@contextmanager
def busy_core(is_busy):
    with subprocess.Popen([sys.executable, "-c", f"while {is_busy}: pass"]) as spinner:
        try:
            yield
        finally:
            spinner.kill()


def timed_game(terminal, rng):
    """The seconds from each match's frame to Enter, as the terminal saw them."""
    seconds = []
    while category := terminal.next_face_off():
        shown = terminal.shown_at
        terminal.watch(rng.uniform(0.2, 0.5))
        for key in category.hints()[0]:
            terminal.send(key)
            terminal.watch(0.03)
        seconds.append(time.monotonic() - shown)
        terminal.send(ENTER)
        terminal.see_no("Your category")
    return seconds


def long_sitting(games):
    """Half of the games are played with a busy core. The first is played as the model loads."""
    rng, errors, memory = Random(0), {False: [], True: []}, []
    options = (*EASY_GAME, "--bots", "2", "--rules", "neighbors", "--hints", "--seed", "0")
    with history_of(500) as home, Terminal(*options, env={}) as terminal:
        for game in range(games):
            terminal.start()
            with busy_core(is_busy := game % 2 == 1):
                outside = timed_game(terminal, rng)
            logged = Log(home, print).attempts()[-len(outside) :]
            pairs = zip(outside, logged, strict=True)
            errors[is_busy] += [abs(seen - attempt.total_ms / 1000) for seen, attempt in pairs]
            processes = (screen := psutil.Process(terminal.child.pid), *screen.children())
            memory.append([process.memory_info().rss / 1e6 for process in processes])
            terminal.send(ctrl("n"))
    for is_busy, found in errors.items():
        cores = "a busy second core" if is_busy else "idle"
        report(
            f"error in a logged time, {cores}, 95th percentile of {len(found)}",
            p95(found),
            "ms",
            0.02,
        )
    report("memory of the screen's process, peak", max(each[0] for each in memory), "MB", 150)
    report("memory of the model's process, peak", max(each[1] for each in memory), "MB", 425)
    report("memory in all, peak", max(map(sum, memory)), "MB", 520)
    later = list(map(sum, memory))[(games - 1) // 2 :]
    growth = linear_regression(range(len(later)), later).slope
    report("memory added by each game of the second half", growth, "MB", 0.25)
    for game in sorted({min(2, games), games // 2, games}):
        print(f"  after game {game}: {' + '.join(f'{mb:.0f}' for mb in memory[game - 1])} MB")


def simulated_games():
    with history_of(0):
        seconds = command_seconds("simulate", "--games", "1000", "--seed", "0")
    report("simulate, start-up included", 1000 / seconds, "games a second", least=150)


def peak_mb(*args):
    """Of the command's own process. With no terminal, it makes its round and then ends."""
    child = psutil.Popen([*PROGRAM, *args], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    peak = 0
    with suppress(psutil.Error):
        while child.poll() is None:
            peak = max(peak, child.memory_info().rss)
            time.sleep(0.005)
    return peak / 2**20


def long_histories():
    commands, times, memory = ("stats", "drill --weak", "play"), {}, {}
    for count in (0, 100_000, 200_000):
        with history_of(count):
            for name in commands:
                seconds = command_seconds if name == "stats" else frame_seconds
                times[name, count] = seconds(*name.split())
                memory[name, count] = peak_mb(*name.split())
    for count, most in ((100_000, 1), (200_000, 2)):
        for name in commands:
            what = f"{name} with {count:,} attempts, over none"
            report(what, times[name, count] - times[name, 0], "s", most)
            report(what, memory[name, count] - memory[name, 0], "MB", 100 * most)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="played through the screen")
    games = max(2, parser.parse_args().games)
    start_up, encode = map(median, zip(*(baseline() for _ in range(3)), strict=True))
    report("baseline start-up", start_up, "s")
    report("baseline encode", encode, "ms")
    starts(start_up)
    listed_answers(encode)
    with TemporaryDirectory() as cache:
        asyncio.run(first_verdicts(start_up, Path(cache)))
        asyncio.run(unlisted_answers(encode, Path(cache)))
    key_to_screen()
    simulated_games()
    long_histories()
    long_sitting(games)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
