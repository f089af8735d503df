"""Writes one game's save: appended, synced, and held against other hosts."""

import os
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from filelock import Timeout

from assistant.engine.match import Record
from assistant.storage.saves import folder
from assistant.storage.saves.reading import Saved
from assistant.storage.saves.records import as_lines
from assistant.storage.text_files import write_atomically

_PRIVATE = 0o700


class SaveFile:
    """A new save, or the rest of an `earlier` one. What can't be written yet waits in memory."""

    def __init__(self, earlier: Saved | None = None) -> None:
        # Dropped at the first write, which settles whose file the game goes on in.
        self.earlier = earlier
        self._use(earlier.path if earlier else folder.new_path())

    def _use(self, path: Path) -> None:
        self.path, self._lock = path, folder.lock_for(path)
        # All that the file should hold, and how much of that it is known to.
        self._whole, self._written = bytearray(), 0
        self._damaged_original: bytes | None = None

    def claim(self) -> bool:
        """False if another host is playing the earlier game, or has since it was read."""
        if not self.earlier or self.earlier.is_a_copy:
            return True
        try:
            self._lock.acquire()
        except Timeout:
            return False
        except OSError:
            pass  # A full or read-only disk: `append` will say so.
        with suppress(OSError):
            if self.path.read_bytes() == self.earlier.data:
                return True
        self.close()
        return False

    def append(self, records: Sequence[Record]) -> None:
        """Raises OSError, and then writes these with the next ones."""
        if self.earlier:
            self._go_on_from(self.earlier)
            self.earlier = None
        self._add(records)
        self.settle()
        # The system's own stamp is too coarse to tell which of two switched games came last.
        with suppress(OSError):
            os.utime(self.path, ns=(time.time_ns(),) * 2)

    def _go_on_from(self, earlier: Saved) -> None:
        if earlier.is_a_copy or not self.claim():
            self._use(folder.new_path())
            self._add(earlier.match.records)
            return
        self._whole = bytearray(earlier.sound)
        self._written = len(earlier.sound) if earlier.data.startswith(earlier.sound) else 0
        self._damaged_original = earlier.data if earlier.is_damaged else None

    def _add(self, records: Sequence[Record]) -> None:
        if not self._whole:
            # Its own name tells the save from any copy of it.
            records = [records[0] | {"file": self.path.name}, *records[1:]]
        self._whole += as_lines(records)

    @property
    def is_on_disk(self) -> bool:
        return self._written == len(self._whole) and self._is_in_place()

    def _is_in_place(self) -> bool:
        try:
            return self.path.stat().st_size >= self._written
        except OSError:
            return False

    def settle(self) -> None:
        """Writes whatever is still owed. Raises OSError."""
        if not self._whole or (self.is_on_disk and not self._damaged_original):
            return
        if self._written and not self._is_in_place():
            self._lock.release()
            self._written = 0
        if not self._lock.is_locked:
            # Saves hold sealed choices.
            self.path.parent.mkdir(_PRIVATE, parents=True, exist_ok=True)
            self._lock.acquire()
        if original := self._damaged_original:
            write_atomically(folder.damaged_path(self.path, original), original)
            self._damaged_original = None
        if self._written:
            with self.path.open("r+b", buffering=0) as file:
                file.seek(self._written)
                file.truncate()
                unwritten = self._whole[self._written :]
                while unwritten:
                    unwritten = unwritten[file.write(unwritten) :]
                os.fsync(file.fileno())
        else:
            write_atomically(self.path, bytes(self._whole))
        self._written = len(self._whole)

    def close(self) -> None:
        self._lock.release()
