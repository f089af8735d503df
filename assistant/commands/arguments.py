"""The command line's options."""

import argparse
from pathlib import Path
from typing import Any, NoReturn, get_args

from assistant.errors import UserError
from assistant.presenting.game import Games
from assistant.settings.schema import Secrets

_OPTIONS: dict[str, dict[str, Any]] = {
    "--config": {"type": Path, "metavar": "FILE", "help": "your settings"},
    "--model": {"type": Path, "metavar": "DIR", "help": "the folder of a Vosk model"},
    "--text": {"action": "store_true", "help": "typed play, with no audio"},
    "--events": {"type": Path, "metavar": "FILE", "help": "write public events as JSON lines"},
    "--trace": {
        "type": Path,
        "metavar": "FILE",
        "help": "write what is heard, and why",
    },
    "--explain": {
        "action": "store_true",
        "help": "print every utterance, and the reason",
    },
    "--page": {"action": "store_true", "help": "show the table in a browser on this computer"},
    "--phones": {"action": "store_true", "help": "let phones on the local network take seats"},
    "--port": {"type": int, "metavar": "N", "help": "the page's port; 0 for any"},
    "--address": {"metavar": "IP", "help": "which of this computer's addresses phones are given"},
    "--seed": {"type": int, "metavar": "N", "help": "the same seed and answers give the same game"},
    "--players": {"metavar": "A,B,C", "help": "names, in seat order"},
    "--bots": {"type": int, "metavar": "N", "help": "add computer players"},
    "--secrets": {"choices": get_args(Secrets), "help": "how choices are kept secret"},
    "--deck": {"metavar": "NAME_OR_FILE", "help": "family, grown-ups, or a file of scenes"},
    "--real-box": {"action": "store_true", "help": "use the die or the cards from the box"},
    "--whole-box": {"action": "store_true", "help": "use all of its pieces"},
    "--short": {"action": "store_true", "help": "play to a lower goal"},
    "--out": {"type": Path, "metavar": "FILE.wav", "help": "record the game"},
}
_EVERYWHERE = ("--config", "--model")
_PAGE = ("--page", "--phones", "--port", "--address")
_AT_THE_TABLE = (*_EVERYWHERE, "--text", "--events", "--trace", *_PAGE)
_WAYS = ("--secrets", "--deck", "--real-box", "--whole-box", "--short")
_NEW_GAME = (*_AT_THE_TABLE, "--seed", "--players", "--bots", *_WAYS)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message[:1].upper()}{message[1:]}. See: {self.prog} --help")

    def take(self, *options: str) -> None:
        for option in options:
            # With no default, an option may stand before the command as well as after it.
            self.add_argument(option, default=argparse.SUPPRESS, **_OPTIONS[option])


def parse(argv: list[str], games: Games) -> argparse.Namespace:
    about = "An offline voice host for party games. With no command, it asks who is playing."
    parser = _Parser(prog="sleepover", description=about)
    parser.take(*_NEW_GAME)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, help: str, *options: str) -> _Parser:
        added = commands.add_parser(name, help=help, description=help)
        added.take(*options)
        return added

    play = command("play", "play one of the games", *_NEW_GAME)
    command("resume", "go on with the last unfinished game", *_AT_THE_TABLE)
    demo = command("demo", "let synthetic voices play", *_EVERYWHERE, "--out", "--seed", "--events")
    hear = command("hear", "run a recording through the listener", *_EVERYWHERE, "--players")
    deck = command("deck", "list a deck's scenes as they will be read", *_EVERYWHERE)
    deck.add_argument("file", metavar="FILE", help="a file of scenes, family or grown-ups")
    command("doctor", "check the microphone, loudspeaker, voice and model", *_EVERYWHERE)
    for needs_game in (play, demo):
        needs_game.add_argument(
            "game", choices=list(games), metavar="GAME", help=" or ".join(games)
        )
    kinds = [*games.sample_questions, "player", "yes-no"]
    hear.take("--explain")
    hear.add_argument("--prompt", required=True, choices=kinds, help="the open question")
    hear.add_argument("file", type=Path, metavar="FILE", help="WAV, FLAC, OGG or MP3")
    unset = dict.fromkeys(["game", *(option[2:].replace("-", "_") for option in _OPTIONS)])
    return argparse.Namespace(**unset | vars(parser.parse_args(argv)))
