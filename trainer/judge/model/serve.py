"""The model's process: python -m trainer.judge.model.serve ENCODER_FOLDER CACHE_FOLDER"""

import os
import sys
from itertools import count
from pathlib import Path
from queue import PriorityQueue
from typing import TYPE_CHECKING

from trainer import memory
from trainer.child.serving import Message, Say, run_child
from trainer.judge.model.download import ENCODER
from trainer.judge.model.protocol import unpack_category

if TYPE_CHECKING:
    from trainer.judge.model.model_judge import ModelJudge


def serve(encoder: Path, cache: Path) -> None:
    requests: PriorityQueue[tuple[bool, int, Message]] = PriorityQueue()
    order = count()

    def load() -> "ModelJudge":
        from trainer.judge.model.model_judge import ModelJudge

        return ModelJudge(encoder, cache)

    def receive(request: Message) -> None:
        """Answers go first; of the books to prepare, the newest card does."""
        is_answer = "answer" in request
        requests.put((not is_answer, next(order) * (1 if is_answer else -1), request))

    def work(model_judge: "ModelJudge", say: Say) -> None:
        while True:
            *_, request = requests.get()
            category = unpack_category(request["category"])
            if "answer" in request:
                verdict = model_judge.judge(category, request["answer"])
                say({"id": request["id"], "verdict": verdict._asdict()})
            else:
                model_judge.prepare(category)
                memory.give_back()

    if hasattr(os, "nice"):
        os.nice(5)  # the screen and the listener come first when the cores are busy
    run_child(ENCODER, load, receive, work)


if __name__ == "__main__":
    serve(*map(Path, sys.argv[1:]))
