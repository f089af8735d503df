"""The commands. Each imports what it needs, so that typed play loads no audio library."""

import io
import os
import signal
import sys
from argparse import Namespace
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from assistant.commands import arguments, play
from assistant.devices.terminal import print_line
from assistant.dialogue.inputs import Notice
from assistant.dialogue.lobby import Plan
from assistant.dialogue.people import People, checked_names
from assistant.errors import UserError
from assistant.games.catalogue import GAMES, MOST_PLAYERS
from assistant.language import lines
from assistant.settings.schema import Settings
from assistant.storage.settings_file import load_settings
from assistant.user_text import clean_text

_BAD_INPUT = 2
_HIGHEST_PORT = 65535
_PRINTED_ONLY = {"--text", "hear", "demo"}


def main() -> int:
    argv = sys.argv[1:]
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
            return _run(arguments.parse(argv))
        except UserError as error:
            _complain(clean_text(str(error)), aloud=not _PRINTED_ONLY.intersection(argv))
            return _BAD_INPUT
    except KeyboardInterrupt:
        # Every decision was saved as it was made.
        if not {"hear", "demo", "doctor"}.intersection(argv):
            print_line(lines.render("interrupted"))
        return 0
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _complain(message: str, *, aloud: bool) -> None:
    print(message, file=sys.stderr, flush=True)
    if aloud:
        try:
            settings = load_settings()
        except UserError:
            settings = load_settings(Path(os.devnull))
        with suppress(KeyboardInterrupt):
            play.speak_once(settings, message)


def _run(args: Namespace) -> int:
    settings = _with_options(load_settings(args.config), args)
    if args.command == "doctor":
        from assistant.commands.doctor import doctor

        return doctor(settings, _named_model(args, settings))
    names = checked_names(args.players.split(",")) if args.players is not None else []
    model = _checked_model(args, settings)
    if args.command == "hear":
        _hear(args, settings, model, names)
    elif args.command == "demo":
        from assistant.commands.demo.command import demo

        return demo(args.game, settings, model, args.out, args.events, args.seed)
    else:
        plan = Plan(args.game, names, _bots(args, names), resume_at_once=args.command == "resume")
        text = bool(args.text)
        play.launch(play.Launch(settings, plan, args.config, model, args.events, args.seed, text))
    return 0


def _hear(args: Namespace, settings: Settings, model: Path | None, names: list[str]) -> None:
    from assistant.commands.equipment import ears_loader
    from assistant.commands.hear import hear

    def tell(notice: Notice) -> None:
        print(play.notice_text(notice), file=sys.stderr)

    if args.prompt == "player" and not names:
        raise UserError("The player prompt needs names: add --players A,B.")
    people = People((), settings.pronunciations)
    ears = ears_loader(settings, model, tell, tell)()
    hear(args.file, args.prompt, [people.name(name) for name in names], ears)


def _bots(args: Namespace, names: list[str]) -> int:
    bots: int = args.bots or 0
    if bots < 0:
        raise UserError(f"--bots can't be {bots}: give 0 or more.")
    most = GAMES[args.game].most if args.game else MOST_PLAYERS
    # Without --players, at least one person is still to join.
    if (seats := max(len(names), 1) + bots) > most:
        game = args.game or "Sleepover"
        raise UserError(f"Too many players: {game} takes at most {most}, and that makes {seats}.")
    return bots


def _named_model(args: Namespace, settings: Settings) -> Path | None:
    named = args.model or os.environ.get("SLEEPOVER_MODEL") or settings.hearing.model
    return Path(named) if named else None


def _checked_model(args: Namespace, settings: Settings) -> Path | None:
    model = args.model if args.text else _named_model(args, settings)
    if model:
        from assistant.hearing.vosk_model import check

        check(model)
    return model


def _with_options(settings: Settings, args: Namespace) -> Settings:
    hotel, bedroom, page = settings.do_not_disturb, settings.pyjamaparty, settings.page
    if args.port is not None and not 0 <= args.port <= _HIGHEST_PORT:
        raise UserError(f"--port must be from 0 to {_HIGHEST_PORT}, not {args.port}.")
    deck = hotel.deck if args.deck is None else args.deck
    return replace(
        settings,
        do_not_disturb=replace(
            hotel,
            # The save names its deck, and may be resumed from another folder.
            deck=str(Path(deck).absolute()) if os.path.isfile(deck) else deck,  # noqa: PTH113
            secrets=args.secrets or hotel.secrets,
            real_cards=args.real_box or hotel.real_cards,
        ),
        pyjamaparty=replace(bedroom, real_die=args.real_box or bedroom.real_die),
        page=replace(
            page,
            enabled=args.page or page.enabled,
            phones=args.phones or args.secrets in ("phones", "earbuds") or page.phones,
            port=page.port if args.port is None else args.port,
        ),
    )
