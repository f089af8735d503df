"""Puts an evening together from its settings and this computer's equipment, and runs it."""

import secrets
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from assistant.app import App, Inbox, Surroundings
from assistant.devices.keyboard import Keyboard
from assistant.devices.terminal import Audience
from assistant.dialogue.evening import Evening
from assistant.dialogue.inputs import Notice
from assistant.dialogue.lobby import Plan
from assistant.errors import UserError
from assistant.language import lines
from assistant.settings.schema import Settings
from assistant.storage import saves
from assistant.storage.decks.loading import load_deck, shipped_decks
from assistant.storage.memory_file import load_memory
from assistant.storage.saver import Saver


@dataclass(frozen=True)
class Launch:
    settings: Settings
    plan: Plan
    config: Path | None
    model: Path | None
    events: Path | None
    seed: int | None
    text: bool


def notice_text(notice: Notice) -> str:
    return lines.render(f"notice-{notice.line}", {"detail": notice.detail})


def launch(how: Launch) -> None:
    plan, inbox = how.plan, Inbox()
    unfinished = _unfinished(plan)
    if unfinished:
        plan = replace(plan, unfinished=unfinished.match)
        if unfinished.damaged:
            inbox.put(Notice("damaged-save"))
    seed = secrets.randbelow(10**9) if how.seed is None else how.seed
    decks = _decks(how.settings, plan)
    evening = Evening(how.settings, load_memory(), decks, seed, how.text, can_hear=False)
    with ExitStack() as leaving:
        audience = Audience(how.events, inbox.put)
        saver = Saver(how.config, unfinished.file if unfinished else None, inbox.put)
        keyboard = Keyboard(inbox.put)
        for part in (audience, saver, keyboard):
            leaving.callback(part.close)
        around = Surroundings(inbox, audience, saver, keyboard)
        if not how.text:
            evening.can_hear = _add_sound(how, around, leaving)
        App(evening, plan, around).run()


def _unfinished(plan: Plan) -> saves.Unfinished | None:
    if plan.resume_at_once:
        return saves.last_unfinished()
    with suppress(UserError):
        # The lobby doesn't bring up a game that was left for a later one.
        return None if plan.game else saves.last_unfinished(newest_only=True)
    return None


def _decks(settings: Settings, plan: Plan) -> dict[str, Sequence[str]]:
    decks: dict[str, Sequence[str]] = {name: load_deck(name) for name in shipped_decks()}
    chosen = settings.do_not_disturb.deck
    try:
        decks[chosen] = load_deck(chosen)
    except UserError:
        # A saved game has its own scenes, and must not be held up by a deck that has gone.
        if not plan.resume_at_once:
            raise
        decks[chosen] = decks["family"]
    if plan.unfinished and plan.unfinished.deck not in ("", *decks):
        with suppress(UserError):
            decks[plan.unfinished.deck] = load_deck(plan.unfinished.deck)
    return decks


def _add_sound(how: Launch, around: Surroundings, leaving: ExitStack) -> bool:
    """Returns whether there is a microphone."""
    # Imported here, so that typed play loads no audio library.
    from assistant.commands import equipment
    from assistant.devices.live_sound import LiveSound

    def announce(notice: Notice) -> None:
        around.audience.said(notice_text(notice))
        sound.announce(notice_text(notice))

    notify, piper = around.inbox.put, equipment.piper_at_hand(how.settings)
    sound = around.sound = LiveSound(how.settings, piper, notify)
    leaving.callback(sound.close)
    sound.start()
    if not piper and (piper := equipment.fetch_piper(how.settings, announce, notify)):
        sound.use_piper(piper)
    load = equipment.ears_loader(how.settings, how.model, announce, notify, in_play=True)
    sound.start_listening(load)
    return sound.can_hear


def speak_once(settings: Settings, text: str) -> None:
    from assistant.devices.live_sound import LiveSound

    sound = LiveSound(settings, None, lambda message: None)
    try:
        sound.start()
        sound.announce(text)
    finally:
        sound.close()
