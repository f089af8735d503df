"""Keeps the host's `Memory` in memory.json, which several hosts may share."""

import json
from contextlib import suppress
from dataclasses import asdict
from itertools import count
from pathlib import Path

from filelock import BaseFileLock, FileLock
from pydantic import BaseModel, TypeAdapter, ValidationError

from assistant import folders
from assistant.dialogue.memory import Memory
from assistant.storage.text_files import write_atomically

FORMAT = 1
_LOCK_WAIT_SECONDS = 5


class NewerMemory(Exception):
    """The file is in a later version's format, and is left as it is."""


class _Versioned(BaseModel):
    format: int = FORMAT


def path() -> Path:
    return folders.user_data() / "memory.json"


def load_memory() -> Memory:
    """Raises NewerMemory."""
    with suppress(OSError):
        try:
            return _read()
        except ValidationError:
            with _lock():
                return _read_or_set_aside() or Memory()
    return Memory()


def save_memory(before: Memory, after: Memory) -> None:
    """Makes this host's changes to what the file holds now. Raises OSError."""
    path().parent.mkdir(parents=True, exist_ok=True)
    with _lock(), suppress(NewerMemory):
        memory = (_read_or_set_aside() or before).with_changes(before, after)
        kept = {
            "format": FORMAT,
            "microphone_checked": memory.microphone_checked,
            "last_table": [asdict(seat) for seat in memory.last_table],
            "taught": {name: sorted(lessons) for name, lessons in memory.taught.items()},
            "scenes_read": sorted(memory.scenes_read),
        }
        write_atomically(path(), json.dumps(kept).encode())


def _lock() -> BaseFileLock:
    return FileLock(f"{path()}.lock", timeout=_LOCK_WAIT_SECONDS)


def _read() -> Memory:
    data = path().read_bytes()
    if _Versioned.model_validate_json(data).format > FORMAT:
        raise NewerMemory
    return TypeAdapter(Memory).validate_json(data)


def _read_or_set_aside() -> Memory | None:
    try:
        return _read()
    except FileNotFoundError:
        return None
    except ValidationError:
        names = (path().with_suffix(f".{n}.damaged" if n > 1 else ".damaged") for n in count(1))
        path().rename(next(name for name in names if not name.exists()))
        return None
