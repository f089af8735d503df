"""The whole host in a room with no sound card, listening with Vosk."""

from contextlib import closing, contextmanager
from dataclasses import replace

from assistant.app import App, Inbox, Surroundings
from assistant.commands.demo.room import SimulatedRoom
from assistant.devices.terminal import Audience
from assistant.dialogue.evening import Evening
from assistant.dialogue.memory import Memory
from assistant.hearing.listener import Listener
from assistant.speech.clips import ClipRenderer
from assistant.speech.synthesiser import Synthesiser
from assistant.storage.decks.loading import load_deck
from assistant.storage.saver import Saver
from assistant.storage.settings_file import load_settings
from scripts.testbed import models


@contextmanager
def simulated(plan, memory=None, **hotel):
    settings, inbox = load_settings(), Inbox()
    settings = replace(
        settings,
        do_not_disturb=replace(settings.do_not_disturb, **hotel),
        page=replace(settings.page, port=0),
    )
    decks = {"family": load_deck("family")}
    evening = Evening(settings, memory or Memory(), decks, 2, False, can_hear=True)
    with (
        closing(Synthesiser(settings.voice, print)) as synthesiser,
        closing(Audience(None, inbox.put)) as audience,
        closing(Saver(None, None, inbox.put)) as saver,
    ):
        room = SimulatedRoom(
            ClipRenderer(synthesiser, settings), Listener(models.ears()), inbox.put
        )
        around = Surroundings(inbox, audience, saver, sound=room, clock=room.seconds)
        yield App(evening, plan, around), room, evening
