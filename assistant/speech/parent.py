"""The host, seen from a worker process. The worker ends as soon as the host does, however."""

import os
import pickle
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn

from assistant import faults

Message = tuple[Any, ...]


class Parent:
    """`receive` is called on a thread of its own with each of the host's messages.

    Any uncaught error is sent as ("fault", traceback), and ends the worker with status 1.
    """

    def __init__(self, receive: Callable[[Message], None]) -> None:
        self._incoming = os.fdopen(os.dup(0), "rb")
        self._outgoing = os.fdopen(os.dup(1), "wb")
        self._sending = threading.Lock()
        # Libraries print, and that must not land among the messages.
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        sys.excepthook = lambda kind, error, frames: self._fail(error)
        threading.excepthook = lambda raised: self._fail(raised.exc_value)
        threading.Thread(target=self._read, args=(receive,), daemon=True).start()

    def send(self, *message: object) -> None:
        with self._sending:
            pickle.dump(message, self._outgoing)
            self._outgoing.flush()

    def fail_on_callback_errors(self) -> None:
        """Python only prints an error in a callback from native code."""
        sys.unraisablehook = lambda raised: self._fail(raised.exc_value)

    def _fail(self, error: BaseException | None) -> NoReturn:
        try:
            self.send("fault", faults.describe(error) if error else "")
        finally:
            os._exit(1)

    def _read(self, receive: Callable[[Message], None]) -> None:
        with suppress(EOFError, OSError):
            while True:
                receive(pickle.load(self._incoming))
        os._exit(0)  # The main thread may be stuck in native code.
