"""A worker process, seen from the host. Native audio code that hangs or crashes does so there."""

import contextlib
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path

from assistant import faults
from assistant.speech.parent import Message

_IMPORT_ROOT = Path(__file__).resolve().parents[2]
_ENDING_SECONDS = 0.2


class Child:
    """Runs a module that talks through `Parent`. No method waits for it to answer.

    `receive` is called on a thread of its own with each message, and last with ("gone",).
    If the worker ended by a fault of its own, that is in the log and `crashed` is true by then.
    """

    def __init__(self, module: str, receive: Callable[[Message], None]) -> None:
        self.crashed = self._killed = False
        self._module = module
        self._outbox: queue.SimpleQueue[Message | None] = queue.SimpleQueue()
        self._process: subprocess.Popen[bytes] | None = None
        try:
            self._process = _spawn(module)
        except OSError:
            receive(("gone",))
            return
        threading.Thread(target=self._write, args=(self._process,), daemon=True).start()
        threading.Thread(target=self._read, args=(self._process, receive), daemon=True).start()

    def send(self, *message: object) -> None:
        self._outbox.put(message)

    def kill(self) -> None:
        self._killed = True
        if self._process:
            self._process.kill()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(_ENDING_SECONDS)

    def _write(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin
        with contextlib.suppress(OSError), process.stdin as pipe:
            while message := self._outbox.get():
                pickle.dump(message, pipe)
                pipe.flush()

    def _read(self, process: subprocess.Popen[bytes], receive: Callable[[Message], None]) -> None:
        assert process.stdout
        report = ""
        with process.stdout as pipe:
            while True:
                try:
                    message = pickle.load(pipe)
                except (EOFError, OSError, pickle.UnpicklingError):
                    break
                if message[0] == "fault":
                    report = message[1]
                else:
                    receive(message)
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(_ENDING_SECONDS)
        if report or (process.returncode and not self._killed):
            self.crashed = True
            faults.record(self._module, report or f"It ended with status {process.returncode}.")
        self._outbox.put(None)
        self.kill()
        receive(("gone",))


def _spawn(module: str) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-m", module],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,  # ALSA, JACK and the voices all chatter there
        cwd=_IMPORT_ROOT,
        # A group of its own keeps Ctrl-C from it, so the host can still say goodbye.
        process_group=None if sys.platform == "win32" else 0,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
