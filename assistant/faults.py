"""The fault log: where an unexpected error happened, and never the data that it happened to."""

import logging
import threading
import traceback
from contextlib import closing, suppress
from pathlib import Path

from assistant import folders

# One older file of this size is kept beside it.
MOST_BYTES = 100_000
_writing = threading.Lock()


def log_file() -> Path:
    return folders.user_data() / "faults.log"


def describe(error: BaseException) -> str:
    """Its traceback. Most errors' messages are left out, as one could quote a sealed choice."""
    parts, seen = list[str](), set[int]()
    link: BaseException | None = error
    while link and id(link) not in seen:
        seen.add(id(link))
        message = f": {link}" if isinstance(link, OSError | ImportError) else ""
        frames = "".join(traceback.format_tb(link.__traceback__))
        parts.append(f"Traceback (most recent call last):\n{frames}{type(link).__name__}{message}")
        link = link.__cause__ or link.__context__
    return "\nwhich led to\n".join(reversed(parts))


def record(part: str, fault: BaseException | str) -> None:
    # Imported here because it is slow, and most evenings have no fault.
    from logging.handlers import RotatingFileHandler

    report = fault if isinstance(fault, str) else describe(fault)
    with _writing, suppress(OSError):
        log_file().parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(
            log_file(), "a", MOST_BYTES, 1, encoding="utf-8", errors="backslashreplace"
        )
        handler.setFormatter(logging.Formatter("%(asctime)s, in %(name)s:\n%(message)s\n"))
        # On a full disk, logging would print a traceback of its own.
        logging.raiseExceptions = False
        with closing(handler):
            handler.emit(logging.makeLogRecord({"name": part, "msg": report}))
