"""The game's section of config.yaml."""

from dataclasses import dataclass

from assistant.settings.schema import Secrets
from assistant.settings.values import Keyword, NameOrPath, Switch


@dataclass(frozen=True)
class DoNotDisturbSettings:
    deck: NameOrPath
    secrets: Keyword[Secrets]
    real_cards: Switch
    short_game: Switch
    made_up: Switch
