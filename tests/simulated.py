"""The whole host in a room with no sound card, listening with Vosk."""

from contextlib import closing, contextmanager
from dataclasses import replace

from assistant.app import App, Inbox, Surroundings
from assistant.demo.room import Room
from assistant.dialogue.evening import Evening
from assistant.dialogue.memory import Memory
from assistant.hearing.listener import Listener
from assistant.settings.loading import load_settings
from assistant.speaking.mouth import Mouth
from assistant.speaking.speaker import Speaker
from assistant.table.audience import Audience
from assistant.table.decks import load_deck
from assistant.table.keeper import Keeper
from tests import models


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
        closing(Speaker(settings.voice, print)) as speaker,
        closing(Audience(None, inbox.put)) as audience,
        closing(Keeper(None, None, inbox.put)) as keeper,
    ):
        room = Room(Mouth(speaker, settings), Listener(models.ears()), inbox.put)
        around = Surroundings(inbox, audience, keeper, sound=room, clock=room.seconds)
        yield App(evening, plan, around), room, evening
