"""The events file: what the whole table may know, as JSON lines. See docs/command-line.md."""

import json
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from assistant.dialogue.inputs import Notice
from assistant.errors import UserError

# Each type of event, and the field that is written after the type.
_FIRST_FIELDS = {
    "say": "text",
    "prompt": "kind",
    "heard": "player",
    "command": "name",
    "scores": "scores",
    "end": "winners",
    "page": "url",
}
_OPENINGS = tuple(f'{{"type": "{t}", "{field}": '.encode() for t, field in _FIRST_FIELDS.items())
_LONGEST_LINE = 200_000
_STANDARD_STREAMS = (1, 2)


def may_hold_events(path: Path) -> bool:
    """For an existing file: an earlier log, or this process's own output. Raises OSError."""
    return _standard_stream(path) is not None or _end_of_last_event(path) is not None


def _end_of_last_event(path: Path) -> int | None:
    """Before its line end and any torn line. None for a file that is not a log throughout."""
    end = 0
    with path.open("rb") as file:
        for line in iter(partial(file.readline, _LONGEST_LINE), b""):
            if _is_event(line):
                end = file.tell() - line.endswith(b"\n")
            elif line.strip():
                is_last = not (line.endswith(b"\n") or file.peek(1))
                return end if is_last and _is_torn(line, after_events=end > 0) else None
    return end


def _is_event(line: bytes) -> bool:
    with suppress(ValueError, RecursionError):
        return line.startswith(_OPENINGS) and bool(json.loads(line))
    return False


def _is_torn(line: bytes, *, after_events: bool) -> bool:
    # A power cut can leave zeros where the last bytes should be.
    begun = any(opening.startswith(line.rstrip(b"\0")) for opening in _OPENINGS)
    return line.startswith(_OPENINGS) or (after_events and begun)


def _standard_stream(path: Path) -> int | None:
    """/dev/stdout is a regular file once the shell has redirected it."""
    for descriptor in _STANDARD_STREAMS:
        with suppress(OSError):
            if os.path.samestat(path.stat(), os.fstat(descriptor)):
                return descriptor
    return None


class EventLog:
    """With no path, it writes nothing. With `continues`, an earlier log is added to."""

    def __init__(
        self, path: Path | None, notify: Callable[[Notice], None], *, continues: bool = False
    ) -> None:
        self._notify, self._file = notify, None
        # The earlier log is cut to this only at the first event, since a start may yet fail.
        self._cut_to: int | None = None
        if not path:
            return
        try:
            stream = _standard_stream(path)
            if stream:
                self._file = os.fdopen(os.dup(stream), "wb", buffering=0)
                return
            if path.is_file():
                self._cut_to = _end_of_last_event(path) if continues else 0
            self._file = path.open("ab", buffering=0)
        except OSError as error:
            raise UserError(f"I can't write the events file {path}: {error.strerror}.") from None

    def write(self, event: Mapping[str, Any]) -> None:
        if not self._file:
            return
        try:
            if self._cut_to is not None:
                self._file.truncate(self._cut_to)
                self._file.write(b"\n" if self._cut_to else b"")
                self._cut_to = None
            self._file.write(json.dumps(event).encode() + b"\n")
        except OSError as error:
            self.close()
            self._notify(Notice("no-events", error.strerror or ""))

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None
