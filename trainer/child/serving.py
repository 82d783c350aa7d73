"""The child's side: loading, reading requests, and sending messages."""

import gc
import json
import os
import signal
import threading
import traceback
from collections.abc import Callable
from typing import Any, BinaryIO, NoReturn, TypeVar

from trainer.hub import HubModel

Message = dict[str, Any]
Say = Callable[[Message], None]
Loaded = TypeVar("Loaded")


def run_child(
    model: HubModel,
    load: Callable[[], Loaded],
    receive: Callable[[Message], object],
    serve: Callable[[Loaded, Say], object],
) -> NoReturn:
    """Load, say so, and serve until the program goes. `receive` is called on another thread."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, messages = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    # On Windows, loading numpy hangs while a thread is reading descriptor 0 (numpy issue 24290).
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # so that no library's print can garble a message

    def say(message: Message) -> None:
        print(json.dumps(message), file=messages, flush=True)

    print(file=messages)  # ends any line that was printed before this
    threading.Thread(target=_read, args=(requests, receive), daemon=True).start()
    try:
        try:
            loaded = load()
        except Exception as error:  # damaged files raise whatever their reader likes
            say({"failed": f"{type(error).__name__}: {error}", "way_out": model.way_out()})
        else:
            gc.freeze()  # a full collection over the libraries would hold up a verdict
            say({"ready": True})
            serve(loaded, say)
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(1)  # a normal exit would wait on the reader's open pipe


def _read(requests: BinaryIO, receive: Callable[[Message], object]) -> None:
    for line in requests:
        receive(json.loads(line))
    os._exit(0)  # the program has gone, however it ended: go too, even in the middle of loading
