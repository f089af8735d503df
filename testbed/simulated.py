"""The whole host in a room with no sound card, listening with Vosk."""

from contextlib import closing, contextmanager
from functools import cache

from assistant.app import App, Inbox, Surroundings
from assistant.commands.demo.room import SimulatedRoom
from assistant.devices.terminal import Terminal
from assistant.games import GAMES
from assistant.hearing.listener import Listener
from assistant.speech.clips import ClipRenderer
from assistant.speech.synthesiser import Synthesiser
from assistant.storage.saves.saver import Saver
from assistant.transcript import Transcript
from testbed import model_cache
from testbed.shipped import ENGLISH, first_state

_models = cache(model_cache.speech_models)


@contextmanager
def simulated(plan, memory=None, **changes):
    """Without lessons, since every second of the host's voice is a second of listening."""
    state, inbox = first_state(plan, 2, memory, page__port=0, host__teach=False, **changes), Inbox()
    with (
        closing(Synthesiser(state.settings.voice, ENGLISH, print)) as synthesiser,
        closing(Transcript(Terminal(), None, GAMES.folders, inbox.put)) as transcript,
        closing(Saver(GAMES, None, {}, inbox.put)) as saver,
    ):
        renderer = ClipRenderer(synthesiser, state.settings)
        room = SimulatedRoom(renderer, Listener(_models()), inbox.put)
        around = Surroundings(inbox, transcript, saver, sound=room, clock=room.seconds)
        yield App(state, around), room
