"""The `demo` command."""

import sys
from contextlib import ExitStack
from functools import partial

import numpy as np
import soxr

from assistant.app import App, Inbox, Surroundings
from assistant.commands import equipment
from assistant.commands.deck import decks_for
from assistant.commands.demo.recording import open_recording
from assistant.commands.demo.room import SimulatedRoom
from assistant.commands.demo.table import play_aloud
from assistant.commands.invocation import Invocation
from assistant.devices.terminal import Terminal, print_line
from assistant.dialogue.inputs import Notice
from assistant.dialogue.memory import Memory
from assistant.dialogue.state import Plan, Setup, State
from assistant.engine.chance import Dealer, number
from assistant.engine.question import Question
from assistant.errors import UserError
from assistant.hearing.listener import RATE, Listener
from assistant.language.interpreter import exact
from assistant.presenting.choices import TableChoices
from assistant.settings.schema import Settings
from assistant.speech import samples as voice
from assistant.speech.clips import ClipRenderer
from assistant.speech.samples import Samples
from assistant.speech.synthesiser import Synthesiser
from assistant.transcript import Transcript

# Each player is one voice played faster or slower, and so higher or lower.
_PITCHES = {"Zoe": 1.12, "Leo": 0.94, "Priya": 1.05}
_PLAYER_SPEEDS = (150, 130, 165)
_PLAYER_GAIN = 0.6


class Players:
    """They answer at random, and say yes when the host checks."""

    def __init__(self, seed: int) -> None:
        self._chance = Dealer(f"{seed}/demo")
        # Who last said each thing, for "Who said clink?"
        self._said_by: dict[object, str | None] = {}

    def answer(self, question: Question) -> str | None:
        if question.kind == "again":
            return None
        if question.is_yes_or_no:
            return "yes"
        if (
            question.kind == "player"
            and (heard := question.lines[0].arguments.get("one")) in self._said_by
        ):
            return self._said_by[heard]
        option = question.options[question.words.index(self._chance.draw("answer", question.words))]
        self._said_by = {**self._said_by, option.word: question.player} if question.rival else {}
        # "Shut the door" and not just "shut", wherever the label is something that can be said.
        in_full = option.label != option.word and exact(option.label, option.phrases)
        return option.label if in_full else option.word


def run(how: Invocation) -> int:
    """Touches no save and no memory: a demo is nobody's evening."""
    args, model, inbox = how.args, how.checked_model(), Inbox()
    seed, settings = 1 if args.seed is None else args.seed, _for_a_demo(how.settings)
    choices = TableChoices(secrets="tell", real_box=False, whole_box=False)
    plan = Plan(args.game, list(_PITCHES), choices=choices)
    decks, _ = decks_for(how, plan)
    setup = Setup(how.games, how.language, plan, decks, seed, False, secret="")

    def tell(notice: Notice) -> None:
        # Not as an event, which would replace an earlier log while the start may yet fail.
        print_line(how.text_of(notice))

    with ExitStack() as leaving:
        transcript = Transcript(Terminal(lists_options=False), args.events, {}, inbox.put)
        leaving.callback(transcript.close)
        models = equipment.load_models(how, model, tell)
        piper, trouble = equipment.piper_at_hand(settings), []
        synthesiser = Synthesiser(
            settings.voice, how.language, lambda line, detail: trouble.append(detail), piper
        )
        leaving.callback(synthesiser.close)
        if not len(synthesiser.render(how.language.lines.text("welcome"))):
            raise UserError(f"The demo needs a voice. {' '.join(trouble)}")
        room = SimulatedRoom(ClipRenderer(synthesiser, settings), Listener(models), inbox.put)
        around = Surroundings(inbox, transcript, sound=room, clock=room.seconds)
        app = App(State(setup, settings, Memory(), can_hear=True), around)
        voices = partial(_player_voice, synthesiser, settings.voice.words_per_minute)
        # Opened last, so that a start that fails leaves an earlier recording as it was.
        out = args.out
        record = leaving.enter_context(open_recording(out, RATE)).write if out else lambda _: None
        in_time = play_aloud(app, room, Players(seed).answer, voices, record)
        if in_time and app.state.play.match.winners:
            return 0
    print("The synthetic players were not understood, and gave up.", file=sys.stderr)
    return 1


def _for_a_demo(settings: Settings) -> Settings:
    speaking = settings.changed("voice.enabled", True)
    return speaking.changed("page.enabled", False).changed("page.phones", False)


def _player_voice(
    synthesiser: Synthesiser, host_speed: int, player: str, words: str, turn: int
) -> Samples:
    # People don't say a word the same way twice.
    synthesiser.set_speed(_PLAYER_SPEEDS[number(turn) % len(_PLAYER_SPEEDS)])
    sound = synthesiser.render(f"{words}.")
    synthesiser.set_speed(host_speed)
    pitched: Samples = soxr.resample(sound, voice.RATE * _PITCHES.get(player, 1), RATE)
    return pitched * np.float32(_PLAYER_GAIN)
