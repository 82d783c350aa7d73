"""The model as the rest of the program sees it: a child process that never makes anyone wait."""

import asyncio
import json
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, Literal

from trainer import folders
from trainer.decks.category import Category
from trainer.judge.model import download
from trainer.judge.model.protocol import pack_category, unpack_verdict
from trainer.judge.verdict import UNKNOWN, Verdict
from trainer.stderr import warn
from trainer.storage import Warn

Reply = Callable[[Verdict], None]
_RESTARTS = 3
_STUCK_AFTER = 20.0  # seconds without a reply, once loaded
_QUIET = {
    "HF_HUB_OFFLINE": "1",  # local_files_only still makes a DNS look-up
    "HF_HUB_DISABLE_PROGRESS_BARS": "1",
    "TOKENIZERS_PARALLELISM": "false",
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
}
_WAY_OUT = "If its files are damaged, `anomia-train download --afresh` fetches them again."
ON_BOOKS = "Judging by the answer books alone."


def serve_command(cache: Path) -> list[str] | None:
    """How to start the model's process, or None with no encoder on this machine."""
    encoder = download.encoder_folder()
    # -P keeps a stray trainer/ or torch.py in the player's folder from being imported.
    serve = [sys.executable, "-P", "-m", "trainer.judge.model.serve"]
    return [*serve, str(encoder), str(cache)] if encoder else None


class ModelProcess:
    def __init__(
        self, command: Sequence[str] | None, warn: Warn, stuck_after: float = _STUCK_AFTER
    ) -> None:
        self.state: Literal["loading", "ready", "absent"] = "loading" if command else "absent"
        self.on_ready: Callable[[], object] = lambda: None
        self._command = command
        self._warn = warn
        self._stuck_after = stuck_after
        self._ids = count()
        self._waiting: dict[int, tuple[dict[str, Any], Reply]] = {}
        self._process: asyncio.subprocess.Process | None = None
        self._task: asyncio.Task[None] | None = None
        self._watchdog: asyncio.TimerHandle | None = None
        self._settled = asyncio.Event()

    def start(self) -> None:
        if self._command and self._task is None:
            self._task = asyncio.create_task(self._keep_running(self._command))

    async def loaded(self) -> None:
        """Wait until the model is ready, or known to be absent."""
        self.start()
        if self.state == "loading":
            await self._settled.wait()

    async def stop(self) -> None:
        if self._task:
            self._task.cancel()
            with suppress(asyncio.CancelledError):
                await self._task

    def prepare(self, category: Category) -> None:
        """Have a card's book encoded before anyone answers it."""
        if self._process and not category.book.complete:
            self._send({"category": pack_category(category)})

    def ask(self, category: Category, answer: str, reply: Reply) -> None:
        if self.state == "absent":
            reply(UNKNOWN)
            return
        number = next(self._ids)
        request = {"id": number, "category": pack_category(category), "answer": answer}
        self._waiting[number] = (request, reply)
        self._send(request)
        if self._watchdog is None:
            self._watch()

    async def verdict(self, category: Category, answer: str) -> Verdict:
        reply: asyncio.Future[Verdict] = asyncio.get_running_loop().create_future()
        self.ask(
            category, answer, lambda verdict: None if reply.done() else reply.set_result(verdict)
        )
        return await reply

    def _send(self, request: dict[str, Any]) -> None:
        if self._process and self._process.stdin and not self._process.stdin.is_closing():
            self._process.stdin.write(json.dumps(request).encode() + b"\n")

    def _watch(self) -> None:
        """Start the count again: a model that owes a reply and stays silent is restarted."""
        if self._watchdog:
            self._watchdog.cancel()
        self._watchdog = None
        if self._waiting and self.state == "ready":
            self._watchdog = asyncio.get_running_loop().call_later(self._stuck_after, self._kill)

    def _kill(self) -> None:
        if self._process and self._process.returncode is None:
            with suppress(ProcessLookupError):
                self._process.kill()

    async def _keep_running(self, command: Sequence[str]) -> None:
        trouble, detail = "keeps stopping", ""
        for run in range(1 + _RESTARTS):
            try:
                failure = await self._run(command)
            except OSError as error:
                failure = error.strerror
            if failure:
                trouble, detail = "cannot be loaded", f" ({failure[:200]}) {_WAY_OUT}"
                break
            if run == 0:
                self._warn("The model stopped and is being restarted.")
        self.state = "absent"
        self._settled.set()
        self._warn(f"The model {trouble}. {ON_BOOKS}{detail}")
        while self._waiting:
            self._waiting.pop(min(self._waiting))[1](UNKNOWN)

    async def _run(self, command: Sequence[str]) -> str | None:
        """One life of the process. Returns why it cannot load, if it said so."""
        pipe = asyncio.subprocess.PIPE
        process = self._process = await asyncio.create_subprocess_exec(
            *command,
            stdin=pipe,
            stdout=pipe,
            stderr=asyncio.subprocess.DEVNULL,  # where Textual draws
            env=os.environ | _QUIET,
        )
        try:
            for request, _ in self._waiting.values():
                self._send(request)
            assert process.stdout
            async for line in process.stdout:
                if not line.endswith(b"\n"):
                    break  # it died in mid-sentence
                message = json.loads(line)
                if "failed" in message:
                    return " ".join(message["failed"].split())
                if "verdict" in message:
                    self._waiting.pop(message["id"])[1](unpack_verdict(message["verdict"]))
                else:
                    self.state = "ready"
                    self._settled.set()
                    self.on_ready()
                self._watch()
            return None
        finally:
            self.state = "loading"
            self._settled.clear()
            self._watch()
            self._kill()
            self._process = None
            await process.communicate()


def open_model(say: Warn) -> ModelProcess:
    """The model, downloaded now if this is the first run. Without it, the books judge alone."""
    if download.encoder_folder() is None:
        if download.own_folder():
            say(f"ANOMIA_MODEL is not a folder. {ON_BOOKS}")
        else:
            warn("Downloading the judge's model, once (90 MB). Ctrl-C quits.")
            try:
                download.download()
            except download.DownloadError as error:
                say(f"No model: {error}. {ON_BOOKS}")
    return ModelProcess(serve_command(folders.home() / "cache"), say)
