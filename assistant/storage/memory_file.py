"""Keeps the host's `Memory` in memory.json."""

import json
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from assistant import folders
from assistant.dialogue.memory import Memory
from assistant.engine.match import BAD_RECORD, Seat
from assistant.storage.text_files import write_atomically

FORMAT = 1


def _path() -> Path:
    return folders.user_data() / "memory.json"


def load_memory() -> Memory:
    try:
        kept = json.loads(_path().read_bytes())
        return Memory(
            bool(kept["microphone_checked"]),
            tuple(Seat(**seat) for seat in kept["last_table"]),
            {name: frozenset(lessons) for name, lessons in kept["taught"].items()},
            frozenset(kept["scenes_read"]),
        )
    except OSError:
        return Memory()
    except BAD_RECORD:
        with suppress(OSError):
            _path().replace(_path().with_suffix(".damaged"))
        return Memory()


def save_memory(memory: Memory) -> None:
    """Raises OSError."""
    kept = {
        "format": FORMAT,
        "microphone_checked": memory.microphone_checked,
        "last_table": [asdict(seat) for seat in memory.last_table],
        "taught": {name: sorted(lessons) for name, lessons in memory.taught.items()},
        "scenes_read": sorted(memory.scenes_read),
    }
    write_atomically(_path(), json.dumps(kept).encode())
