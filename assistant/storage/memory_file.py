"""Keeps the host's `Memory` in memory.json."""

import json
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from assistant import folders
from assistant.dialogue.memory import Memory
from assistant.storage.text_files import write_atomically

FORMAT = 1


def path() -> Path:
    return folders.user_data() / "memory.json"


def load_memory() -> Memory:
    try:
        return TypeAdapter(Memory).validate_json(path().read_bytes())
    except OSError:
        return Memory()
    except ValidationError:
        with suppress(OSError):
            path().replace(path().with_suffix(".damaged"))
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
    write_atomically(path(), json.dumps(kept).encode())
