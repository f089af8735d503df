"""Finds the games that can be gone on with, and which of them comes first."""

from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import takewhile

from assistant.storage.saves import folder
from assistant.storage.saves.file import SaveFile
from assistant.storage.saves.reading import RulesByName, Saved, Unreadable, is_superseded, read_all


@dataclass(frozen=True)
class Survey:
    # Those that no other host is playing: the ones with moves first, and then the newest first.
    unfinished: Sequence[Saved]
    some_are_in_use: bool
    last_was_finished: bool
    # Newest first: all of them, and those that are newer than any save that can be read.
    unreadable: Sequence[Unreadable]
    newly_unreadable: Sequence[Unreadable]

    def why_none(self) -> str:
        if self.some_are_in_use:
            return "The unfinished game is being played by another Sleepover on this computer."
        if self.unreadable:
            return report(self.unreadable[0])
        return "There is no unfinished game to resume."


def survey(games: RulesByName) -> Survey:
    found = read_all(games)
    saves = [each for each in found if isinstance(each, Saved)]
    standing = [s for s in saves if not (s.match.is_thrown_away or is_superseded(s, saves))]
    unfinished = [save for save in standing if not save.match.winners]
    free = sorted(filter(_is_free, unfinished), key=lambda save: not save.may_have_moves)
    unreadable = [each for each in found if isinstance(each, Unreadable)]
    newest = list(takewhile(lambda each: isinstance(each, Unreadable), found))
    return Survey(
        unfinished=free,
        some_are_in_use=len(free) < len(unfinished),
        last_was_finished=bool(standing and standing[0].match.winners),
        unreadable=unreadable,
        newly_unreadable=unreadable[: len(newest)],
    )


def report(save: Unreadable) -> str:
    """What to tell the table. A ruined save is put out of the way, so that it is told once."""
    if not save.is_ruined:
        return save.cause
    kept = save.path
    with suppress(OSError):
        # With no first line to go by, only its lock file shows that the save was ours.
        if folder.lock_path(kept).exists():
            with folder.lock_for(kept):
                kept = kept.replace(folder.damaged_path(kept, kept.read_bytes()))
    return f"{save.cause} It is kept as {kept}"


def _is_free(save: Saved) -> bool:
    with closing(SaveFile(save)) as file:
        return file.claim()
