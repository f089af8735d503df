"""Deletes old saves that are surely ours, and have nothing in them to go on with."""

from collections.abc import Sequence
from contextlib import suppress

from assistant.storage.saves import folder
from assistant.storage.saves.reading import Saved

KEPT = 20


def prune(saves: Sequence[Saved]) -> None:
    """`saves` are newest first. Each kind is counted apart, so restarts push out no other game."""
    copies = [save for save in saves if save.is_a_copy]
    ours = [
        save
        for save in saves
        if save.written_as == save.path.name
        and not save.is_damaged
        # Without the save that went on from it, a copy would come back as an unfinished game.
        and not (save.match.has_moves and any(map(save.continues, copies)))
    ]
    finished = [save for save in ours if save.match.winners]
    dropped = [save for save in ours if save.match.is_thrown_away or not save.match.has_moves]
    for save in (*finished[KEPT:], *dropped[KEPT:]):
        with suppress(OSError):
            # The lock is refused while the game is being played.
            with folder.lock_for(save.path):
                if save.path.read_bytes() != save.data:
                    continue
                save.path.unlink()
            folder.lock_path(save.path).unlink()
