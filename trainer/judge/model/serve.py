"""The model's process: python -m trainer.judge.model.serve ENCODER_FOLDER CACHE_FOLDER"""

import gc
import json
import os
import signal
import sys
import threading
from itertools import count
from pathlib import Path
from queue import PriorityQueue
from typing import Any, TextIO

from trainer.judge.model.protocol import unpack_category

Requests = PriorityQueue[tuple[bool, int, dict[str, Any]]]


def _listen(requests: Requests) -> None:
    """Answers go first; of the books to prepare, the newest card does."""
    order = count()
    # Its own handle on the pipe, so that no import waits on the lock of sys.stdin.
    with os.fdopen(os.dup(0), "rb") as pipe:
        for line in pipe:
            request = json.loads(line)
            is_answer = "answer" in request
            requests.put((not is_answer, next(order) * (1 if is_answer else -1), request))
    os._exit(0)  # the game has gone, however it ended: go too, even in the middle of loading


def _say(replies: TextIO, message: dict[str, Any]) -> None:
    print(json.dumps(message), file=replies, flush=True)


def serve(encoder: Path, cache: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)  # the screen comes first when the cores are busy
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # so that no library's print can garble a reply
    requests: Requests = PriorityQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    try:
        from trainer.judge.model.model_judge import ModelJudge

        model_judge = ModelJudge(encoder, cache)
    except Exception as error:  # damaged files raise whatever their reader likes
        _say(replies, {"failed": f"{type(error).__name__}: {error}"})
        return
    gc.freeze()  # a full collection over the libraries would hold up a verdict
    _say(replies, {"ready": True})
    while True:
        *_, request = requests.get()
        category = unpack_category(request["category"])
        if "answer" in request:
            verdict = model_judge.judge(category, request["answer"])
            _say(replies, {"id": request["id"], "verdict": verdict._asdict()})
        else:
            model_judge.prepare(category)


if __name__ == "__main__":
    try:
        serve(*map(Path, sys.argv[1:]))
    finally:
        os._exit(1)  # a normal exit would wait on the listener's open pipe
