"""What earlier evenings have left for this one: the host's memory, and unfinished games."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from assistant.commands.invocation import Invocation
from assistant.dialogue.inputs import Notice
from assistant.dialogue.memory import Memory
from assistant.dialogue.state import Shelved
from assistant.engine.match import Match
from assistant.errors import UserError
from assistant.storage.memory_file import NewerMemory, load_memory
from assistant.storage.saves.file import SaveFile
from assistant.storage.saves.resuming import report, survey


@dataclass(frozen=True)
class Earlier:
    memory: Memory
    # The game that `resume` goes on with, or that the lobby asks about.
    offered: Match | None
    shelf: Sequence[Shelved]
    # By the id of the match.
    files: Mapping[str, SaveFile]


def gather(how: Invocation, notify: Callable[[Notice], None]) -> Earlier:
    """For `resume`, raises UserError with the cause if there is no game to be had."""
    found, resuming = survey(how.games.rules), how.args.command == "resume"
    files = {save.match.id: SaveFile(save) for save in found.unfinished}
    # The lobby only mentions games that were left for one that was then played to its end.
    offering = resuming or not (how.args.game or how.args.players or found.last_was_finished)
    first = next((s for s in found.unfinished if offering and files[s.match.id].claim()), None)
    if resuming and not first:
        raise UserError(found.why_none())
    for unreadable in () if how.args.game else found.newly_unreadable:
        notify(Notice("unreadable-save", report(unreadable)))
    if first and first.is_damaged:
        notify(Notice("damaged-save"))
        with suppress(OSError):
            files[first.match.id].append(())
    shelf = [
        Shelved(save.match, max((date.today() - save.last_played).days, 0))
        for save in found.unfinished
        if save is first or save.match.has_moves or save.match.is_set_aside
    ]
    return Earlier(_memory(notify), first.match if first else None, shelf, files)


def _memory(notify: Callable[[Notice], None]) -> Memory:
    try:
        return load_memory()
    except NewerMemory:
        notify(Notice("newer-memory"))
        return Memory()
