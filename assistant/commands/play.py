"""The lobby, `play` and `resume`: puts an evening together from this computer's equipment."""

import os
import secrets
import sys
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from assistant.app import App, Inbox, Surroundings
from assistant.commands import earlier_evenings
from assistant.commands.deck import decks_for
from assistant.commands.invocation import Invocation
from assistant.devices.keyboard import Keyboard
from assistant.devices.terminal import Terminal, print_line
from assistant.devices.wake_lock import WakeLock
from assistant.dialogue.inputs import Notice
from assistant.dialogue.state import Plan, Setup, Shelved, State
from assistant.engine.match import Match
from assistant.errors import UserError
from assistant.native import LibraryBroken, import_audio, share_one_heap
from assistant.presenting.choices import TableChoices
from assistant.storage.decks import own_folder
from assistant.storage.saves.saver import Saver
from assistant.storage.trace_file import TraceFile
from assistant.transcript import Transcript
from assistant.web import network


def run(how: Invocation) -> int:
    args, model, inbox = how.args, how.checked_model(), Inbox()
    if args.text and args.trace:
        raise UserError("--trace is about what the host hears, and with --text it doesn't listen.")
    if how.settings.page.address:
        network.check(how.settings.page.address)
    earlier = earlier_evenings.gather(how, inbox.put)
    setup = replace(setup_for(how, earlier.offered, *earlier.shelf), has_a_saver=True)
    saver, app = Saver(how.games, args.config, earlier.files, inbox.put), None
    # Whether the lobby resumes is known too late, when its first events have been written.
    may_resume = args.command == "resume" or bool(earlier.shelf and not (args.game or args.players))
    try:
        with ExitStack() as leaving:
            transcript = Transcript(
                Terminal(), args.events, how.games.folders, inbox.put, continues=may_resume
            )
            keyboard = Keyboard(inbox.put)
            leaving.callback(transcript.close)
            leaving.callback(_finish_saving, saver, transcript)
            leaving.callback(keyboard.close)
            around = Surroundings(inbox, transcript, saver, keyboard)
            can_hear = not args.text and _add_sound(how, model, around, leaving)
            around.wake_lock = leaving.enter_context(closing(WakeLock()))
            app = App(State(setup, how.settings, earlier.memory, can_hear), around)
            app.run()
    except KeyboardInterrupt:
        print_line(how.language.lines.text(_last_line(app, saver), detail=saver.trouble))
    return 0


def _finish_saving(saver: Saver, transcript: Transcript) -> None:
    saver.close()
    if saver.trouble:
        # The page's usual farewell speaks of a saved game.
        transcript.close_page("closed")


def _last_line(app: App | None, saver: Saver) -> str:
    if saver.trouble:
        return "stopped-not-saved"
    saved = app and app.state.under_way and saver.has_saved(app.state.play.match.id)
    return "stopped-saved" if saved else "stopped"


def setup_for(how: Invocation, unfinished: Match | None = None, *shelf: Shelved) -> Setup:
    args, names = how.args, how.names()
    resuming = args.command == "resume"
    plan = Plan(args.game, names, _bots(how, names), _choices(how), unfinished, resuming, shelf)
    seed = secrets.randbelow(10**9) if args.seed is None else args.seed
    own = {name: str(file.absolute()) for name, file in own_folder.decks().items()}
    decks, reports = decks_for(how, plan, own.values())
    typed, secret, repeatable = bool(args.text), secrets.token_hex(), args.seed is not None
    return Setup(
        how.games, how.language, plan, decks, seed, typed, secret, repeatable, reports, own
    )


def _bots(how: Invocation, names: list[str]) -> int:
    bots: int = how.args.bots or 0
    if bots < 0:
        raise UserError(f"--bots can't be {bots}: give 0 or more.")
    most = how.games[how.args.game].rules.most if how.args.game else how.games.most_players
    # Without --players, at least one person is still to join.
    if (seats := max(len(names), 1) + bots) > most:
        game = how.args.game or "Sleepover"
        raise UserError(f"Too many players: {game} takes at most {most}, and that makes {seats}.")
    return bots


def _choices(how: Invocation) -> TableChoices:
    deck = how.args.deck
    # The save names its deck, and may be resumed from another folder.
    if deck and os.path.isfile(deck):  # noqa: PTH113
        deck = str(Path(deck).absolute())
    box, whole = how.args.real_box or how.args.whole_box, how.args.whole_box
    choices = TableChoices(how.args.secrets, deck, box, whole_box=whole, short_game=how.args.short)
    return replace(choices, phones=choices.secrets_need_phones or None)


def _add_sound(
    how: Invocation, model: Path | None, around: Surroundings, leaving: ExitStack
) -> bool:
    """Returns whether there is a microphone."""
    notify = around.inbox.put
    try:
        import_audio()
    except LibraryBroken as error:
        notify(Notice("no-portaudio", str(error)))
        return False
    # Imported here, so that typed play loads no audio library.
    from assistant.commands.equipment import Equipment, piper_at_hand
    from assistant.devices.live_sound import LiveSound
    from assistant.hearing.trace import explaining_to

    share_one_heap()
    # A reply passes through three threads, and each would wait 5 ms for a busy one to give way.
    sys.setswitchinterval(0.001)
    trace = None
    if how.args.trace:
        file = leaving.enter_context(closing(TraceFile(how.args.trace, notify)))
        trace = explaining_to(file.write)
    piper = piper_at_hand(how.settings)
    sound = around.sound = LiveSound(how.settings, how.language, piper, notify, trace)
    leaving.callback(sound.close)
    sound.start()
    Equipment(how, model, sound.listening.use_models, sound.speaking.use_piper, notify).start()
    return sound.can_hear
