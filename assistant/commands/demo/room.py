"""A room with no sound card, in which time is the sound that has gone by."""

from collections.abc import Callable, Sequence

import numpy as np
import soxr

from assistant.devices.playback import Clip, Played
from assistant.devices.speaking import samples_of
from assistant.dialogue.effects import Feedback
from assistant.dialogue.inputs import Input
from assistant.engine.question import Question
from assistant.hearing.listener import BLOCK, RATE, Listener
from assistant.settings.schema import Settings
from assistant.speech import samples as voice
from assistant.speech.clips import ClipRenderer
from assistant.speech.samples import SILENCE, Samples

_ECHO_BLOCKS = 3
# The share of the host's voice that reaches the microphone.
_ECHO_GAIN = 0.3
_HISS = 0.0005


def _next_block(sound: Samples) -> tuple[Samples, Samples]:
    return np.pad(sound[:BLOCK], (0, max(BLOCK - len(sound), 0))), sound[BLOCK:]


class SimulatedRoom:
    """The microphone hears the players, a little hiss, and the host's own voice."""

    def __init__(
        self, renderer: ClipRenderer, listener: Listener, post: Callable[[Input | Played], None]
    ) -> None:
        self._renderer, self._listener, self._post = renderer, listener, post
        self._host = self._player = SILENCE
        self._ticket: int | None = None
        self._echo = [np.zeros(BLOCK, np.float32)] * _ECHO_BLOCKS
        self._hiss = np.random.default_rng(0)
        self._blocks = 0

    def seconds(self) -> float:
        return self._blocks * BLOCK / RATE

    @property
    def someone_is_speaking(self) -> bool:
        return len(self._player) > 0

    def speak(self, sound: Samples, after_seconds: float = 0) -> None:
        """A player says something, at the listener's rate, over whoever else is speaking."""
        voices = self._player, np.pad(sound, (round(after_seconds * RATE), 0))
        length = max(map(len, voices))
        self._player = np.add(*(np.pad(each, (0, length - len(each))) for each in voices))

    def tick(self) -> Samples:
        """Lets one block go by, and returns it as someone at the table would hear it."""
        self._blocks += 1
        played, self._host = _next_block(self._host)
        said, self._player = _next_block(self._player)
        played = played * np.float32(self._renderer.volume)
        self._echo.append(played)
        hiss = self._hiss.normal(0, _HISS, BLOCK)
        microphone = (said + _ECHO_GAIN * self._echo.pop(0) + hiss).astype(np.float32)
        if self._ticket is not None and not len(self._host):
            self._post(Played(self._ticket))
            self._ticket = None
        for decision in self._listener.feed(microphone, played):
            self._post(decision)
        at_the_table: Samples = np.clip(said + played, -1, 1)
        return at_the_table

    def play(self, clip: Clip, ticket: int, *, after_a_pause: bool) -> None:
        sound = samples_of(clip, self._renderer, after_a_pause=after_a_pause)
        self._host, self._ticket = soxr.resample(sound, voice.RATE, RATE), ticket

    def hush(self) -> None:
        self._host, self._ticket = SILENCE, None

    def listen(self, question: Question) -> None:
        self._listener.ask(question)

    def learn(self, feedback: Feedback) -> None:
        self._listener.memory.take_feedback(feedback.decision_id, right=feedback.right)

    def prepare(self, texts: Sequence[str]) -> None:
        """Time stands still while a line is rendered, so there is nothing to gain."""

    def configure(self, settings: Settings) -> None:
        self._renderer.configure(settings)
