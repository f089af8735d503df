"""A save's lines: one JSON record each, with a checksum."""

import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from assistant.engine.match import BAD_RECORD, FORMAT, Record

_LONGEST_HEADER = 200_000


def as_lines(records: Iterable[Record]) -> bytes:
    return b"".join(json.dumps(r | {"check": _check(r)}).encode() + b"\n" for r in records)


def intact(lines: Iterable[bytes]) -> Iterator[Record]:
    """The records before the first damaged line."""
    for line in lines:
        try:
            record = json.loads(line)
            if record.pop("check") != _check(record):
                return
        except (*BAD_RECORD, RecursionError):
            return
        yield record


def header_of(path: Path) -> Record:
    """Empty for a file that is no save. Raises OSError."""
    return next(intact([_first_line(path)]), {})


def names_a_later_format(path: Path) -> bool:
    """Without its checksum, which a later version may work out in another way. Raises OSError."""
    with suppress(*BAD_RECORD, RecursionError):
        return bool(json.loads(_first_line(path))["format"] > FORMAT)
    return False


def _first_line(path: Path) -> bytes:
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.readline(_LONGEST_HEADER)


def _check(record: Record) -> str:
    return f"{zlib.crc32(json.dumps(record, sort_keys=True).encode()):08x}"
