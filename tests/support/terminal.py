"""The real program in a real pseudo-terminal, seen as a player sees it."""

import os
import re
import select
import signal
import sys
import time
from contextlib import suppress

import pexpect
import psutil
import pyte

from tests.support.tables import NAMED

PROGRAM = (sys.executable, "-m", "trainer")
ENTER, TAB, BACKSPACE = "\r", "\t", "\x7f"
# No bot answers before a test does, however slow the machine, and none dawdles over a flip.
EASY_GAME = ("--latency", "60", "--spread", "0", "--flip-seconds", "0.3", "--cards", "30")
NO_MODEL = {"ANOMIA_MODEL": "no-such-folder"}
PATIENCE = float(os.environ.get("ANOMIA_TEST_PATIENCE", 120))  # seconds; shorter fails sooner


def ctrl(letter):
    return chr(ord(letter) - 96)


class Terminal:
    def __init__(self, *args, env=NO_MODEL, program=PROGRAM, cwd=None, size=(80, 24)):
        unset = ("NO_COLOR", "LC_ALL", "LC_CTYPE", "COLUMNS", "LINES")
        inherited = {name: value for name, value in os.environ.items() if name not in unset}
        usual = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        self.screen = pyte.Screen(*size)
        self.output = b""
        self.received_at = self.shown_at = 0.0
        self._stream = pyte.ByteStream(self.screen)
        self.child = pexpect.spawn(
            program[0],
            [*program[1:], *map(str, args)],
            env=inherited | usual | env,
            cwd=cwd,
            dimensions=size[::-1],
            # Tests that run as a background job would hand down an ignored Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.child.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def text(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        columns = range(self.screen.columns)
        return "\n".join("".join([row[x].data for x in columns]).rstrip() for row in rows)

    def read(self, wait):
        """Take in what the program has written. False if nothing came in `wait` seconds."""
        data, pty = b"", self.child.child_fd
        # A frame is read whole before it is parsed, so that parsing delays no timestamp.
        with suppress(OSError):  # the program has ended
            while select.select([pty], [], [], 0.005 if data else max(0, wait))[0]:
                if not (chunk := os.read(pty, 1 << 16)):
                    break
                data, self.received_at = data + chunk, time.monotonic()
        self.output += data
        # pyte would print the tails of these keyboard-protocol codes as text.
        self._stream.feed(re.sub(rb"\x1b\[[<>]\d*u", b"", data))
        return bool(data)

    def see(self, pattern, patience=PATIENCE):
        """Wait until the screen shows this."""
        deadline = time.monotonic() + patience
        while not (found := re.search(pattern, self.text, re.MULTILINE)):
            is_running = self.read(0.1) or self.child.isalive()
            assert is_running and time.monotonic() < deadline, f"no {pattern!r} in\n{self.text}"
        return found

    def see_no(self, pattern):
        self.see(rf"\A(?!(?s:.*){pattern})")

    def watch(self, seconds):
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            self.read(deadline - time.monotonic())

    def send(self, keys):
        self.child.send(keys)

    def start(self):
        """Leave the opening page."""
        self.see("Enter start")
        self.send(ENTER)
        self.see("type an answer")
        self.watch(0.2)  # no person answers sooner, and keys that beat the frame are dropped
        return self

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def children(self):
        return psutil.Process(self.child.pid).children(recursive=True)

    def exit_status(self, patience=60):
        deadline = time.monotonic() + patience
        while self.read(0.1) or self.child.isalive():
            assert time.monotonic() < deadline, f"still running:\n{self.text}"
        return self.child.exitstatus

    def next_face_off(self):
        """With hints on: flip until the player has a category to answer. None at the end."""
        while True:
            found = self.see(r"Your category|your flip|Game over")[0]
            if found == "your flip":
                self.send(" ")
                self.read(0.1)
                continue
            self.shown_at = self.received_at
            self.watch(0.05)  # the rest of the frame may still be on its way
            return None if found == "Game over" else NAMED[self.see("Your category: (.+)$")[1]]

    def answer(self, category):
        self.send(category.hints()[0] + ENTER)
        self.see_no("Your category")

    def play_to_the_end(self):
        """Win every face-off, and return their categories."""
        answered = []
        while category := self.next_face_off():
            self.answer(category)
            answered.append(category)
        return answered
