"""The events file: what the whole table may know, as JSON lines. See docs/command-line.md."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from assistant.dialogue.inputs import Notice
from assistant.errors import UserError


class EventLog:
    """With no path, it writes nothing."""

    def __init__(self, path: Path | None, notify: Callable[[Notice], None]) -> None:
        self._notify = notify
        try:
            self._file = path.open("wb", buffering=0) if path else None
        except OSError as error:
            raise UserError(f"I can't write the events file {path}: {error.strerror}.") from None

    def write(self, event: Mapping[str, Any]) -> None:
        if not self._file:
            return
        try:
            self._file.write(json.dumps(event).encode() + b"\n")
        except OSError as error:
            self.close()
            self._notify(Notice("no-events", error.strerror or ""))

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None
