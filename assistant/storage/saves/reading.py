"""Reads every save in the folder, and changes nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from assistant.engine.match import BAD_RECORD, Match
from assistant.engine.rules import AnyRules
from assistant.storage.saves import folder
from assistant.storage.saves.records import as_lines, header_of, intact, names_a_later_format

RulesByName = Mapping[str, type[AnyRules]]


@dataclass(frozen=True)
class Saved:
    path: Path
    last_played: date
    match: Match
    # The whole file, and the lines of it that `match` was made from.
    data: bytes
    sound: bytes
    # The file name in its first record. Saves from before there was one have None.
    written_as: str | None

    @property
    def is_damaged(self) -> bool:
        return len(self.data.splitlines()) > len(self.match.records)

    @property
    def is_a_copy(self) -> bool:
        """Someone put it here by hand, so it is only ever read."""
        return not (folder.has_our_name(self.path) and self.written_as in (None, self.path.name))

    @property
    def may_have_moves(self) -> bool:
        return self.match.has_moves or self.is_damaged

    def continues(self, other: "Saved") -> bool:
        return self.match.records[: len(other.match.records)] == other.match.records


@dataclass(frozen=True)
class Unreadable:
    path: Path
    cause: str
    # Nothing of it can be recovered, by any version.
    is_ruined: bool = False


def read_all(games: RulesByName) -> list[Saved | Unreadable]:
    """Newest first. Files that are no saves are left out."""
    return [found for path in folder.newest_first() if (found := _read(path, games))]


def is_superseded(save: Saved, saves: Sequence[Saved]) -> bool:
    """A copy is no game of its own while another file has all of it."""
    return save.is_a_copy and any(
        other.continues(save) and _authority(other) > _authority(save) for other in saves
    )


def _authority(save: Saved) -> tuple[int, bool, Path]:
    return len(save.match.records), not save.is_a_copy, save.path


def _read(path: Path, games: RulesByName) -> Saved | Unreadable | None:
    ours = folder.has_our_name(path)
    newer = Unreadable(path, f"{path} was saved by a newer Sleepover. Please update.")
    try:
        header = header_of(path)
        if not (header or (ours and path.is_file())):
            return None
        if names_a_later_format(path):
            return newer
        if not header:
            return Unreadable(path, "The last save is damaged from its first line.", is_ruined=True)
        return _replayed(path, games)
    except FileNotFoundError:  # Another host has pruned it.
        return None
    except OSError as error:
        return (
            Unreadable(path, f"I can't read the save {path}: {error.strerror}.") if ours else None
        )
    except BAD_RECORD:
        # Its first line is intact, so it has a game or a rule that this version lacks.
        return newer


def _replayed(path: Path, games: RulesByName) -> Saved:
    data, last_played = path.read_bytes(), date.fromtimestamp(path.stat().st_mtime)
    records = list(intact(data.splitlines()))
    header = dict(records[0])
    written_as = header.pop("file", None)
    match = replace(Match.replay([header, *records[1:]], games), id=path.name)
    sound = as_lines(records[: len(match.records)])
    return Saved(path, last_played, match, data, sound, written_as)
