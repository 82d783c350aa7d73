"""The program's side of a child process. They talk in JSON, one object a line."""

import asyncio
import json
import os
import sys
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from typing import Any

Message = dict[str, Any]
_RESTARTS = 3
_LOAD_LIMIT = 180.0  # seconds; a first start on a slow disk can take a minute
_QUIET = {
    "HF_HUB_OFFLINE": "1",  # local_files_only still makes a DNS look-up
    "HF_HUB_DISABLE_PROGRESS_BARS": "1",
    "TOKENIZERS_PARALLELISM": "false",
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
}


def python_command(module: str, *args: object) -> list[str]:
    # -P keeps a stray trainer/ or torch.py in the player's folder from being imported.
    return [sys.executable, "-P", "-m", module, *map(str, args)]


class ChildProcess(ABC):
    """Runs a child, and restarts it when it dies or stays silent while it owes a message."""

    def __init__(self, command: Sequence[str] | None, stuck_after: float) -> None:
        self._command = command
        self._stuck_after = stuck_after
        self._is_ready = False
        self._process: asyncio.subprocess.Process | None = None
        self._task: asyncio.Task[None] | None = None
        self._watchdog: asyncio.TimerHandle | None = None

    def start(self) -> None:
        if self._command and self._task is None:
            self._task = asyncio.create_task(self._keep_running(self._command))

    async def stop(self) -> None:
        if self._task:
            self._task.cancel()
            with suppress(asyncio.CancelledError):
                await self._task

    @abstractmethod
    def _ready(self) -> None:
        """A child has loaded. It knows nothing of what was sent to the one before it."""

    @abstractmethod
    def _received(self, message: Message) -> None: ...

    @abstractmethod
    def _owes_message(self) -> bool: ...

    @abstractmethod
    def _restarting(self) -> None: ...

    @abstractmethod
    def _gave_up(self, trouble: str, way_out: str) -> None:
        """No child will come. `trouble` follows its name in a sentence."""

    def _send(self, request: Message) -> None:
        if self._process and self._process.stdin and not self._process.stdin.is_closing():
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            if self._watchdog is None:
                self._watch()

    def _watch(self) -> None:
        """Start the count again."""
        if self._watchdog:
            self._watchdog.cancel()
        self._watchdog = None
        if self._is_ready and self._owes_message():
            self._watchdog = asyncio.get_running_loop().call_later(self._stuck_after, self._kill)

    def _kill(self) -> None:
        if self._process and self._process.returncode is None:
            with suppress(ProcessLookupError):
                self._process.kill()

    async def _keep_running(self, command: Sequence[str]) -> None:
        for run in range(1 + _RESTARTS):
            if run:
                self._restarting()
            try:
                failure = await self._run(command)
            except OSError as error:
                failure = {"failed": error.strerror}
            if failure:
                cause = " ".join(str(failure["failed"]).split())[:200]
                self._gave_up(f"cannot be loaded ({cause})", failure.get("way_out", ""))
                return
        self._gave_up("keeps stopping", "")

    async def _run(self, command: Sequence[str]) -> Message | None:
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
            assert process.stdout
            async with asyncio.timeout(_LOAD_LIMIT) as loading:
                async for message in _messages(process.stdout):
                    if "failed" in message:
                        return message
                    if "ready" in message:
                        loading.reschedule(None)
                        self._is_ready = True
                        self._ready()
                    else:
                        self._received(message)
                    self._watch()
            return None
        except TimeoutError:
            return {"failed": f"it was not ready after {_LOAD_LIMIT:g} seconds"}
        finally:
            self._is_ready = False
            self._watch()
            self._kill()
            self._process = None
            await process.communicate()


async def _messages(pipe: asyncio.StreamReader) -> AsyncIterator[Message]:
    """Whatever else is printed, such as a banner from Python's own start, is passed over."""
    while not pipe.at_eof():
        try:
            message = json.loads(await pipe.readline())
        except ValueError:
            continue
        if isinstance(message, dict):
            yield message
