"""The host, seen from a worker process. The worker ends as soon as the host does, however."""

import os
import pickle
import threading
from collections.abc import Callable
from typing import Any

Message = tuple[Any, ...]


class Parent:
    """`receive` is called on a thread of its own with each of the host's messages."""

    def __init__(self, receive: Callable[[Message], None]) -> None:
        self._incoming = os.fdopen(os.dup(0), "rb")
        self._outgoing = os.fdopen(os.dup(1), "wb")
        # Libraries print, and that must not land among the messages.
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        threading.Thread(target=self._read, args=(receive,), daemon=True).start()

    def send(self, *message: object) -> None:
        pickle.dump(message, self._outgoing)
        self._outgoing.flush()

    def _read(self, receive: Callable[[Message], None]) -> None:
        try:
            while True:
                receive(pickle.load(self._incoming))
        finally:
            os._exit(0)  # The main thread may be stuck in native code.
