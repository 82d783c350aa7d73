"""The model as the rest of the program sees it: a child process that never makes anyone wait."""

import asyncio
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Literal

from trainer import folders
from trainer.child.process import ChildProcess, Message, python_command
from trainer.decks.category import Category
from trainer.errors import InputError
from trainer.judge.model.download import ENCODER
from trainer.judge.model.protocol import pack_category, unpack_verdict
from trainer.judge.verdict import UNKNOWN, Verdict
from trainer.storage import Warn

Reply = Callable[[Verdict], None]
_STUCK_AFTER = 20.0  # seconds without a reply, once loaded
ON_BOOKS = "Judging by the answer books alone."


def serve_command(cache: Path) -> list[str] | None:
    """How to start the model's process, or None with no encoder on this machine."""
    encoder = ENCODER.folder()
    return python_command("trainer.judge.model.serve", encoder, cache) if encoder else None


class ModelProcess(ChildProcess):
    """Asks the model for verdicts, and refuses as unknown when there is no model."""

    def __init__(
        self, command: Sequence[str] | None, warn: Warn, stuck_after: float = _STUCK_AFTER
    ) -> None:
        super().__init__(command, stuck_after)
        self.state: Literal["loading", "ready", "absent"] = "loading" if command else "absent"
        self.on_ready: Callable[[], object] = lambda: None
        self._warn = warn
        self._ids = count()
        self._waiting: dict[int, tuple[Message, Reply]] = {}
        self._settled = asyncio.Event()
        self._has_restarted = False

    async def loaded(self) -> None:
        """Wait until the model is ready, or known to be absent."""
        self.start()
        if self.state == "loading":
            await self._settled.wait()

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
        if self.state == "ready":
            self._send(request)

    async def verdict(self, category: Category, answer: str) -> Verdict:
        reply: asyncio.Future[Verdict] = asyncio.get_running_loop().create_future()
        self.ask(
            category, answer, lambda verdict: None if reply.done() else reply.set_result(verdict)
        )
        return await reply

    def _ready(self) -> None:
        self.state = "ready"
        for request, _ in self._waiting.values():
            self._send(request)
        self._settled.set()
        self.on_ready()

    def _received(self, message: Message) -> None:
        if "verdict" in message:
            self._waiting.pop(message["id"])[1](unpack_verdict(message["verdict"]))

    def _owes_message(self) -> bool:
        return bool(self._waiting)

    def _restarting(self) -> None:
        self.state = "loading"
        self._settled.clear()
        if not self._has_restarted:
            self._warn("The model stopped and is being restarted.")
        self._has_restarted = True

    def _gave_up(self, trouble: str, way_out: str) -> None:
        self.state = "absent"
        self._settled.set()
        self._warn(f"The model {trouble}. {ON_BOOKS} {way_out}".strip())
        while self._waiting:
            self._waiting.pop(min(self._waiting))[1](UNKNOWN)


def open_model(say: Warn) -> ModelProcess:
    """The model, downloaded now if this is the first run. Without it, the books judge alone."""
    try:
        ENCODER.obtain()
    except InputError as error:
        say(f"{error} {ON_BOOKS}")
    return ModelProcess(serve_command(folders.home() / "cache"), say)
