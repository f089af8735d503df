"""How a table has chosen to play. It is saved with each game, and passed whole to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Self, get_args

from assistant.engine.match import with_tuples
from assistant.settings.schema import Secrets

# How well the computer players play.
LEVELS = ("easy", "normal", "hard")


@dataclass(frozen=True)
class TableChoices:
    """None leaves a thing as the settings have it."""

    secrets: str | None = None
    deck: str | None = None
    real_box: bool | None = None
    # Phones are invited to take seats.
    phones: bool | None = None
    # The table also draws its own tokens and turns its own cards.
    whole_box: bool | None = None
    short_game: bool | None = None
    host_rolls: bool | None = None
    # The colours of the rugs on the table's own board, clockwise.
    rug_order: tuple[str, ...] | None = None
    # Rivals who speak answer on a count, and other rivals' answers are held until both are in.
    at_once: bool | None = None
    made_up: bool | None = None
    level: str | None = None
    # The scenes that were typed this evening.
    own_scenes: tuple[str, ...] | None = None

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> Self:
        """Passes over whatever a later version may have added."""
        read = cls(**with_tuples({each.name: record.get(each.name) for each in fields(cls)}))
        secrets = read.secrets if read.secrets in get_args(Secrets) else None
        return replace(read, secrets=secrets, level=read.level if read.level in LEVELS else None)

    @property
    def made(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value is not None}

    @property
    def skill(self) -> str:
        return self.level or "normal"

    @property
    def in_turn(self) -> bool:
        return self.at_once is False

    @property
    def secrets_need_phones(self) -> bool:
        return self.secrets in ("phones", "earbuds")

    def updated(self, later: "TableChoices") -> Self:
        return replace(self, **later.made)
