"""The listener's process: python -m trainer.voice.serve MODEL_FOLDER MICROPHONE_NAME"""

import sys
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING

from trainer.child.serving import Message, Say, run_child
from trainer.voice.download import WHISPER

if TYPE_CHECKING:
    from trainer.voice.listening import Block, Listening


def serve(folder: Path, mic: str) -> None:
    inbox: SimpleQueue[Message | Block] = SimpleQueue()

    def load() -> "Listening":
        from trainer.voice.hearing import Hearing
        from trainer.voice.listening import Listening

        return Listening(Hearing(folder), mic, inbox)

    def work(listening: "Listening", say: Say) -> None:
        listening.run(say)

    run_child(WHISPER, load, inbox.put, work)


if __name__ == "__main__":
    serve(Path(sys.argv[1]), sys.argv[2])
