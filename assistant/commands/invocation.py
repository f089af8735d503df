"""What a command has to go on: its options, checked, over the user's settings."""

import os
from argparse import Namespace
from dataclasses import dataclass
from pathlib import Path

from assistant.dialogue.inputs import Notice
from assistant.errors import UserError
from assistant.language.language import Language
from assistant.presenting.game import Games
from assistant.presenting.people import checked_names
from assistant.settings.schema import Settings

_HIGHEST_PORT = 65535


@dataclass(frozen=True)
class Invocation:
    args: Namespace
    games: Games
    language: Language
    settings: Settings

    def names(self) -> list[str]:
        typed = self.args.players
        return [] if typed is None else checked_names(typed.split(","), self.games.most_players)

    def named_model(self) -> Path | None:
        named = self.args.model or os.environ.get("SLEEPOVER_MODEL") or self.settings.hearing.model
        return Path(named) if named else None

    def checked_model(self) -> Path | None:
        model: Path | None = self.args.model if self.args.text else self.named_model()
        if model:
            # Imported here, so that typed play loads no audio library.
            from assistant.hearing.evidence.vosk.model import check

            check(model)
        return model

    def text_of(self, notice: Notice) -> str:
        return self.language.lines.text(f"notice-{notice.line}", detail=notice.detail)


def with_page_options(settings: Settings, args: Namespace) -> Settings:
    if args.port is not None and not 0 <= args.port <= _HIGHEST_PORT:
        raise UserError(f"--port must be from 0 to {_HIGHEST_PORT}, not {args.port}.")
    options = {
        "enabled": args.page,
        "phones": args.phones,
        "port": args.port,
        "address": args.address,
    }
    for name, value in options.items():
        settings = settings if value is None else settings.changed(f"page.{name}", value)
    return settings
