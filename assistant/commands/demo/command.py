"""The `demo` command."""

import sys
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import soundfile
import soxr

from assistant.app import App, Inbox, Surroundings
from assistant.commands import equipment
from assistant.commands.demo.room import SimulatedRoom
from assistant.commands.demo.table import play_aloud
from assistant.commands.play import notice_text
from assistant.devices.terminal import Audience
from assistant.dialogue.effects import Ask
from assistant.dialogue.evening import Evening
from assistant.dialogue.inputs import Notice
from assistant.dialogue.lobby import Plan
from assistant.dialogue.memory import Memory
from assistant.engine.chance import Dealer, number
from assistant.errors import UserError
from assistant.hearing.listener import RATE, Listener
from assistant.language import lines
from assistant.settings.schema import Settings
from assistant.speech import samples as voice
from assistant.speech.clips import ClipRenderer
from assistant.speech.samples import Samples
from assistant.speech.synthesiser import Synthesiser
from assistant.storage.decks.loading import load_deck

# Each player is one voice played faster or slower, and so higher or lower.
_PITCHES = {"Zoe": 1.12, "Leo": 0.94, "Priya": 1.05}
_PLAYER_SPEEDS = (150, 130, 165)
_PLAYER_GAIN = 0.6


class Players:
    """They answer at random, and say yes when the host checks."""

    def __init__(self, seed: int) -> None:
        self._chance = Dealer(f"{seed}/demo")

    def answer(self, ask: Ask) -> str | None:
        if ask.kind == "again":
            return None
        if ask.kind == "yes-no":
            return "yes"
        words = self._chance.draw("answer", ask.options)
        return lines.render(f"label-choice-{words}") if ask.kind == "choice" else words


def demo(
    game: str,
    settings: Settings,
    model: Path | None,
    out: Path | None,
    events: Path | None,
    seed: int | None,
) -> int:
    """Touches no save and no memory: a demo is nobody's evening."""
    seed, inbox = 1 if seed is None else seed, Inbox()
    settings = _for_a_demo(settings)
    deck = settings.do_not_disturb.deck
    evening = Evening(settings, Memory(), {deck: load_deck(deck)}, seed, False, can_hear=True)

    def tell(notice: Notice) -> None:
        audience.said(notice_text(notice))

    with ExitStack() as leaving:
        audience = Audience(events, inbox.put)
        leaving.callback(audience.close)
        audience.lists_options = False
        record = leaving.enter_context(_recording(out)).write if out else lambda block: None
        ears = equipment.ears_loader(settings, model, tell, tell)()
        piper, trouble = equipment.piper_at_hand(settings), []
        synthesiser = Synthesiser(
            settings.voice, lambda line, detail: trouble.append(detail), piper
        )
        leaving.callback(synthesiser.close)
        if not len(synthesiser.render(lines.render("welcome"))):
            raise UserError(f"The demo needs a voice. {' '.join(trouble)}")
        room = SimulatedRoom(ClipRenderer(synthesiser, settings), Listener(ears), inbox.put)
        around = Surroundings(inbox, audience, sound=room, clock=room.seconds)
        app = App(evening, Plan(game, list(_PITCHES)), around)
        voices = partial(_player_voice, synthesiser, settings.voice.words_per_minute)
        if (
            play_aloud(app, room, Players(seed).answer, voices, record)
            and evening.matches[0].winners
        ):
            return 0
    print("The synthetic players were not understood, and gave up.", file=sys.stderr)
    return 1


def _for_a_demo(settings: Settings) -> Settings:
    return replace(
        settings,
        voice=replace(settings.voice, enabled=True),
        do_not_disturb=replace(settings.do_not_disturb, secrets="tell", real_cards=False),
        pyjamaparty=replace(settings.pyjamaparty, real_die=False),
        page=replace(settings.page, enabled=False, phones=False),
    )


def _recording(path: Path) -> soundfile.SoundFile:
    try:
        path.open("wb").close()
        return soundfile.SoundFile(path, "w", RATE, 1, "PCM_16", format="WAV")
    except OSError as error:
        raise UserError(f"I can't write {path}: {error.strerror}.") from None


def _player_voice(
    synthesiser: Synthesiser, host_speed: int, player: str, words: str, turn: int
) -> Samples:
    # People don't say a word the same way twice.
    synthesiser.set_speed(_PLAYER_SPEEDS[number(turn) % len(_PLAYER_SPEEDS)])
    sound = synthesiser.render(f"{words}.")
    synthesiser.set_speed(host_speed)
    pitched: Samples = soxr.resample(sound, voice.RATE * _PITCHES.get(player, 1), RATE)
    return pitched * np.float32(_PLAYER_GAIN)
