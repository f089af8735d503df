"""Where the saves are, and what the files in that folder are called."""

import os
import re
import time
import zlib
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock

from assistant import folders
from assistant.storage.saves.records import header_of

_OUR_NAME = re.compile(r"\d{8}-\d{6}-[0-9a-f]{6}\.jsonl")


def location() -> Path:
    return folders.user_data() / "saves"


def new_path() -> Path:
    return location() / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.jsonl"


def has_our_name(path: Path) -> bool:
    return bool(_OUR_NAME.fullmatch(path.name))


def lock_path(save: Path) -> Path:
    return save.with_suffix(".lock")


def lock_for(save: Path) -> BaseFileLock:
    return FileLock(lock_path(save), timeout=0)


def damaged_path(save: Path, data: bytes) -> Path:
    """Named by its contents, so that it replaces no other."""
    return save.with_suffix(f".{zlib.crc32(data):08x}.damaged")


def newest_first() -> list[Path]:
    found = []
    with suppress(OSError):
        for path in location().glob("*.jsonl"):
            with suppress(OSError):  # Another host may be pruning.
                found.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(found, reverse=True)]


def is_a_save(path: Path) -> bool:
    """By where it lies, or for a copy by its first line."""
    with suppress(OSError):
        return Path(os.path.realpath(path)).parent == location().resolve() or bool(header_of(path))
    return False


def decks_named() -> list[str]:
    decks = []
    for path in newest_first():
        with suppress(OSError):
            decks.append(str(header_of(path).get("deck", "")))
    return decks
