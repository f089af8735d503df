"""Runs the command that was asked for. Only that one is imported, so typed play loads no audio."""

import io
import os
import sys
from contextlib import closing, suppress
from importlib import import_module
from pathlib import Path

from assistant.commands import arguments
from assistant.commands.invocation import Invocation, with_page_options
from assistant.commands.outputs import check_outputs
from assistant.errors import UserError
from assistant.language.language import Language
from assistant.native import LibraryBroken, import_audio
from assistant.presenting.game import Games
from assistant.storage.settings.file import load_settings, settings_in
from assistant.user_text import clean_text

_BAD_INPUT = 2
_PRINTED_ONLY = {"--text", "hear", "demo", "deck"}
_NEED_AUDIO = {"hear", "demo", "doctor"}
_MODULES = {"demo": "demo.command", "hear": "hear", "deck": "deck", "doctor": "doctor"}


def dispatch(argv: list[str], games: Games) -> int:
    language = Language("en", games.folders.values())
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        return _run(argv, games, language)
    except UserError as error:
        message = clean_text(str(error))
        print(message, file=sys.stderr, flush=True)
        if not _PRINTED_ONLY.intersection(argv):
            _speak(message, games, language)
        return _BAD_INPUT
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _run(argv: list[str], games: Games, language: Language) -> int:
    args = arguments.parse(argv, games)
    settings = with_page_options(load_settings(games.sections, args.config), args)
    if args.command in _NEED_AUDIO:
        import_audio()
    command = import_module(f"assistant.commands.{_MODULES.get(args.command, 'play')}")
    how = Invocation(args, games, language, settings)
    check_outputs(how)
    status: int = command.run(how)
    return status


def _speak(message: str, games: Games, language: Language) -> None:
    try:
        import_audio()
    except LibraryBroken:
        return
    from assistant.devices.live_sound import LiveSound

    try:
        settings = load_settings(games.sections)
    except UserError:
        settings = settings_in(games.sections, "", Path())
    sound = LiveSound(settings, language, None, lambda message: None)
    with suppress(KeyboardInterrupt), closing(sound):
        sound.start()
        sound.speaking.announce(message)
