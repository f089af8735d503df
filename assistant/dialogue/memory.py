"""What the host remembers from one evening to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from assistant.engine.match import Seat


@dataclass(frozen=True)
class Memory:
    microphone_checked: bool = False
    last_table: tuple[Seat, ...] = ()
    # For each player, the rules that they have had explained.
    taught: Mapping[str, frozenset[str]] = field(default_factory=dict)
    scenes_read: frozenset[str] = frozenset()

    def with_changes(self, before: "Memory", after: "Memory") -> "Memory":
        """Another host's memory, with what this host has learnt and forgotten since `before`."""
        none: frozenset[str] = frozenset()
        taught = {
            name: self.taught.get(name, none) | lessons for name, lessons in after.taught.items()
        }
        read = after.scenes_read - before.scenes_read
        unread_again = before.scenes_read - after.scenes_read
        return Memory(
            self.microphone_checked or after.microphone_checked,
            self.last_table if after.last_table == before.last_table else after.last_table,
            {**self.taught, **taught},
            (self.scenes_read - unread_again) | read,
        )
