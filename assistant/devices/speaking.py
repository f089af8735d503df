"""The thread that renders each clip, and hands it to the sound card."""

import queue
import threading
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from assistant import faults
from assistant.devices.playback import Clip, Played
from assistant.devices.soundcard import SoundCard
from assistant.dialogue.effects import Say
from assistant.language.language import Language
from assistant.settings.schema import Settings
from assistant.speech.clips import ClipRenderer
from assistant.speech.samples import RATE, Samples
from assistant.speech.synthesiser import Synthesiser

_ANNOUNCE_SECONDS = 30


def samples_of(clip: Clip, renderer: ClipRenderer, *, after_a_pause: bool) -> Samples:
    if isinstance(clip, Say):
        return renderer.sentence(clip.spoken, clip.pitch, after_a_pause=after_a_pause)
    return renderer.cue(clip.name)


class Speaking:
    def __init__(
        self,
        card: SoundCard,
        settings: Settings,
        language: Language,
        piper: Path | None,
        played: Callable[[Played], None],
        notify: Callable[[str, str], None],
    ) -> None:
        self._card, self._played, self._notify = card, played, notify
        self._synthesiser = Synthesiser(settings.voice, language, notify, piper)
        self._renderer = ClipRenderer(self._synthesiser, settings)
        self._clips: queue.SimpleQueue[tuple[Clip, int, bool]] = queue.SimpleQueue()
        self._wanted: int | None = None
        self._lock = threading.Lock()
        self.configure(settings)
        threading.Thread(target=self._work, name="voice", daemon=True).start()

    def use_piper(self, model: Path) -> None:
        self._synthesiser.use_piper(model)

    def announce(self, text: str) -> None:
        """Speaks outside a game, and waits until it has."""
        if self._card.can_speak:
            done = threading.Event()
            self._card.play(self._renderer.sentence(text, after_a_pause=False), RATE, done.set)
            done.wait(_ANNOUNCE_SECONDS)

    def play(self, clip: Clip, ticket: int, *, after_a_pause: bool) -> None:
        self._wanted = ticket
        self._clips.put((clip, ticket, after_a_pause))

    def hush(self) -> None:
        with self._lock:
            self._wanted = None
            self._card.hush()

    def prepare(self, texts: Sequence[str]) -> None:
        if self._card.can_speak:
            self._synthesiser.prepare(texts)

    def configure(self, settings: Settings) -> None:
        self._renderer.configure(settings)
        self._card.volume = self._renderer.volume

    def close(self) -> None:
        self._synthesiser.close()

    def _work(self) -> None:
        while True:
            clip, ticket, after_a_pause = self._clips.get()
            done = partial(self._played, Played(ticket))
            try:
                self._play(clip, ticket, after_a_pause, done)
            except Exception as error:  # The narration waits for each clip, whatever befalls it.
                faults.record("the voice", error)
                done()
                self._notify("voice-fault", "")

    def _play(self, clip: Clip, ticket: int, after_a_pause: bool, done: Callable[[], None]) -> None:
        if ticket != self._wanted or not self._card.can_speak:
            done()
            return
        samples = samples_of(clip, self._renderer, after_a_pause=after_a_pause)
        with self._lock:
            if ticket == self._wanted and len(samples):
                self._card.play(samples, RATE, done)
            else:
                done()
