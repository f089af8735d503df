"""Save files: one checked JSON record a line, appended and synced. See docs/saves.md."""

import json
import os
import time
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from assistant import folders
from assistant.engine.match import BAD_RECORD, FORMAT, Match, Record
from assistant.engine.rules import AnyRules
from assistant.errors import UserError
from assistant.storage.text_files import write_atomically

KEPT = 20
_PRIVATE = 0o700
_LONGEST_HEADER = 200_000

Games = Mapping[str, type[AnyRules]]


class Unreadable(UserError):
    """There is a save, and it can't be taken up."""


def _folder() -> Path:
    return folders.user_data() / "saves"


def _check(record: Record) -> str:
    return f"{zlib.crc32(json.dumps(record, sort_keys=True).encode()):08x}"


def _lines(records: Iterable[Record]) -> bytes:
    return b"".join(json.dumps(r | {"check": _check(r)}).encode() + b"\n" for r in records)


def _intact(lines: Iterable[bytes]) -> Iterator[Record]:
    for line in lines:
        try:
            record = json.loads(line)
            if record.pop("check") != _check(record):
                return
        except (*BAD_RECORD, RecursionError):
            return
        yield record


def _lock(path: Path) -> FileLock:
    return FileLock(path.with_suffix(".lock"), timeout=0)


class SaveFile:
    """One game's file, held against other hosts. What can't be written yet waits in memory."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = _lock(path)
        # All that the file should hold, and how much of that it is known to.
        self._whole, self._written = bytearray(), 0
        self._damaged_original: bytes | None = None

    @classmethod
    def new(cls) -> "SaveFile":
        with suppress(OSError):
            _prune()
        return cls(_folder() / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.jsonl")

    def append(self, records: Iterable[Record]) -> None:
        """Raises OSError, and then writes these with the next ones."""
        self._whole += _lines(records)
        if self._written and not self._is_in_place():
            self._lock.release()
            self._written = 0
        if not self._lock.is_locked:
            # Saves hold sealed choices.
            self.path.parent.mkdir(_PRIVATE, parents=True, exist_ok=True)
            self._lock.acquire()
        if self._damaged_original is not None:
            copy = self.path.with_suffix(f".{zlib.crc32(self._damaged_original):08x}.damaged")
            write_atomically(copy, self._damaged_original)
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
        # The system's own stamp is too coarse to tell which of two switched games came last.
        with suppress(OSError):
            os.utime(self.path, ns=(time.time_ns(),) * 2)

    def _is_in_place(self) -> bool:
        try:
            return self.path.stat().st_size >= self._written
        except OSError:
            return False

    def settle(self) -> None:
        """Writes whatever is still owed. Raises OSError."""
        if self._written < len(self._whole) or not self._is_in_place():
            self.append(())

    def load(self, games: Games) -> tuple[Match | None, bool]:
        """The match, if any of it is left, and whether the file was damaged."""
        data = self.path.read_bytes()
        lines = data.splitlines()
        records = list(_intact(lines))
        try:
            if records[0]["format"] > FORMAT:
                raise Unreadable(f"{self.path} was saved by a newer Sleepover. Please update.")
            match = Match.replay(records, games)
        except BAD_RECORD:
            return None, True
        good = len(match.records)
        sound = _lines(records[:good])
        self._whole, self._written = bytearray(sound), len(sound) * data.startswith(sound)
        if good < len(lines):
            self._damaged_original = data
        return match, good < len(lines)

    def claim(self) -> bool:
        """False if another host is playing this game."""
        try:
            self._lock.acquire()
        except Timeout:
            return False
        except OSError:
            pass  # A full or read-only disk: `append` will say so.
        return True

    def close(self) -> None:
        self._lock.release()


@dataclass(frozen=True)
class Unfinished:
    match: Match
    file: SaveFile
    damaged: bool


def _newest_first(pattern: str) -> list[Path]:
    found = []
    with suppress(OSError):
        for path in _folder().glob(pattern):
            with suppress(OSError):  # Another host may be pruning.
                found.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(found, reverse=True)]


def last_unfinished(games: Games, *, newest_only: bool = False) -> Unfinished:
    """Raises UserError, with the cause, if there is none to be had."""
    cause = "There is no unfinished game to resume."
    for path in _newest_first("*.jsonl")[: 1 if newest_only else None]:
        file = SaveFile(path)
        if not file.claim():
            cause = "The unfinished game is being played by another Sleepover on this computer."
            continue
        try:
            match, damaged = file.load(games)
            if match and not match.winners:
                with suppress(OSError):
                    file.append(())
                return Unfinished(match, file, damaged)
            if not match:
                kept = path.replace(path.with_suffix(".damaged"))
                raise Unreadable(
                    f"The last save is damaged from its first line. It is kept as {kept}"
                )
        except OSError as error:
            raise Unreadable(f"I can't read the save {path}: {error.strerror}.") from None
        file.close()
    raise UserError(cause)


def set_aside(games: Games, latest: Match) -> list[Unfinished]:
    """Each other game's newest save, if the people of `latest` switched away from it."""
    found, others = [], set(games) - {latest.rules.name}
    people = {seat.name for seat in latest.seats}
    for path in _newest_first("*.jsonl"):
        file = SaveFile(path)
        with suppress(OSError, UserError), path.open("rb") as lines:
            if (game := next(_intact(lines), {}).get("game")) in others:
                others.remove(game)
                match, damaged = file.load(games)
                if match and match.is_set_aside and _people(match) <= people and file.claim():
                    found.append(Unfinished(match, file, damaged))
    return found


def is_a_save(path: Path) -> bool:
    """By where it lies, or for a copy by its first line."""
    return Path(os.path.realpath(path)).parent == _folder().resolve() or bool(_header(path))


def decks_named() -> list[str]:
    return [str(_header(path).get("deck", "")) for path in _newest_first("*.jsonl")]


def _header(path: Path) -> Record:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return next(_intact([file.readline(_LONGEST_HEADER)]), {})
    return {}


def _people(match: Match) -> set[str]:
    return {seat.name for seat in match.seats if not seat.computer}


def _prune() -> None:
    """Leaves room for one more among the newest, and never takes a game that is being played."""
    for path in _newest_first("*.jsonl")[KEPT - 1 :]:
        with suppress(OSError):
            with _lock(path):
                path.unlink()
            path.with_suffix(".lock").unlink()
    for path in _newest_first("*.damaged")[KEPT:]:
        path.unlink()
