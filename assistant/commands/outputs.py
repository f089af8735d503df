"""Keeps `--events` and `--out` from writing over a file that the user would miss."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from assistant import folders
from assistant.commands.invocation import Invocation
from assistant.errors import UserError
from assistant.presenting.choices import TableChoices
from assistant.storage import memory_file, saves


def check_outputs(how: Invocation) -> None:
    for option, output in (("--events", how.args.events), ("--out", how.args.out)):
        if output and (what := _what_it_is(how, output)):
            raise UserError(f"{option} would overwrite {what}, {output}. Name another file.")
    if how.args.events and how.args.out and _same(how.args.events, how.args.out):
        raise UserError("--events and --out name the same file. Name one for each.")


def _what_it_is(how: Invocation, output: Path) -> str | None:
    if saves.is_a_save(output):
        return "a saved game"
    return next((what for what, path in _precious(how) if path and _same(output, path)), None)


def _precious(how: Invocation) -> Iterator[tuple[str, str | Path | None]]:
    yield "your settings", how.args.config
    yield "your settings", folders.settings_file()
    yield "what the host remembers", memory_file.path()
    yield "your deck", how.args.deck
    for game in how.games.values():
        yield "your deck", game.choices_for(how.settings, TableChoices()).deck
    for deck in saves.decks_named():
        yield "a saved game's deck", deck


def _same(output: Path, other: str | Path) -> bool:
    """Through links too, and in any letter case, as a deck is found in any."""
    other = os.path.expanduser(other)  # noqa: PTH111
    with suppress(OSError, ValueError):
        return output.samefile(other)
    with suppress(OSError, ValueError):
        return os.path.realpath(output).casefold() == os.path.realpath(other).casefold()
    return False
