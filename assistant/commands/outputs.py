"""Keeps `--events`, `--trace` and `--out` from writing over a file that the user would miss."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import combinations
from pathlib import Path

from assistant import folders
from assistant.commands.demo.recording import is_a_demo_recording
from assistant.commands.invocation import Invocation
from assistant.errors import UserError
from assistant.presenting.choices import TableChoices
from assistant.storage import memory_file
from assistant.storage.event_log import may_hold_events
from assistant.storage.saves import folder as saves
from assistant.storage.trace_file import is_a_trace

# How to know each option's own kind of file, and what to call one.
_OWN_KINDS = {
    "--events": (may_hold_events, "an earlier events log"),
    "--trace": (is_a_trace, "an earlier trace"),
    "--out": (is_a_demo_recording, "an earlier demo's recording"),
}


def check_outputs(how: Invocation) -> None:
    given = {option: path for option in _OWN_KINDS if (path := getattr(how.args, option[2:]))}
    for option, path in given.items():
        _check(how, option, path, *_OWN_KINDS[option])
    for one, other in combinations(given, 2):
        if _same(given[one], given[other]) and not _is_a_stream(given[other]):
            raise UserError(f"{one} and {other} name the same file. Name one for each.")


def _check(
    how: Invocation, option: str, output: Path, is_own_kind: Callable[[Path], bool], own_kind: str
) -> None:
    if what := _what_it_is(how, output):
        raise UserError(f"{option} would overwrite {what}, {output}. Name another file.")
    try:
        foreign = output.is_file() and output.stat().st_size and not is_own_kind(output)
    except OSError as error:
        raise UserError(f"{option} can't use {output}: {error.strerror}.") from None
    if foreign:
        raise UserError(
            f"{option} would overwrite {output}, which is not {own_kind}. "
            "Name another file, or delete that one."
        )


def _is_a_stream(path: Path) -> bool:
    return path.exists() and not path.is_file()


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
