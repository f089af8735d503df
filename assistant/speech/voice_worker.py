"""The process that a voice runs in.

In: ("load", Piper model or None, cache folder), then ("say", text, words a minute, background)
and ("cancel",).
Out: ("ready",), ("said", sound file's bytes, its words a minute), ("cancelled",) or
("failed", cause, traceback).
"""

import os
import queue
import threading
from collections.abc import Callable
from pathlib import Path

from assistant import faults
from assistant.speech.parent import Message, Parent

# Text, words a minute, background, cancelled -> the sound, or None if it was cancelled.
Say = Callable[[str, int, bool, threading.Event], tuple[bytes, int] | None]


def _load(piper_model: Path | None, cache: Path) -> Say:
    if piper_model:
        from assistant.speech.piper_voice import Piper

        return Piper(piper_model, cache).say
    from assistant.speech.system_voice import SystemVoice

    voice = SystemVoice()
    # It is so quick that there is nothing to gain by interrupting it.
    return lambda text, words_per_minute, *_: voice.say(text, words_per_minute)


def main() -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    requests: queue.SimpleQueue[Message] = queue.SimpleQueue()
    cancelled = threading.Event()

    def receive(message: Message) -> None:
        if message[0] == "cancel":
            cancelled.set()
        else:
            cancelled.clear()
            requests.put(message[1:])

    parent = Parent(receive)
    try:
        say = _load(*requests.get())
        parent.send("ready")
        while True:
            text, words_per_minute, background = requests.get()
            sound = say(text, words_per_minute, background, cancelled)
            parent.send(*(("cancelled",) if sound is None else ("said", *sound)))
    except Exception as error:
        parent.send("failed", str(error) or type(error).__name__, faults.describe(error))


if __name__ == "__main__":
    main()
