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
