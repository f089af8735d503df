"""The entry point. A command is imported when it is run, so typed play loads no audio library."""

import io
import os
import signal
import sys
from contextlib import closing, suppress
from importlib import import_module
from pathlib import Path

from assistant.commands import arguments
from assistant.commands.invocation import Invocation, with_page_options
from assistant.commands.outputs import check_outputs
from assistant.devices.terminal import print_line
from assistant.errors import UserError
from assistant.games import GAMES
from assistant.language.language import Language
from assistant.presenting.game import Games
from assistant.storage.settings_file import load_settings, settings_in
from assistant.user_text import clean_text

_BAD_INPUT = 2
_PRINTED_ONLY = {"--text", "hear", "demo", "deck"}
_MODULES = {"demo": "demo.command", "hear": "hear", "deck": "deck", "doctor": "doctor"}


def main(games: Games = GAMES) -> int:
    argv, language = sys.argv[1:], Language("en", games.folders.values())
    # NumPy's helper threads spin after each small product, on a core that the speech models need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    # SIGINT is named too, as a script that starts a background job leaves it ignored.
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    try:
        try:
            return _run(argv, games, language)
        except UserError as error:
            message = clean_text(str(error))
            print(message, file=sys.stderr, flush=True)
            if not _PRINTED_ONLY.intersection(argv):
                _speak(message, games, language)
            return _BAD_INPUT
    except KeyboardInterrupt:
        # Every decision was saved as it was made.
        if not set(_MODULES).intersection(argv):
            print_line(language.lines.text("interrupted"))
        return 0
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _run(argv: list[str], games: Games, language: Language) -> int:
    args = arguments.parse(argv, games)
    settings = with_page_options(load_settings(games.sections, args.config), args)
    command = import_module(f"assistant.commands.{_MODULES.get(args.command, 'play')}")
    how = Invocation(args, games, language, settings)
    check_outputs(how)
    status: int = command.run(how)
    return status


def _speak(message: str, games: Games, language: Language) -> None:
    from assistant.devices.live_sound import LiveSound

    try:
        settings = load_settings(games.sections)
    except UserError:
        settings = settings_in(games.sections, "", Path())
    sound = LiveSound(settings, language, None, lambda message: None)
    with suppress(KeyboardInterrupt), closing(sound):
        sound.start()
        sound.announce(message)
