"""How a table has chosen to play. It is saved with each game, and passed whole to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self, get_args

from assistant.settings.schema import Secrets


@dataclass(frozen=True)
class TableChoices:
    """None leaves a thing as the settings have it."""

    secrets: str | None = None
    deck: str | None = None
    real_box: bool | None = None
    # Phones are invited to take seats.
    phones: bool | None = None

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> Self:
        """Passes over whatever a later version may have added."""
        secrets = record.get("secrets")
        known = secrets if secrets in get_args(Secrets) else None
        return cls(known, record.get("deck"), record.get("real_box"), record.get("phones"))

    @property
    def made(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value is not None}

    @property
    def secrets_need_phones(self) -> bool:
        return self.secrets in ("phones", "earbuds")

    def updated(self, later: "TableChoices") -> Self:
        return replace(self, **later.made)
