"""The trace file: what the listener made of each utterance, as JSON lines."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from assistant.dialogue.inputs import Notice
from assistant.errors import UserError

_HEADER = b'{"sleepover": "trace"}\n'


def is_a_trace(path: Path) -> bool:
    """Raises OSError."""
    with path.open("rb") as file:
        return file.read(len(_HEADER)) == _HEADER


class TraceFile:
    def __init__(self, path: Path, notify: Callable[[Notice], None]) -> None:
        self._notify = notify
        try:
            self._file = path.open("wb", buffering=0)
            self._file.write(_HEADER)
        except OSError as error:
            raise UserError(f"I can't write the trace file {path}: {error.strerror}.") from None

    def write(self, line: Mapping[str, Any]) -> None:
        if self._file.closed:
            return
        try:
            self._file.write(json.dumps(line).encode() + b"\n")
        except OSError as error:
            self.close()
            self._notify(Notice("no-trace", error.strerror or ""))

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()
