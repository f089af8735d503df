"""The voice and the ears on a real sound card, each on its own thread."""

import queue
import threading
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Literal

from assistant.devices.playback import Clip, Played
from assistant.devices.soundcard import SoundCard
from assistant.dialogue.effects import Feedback, Say
from assistant.dialogue.inputs import Input, Notice
from assistant.engine.question import Question
from assistant.hearing.listener import Listener
from assistant.hearing.recognisers import Ears
from assistant.language.language import Language
from assistant.settings.schema import Settings
from assistant.speech.clips import ClipRenderer
from assistant.speech.samples import RATE, Samples
from assistant.speech.synthesiser import Synthesiser

# Ten seconds. If the listener falls further behind than this, new sound is dropped.
_BLOCKS_BEHIND, _MOST_BLOCKS_WAITING = 10, 500
_ANNOUNCE_SECONDS, _CLOSING_SECONDS = 30, 5

_News = Literal["devices changed", "missed the host", "closed"]
_ForEars = Question | Feedback | tuple[Samples, Samples] | _News | Callable[[Ears], Ears]


def samples_of(clip: Clip, renderer: ClipRenderer, *, after_a_pause: bool) -> Samples:
    if isinstance(clip, Say):
        return renderer.sentence(clip.spoken, clip.pitch, after_a_pause=after_a_pause)
    return renderer.cue(clip.name)


class LiveSound:
    def __init__(
        self,
        settings: Settings,
        language: Language,
        piper: Path | None,
        post: Callable[[Input | Played], None],
    ) -> None:
        self._settings, self._language, self._post = settings, language, post
        self._renderer = self._renderer_with(piper)
        self._card = SoundCard(settings.sound, self._on_block, self._notify, self._on_open)
        self._clips: queue.SimpleQueue[tuple[Clip, int, bool]] = queue.SimpleQueue()
        self._for_ears: queue.SimpleQueue[_ForEars] = queue.SimpleQueue()
        self._listening = self._missed_the_host = False
        self._wanted: int | None = None
        self._lock = threading.Lock()
        self._ears: threading.Thread | None = None

    @property
    def can_hear(self) -> bool:
        return self._card.can_hear

    def start(self) -> None:
        self.configure(self._settings)
        self._card.start()
        threading.Thread(target=self._speak, name="voice", daemon=True).start()

    def start_listening(self, load: Callable[[], Ears]) -> None:
        self._listening = True
        self._ears = threading.Thread(target=self._hear, args=[load], name="ears", daemon=True)
        self._ears.start()

    def change_ears(self, change: Callable[[Ears], Ears]) -> None:
        self._for_ears.put(change)

    def use_piper(self, model: Path) -> None:
        old, self._renderer = self._renderer, self._renderer_with(model)
        old.synthesiser.close()

    def _renderer_with(self, piper: Path | None) -> ClipRenderer:
        synthesiser = Synthesiser(self._settings.voice, self._language, self._notify, piper)
        return ClipRenderer(synthesiser, self._settings)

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

    def listen(self, question: Question) -> None:
        if self._listening:
            self._for_ears.put(question)

    def learn(self, feedback: Feedback) -> None:
        if self._listening:
            self._for_ears.put(feedback)

    def prepare(self, texts: Sequence[str]) -> None:
        if self._card.can_speak:
            self._renderer.synthesiser.prepare(texts)

    def configure(self, settings: Settings) -> None:
        self._settings = settings
        self._renderer.configure(settings)
        self._card.volume = self._renderer.volume

    def close(self) -> None:
        self._card.close()
        self._renderer.synthesiser.close()
        if self._ears:
            # ONNX Runtime aborts the process if Python ends while a thread is inside it.
            self._listening = False
            self._for_ears.put("closed")  # Wakes it, if nothing else is waiting.
            self._ears.join(_CLOSING_SECONDS)

    def _notify(self, line: str, detail: str) -> None:
        self._post(Notice(line, detail))

    def _on_open(self) -> None:
        if self._listening:
            self._for_ears.put("devices changed")

    def _on_block(self, microphone: Samples, played: Samples) -> None:
        if not self._listening:
            return
        if self._for_ears.qsize() >= _MOST_BLOCKS_WAITING:
            self._missed_the_host |= bool(played.any())
            return
        if self._missed_the_host:
            self._missed_the_host = False
            self._for_ears.put("missed the host")
        self._for_ears.put((microphone, played))

    def _speak(self) -> None:
        while True:
            clip, ticket, after_a_pause = self._clips.get()
            done = partial(self._post, Played(ticket))
            if ticket != self._wanted or not self._card.can_speak:
                done()
                continue
            samples = samples_of(clip, self._renderer, after_a_pause=after_a_pause)
            with self._lock:
                if ticket == self._wanted and len(samples):
                    self._card.play(samples, RATE, done)
                else:
                    done()

    def _hear(self, load: Callable[[], Ears]) -> None:
        try:
            ears, talk_over = load(), self._settings.hearing.talk_over
            asked: Question | None = None
            listener = Listener(ears, talk_over=talk_over)
            while self._listening:
                match self._for_ears.get():
                    case Question() as asked:
                        listener.ask(asked)
                    case Feedback(right):
                        listener.learning.was(right=right)
                    case "devices changed":
                        listener.devices_changed()
                    case "missed the host":
                        listener.missed_the_host()
                    case "closed":
                        return
                    case (microphone, played):
                        behind = self._for_ears.qsize() > _BLOCKS_BEHIND
                        for decision in listener.feed(microphone, played, behind=behind):
                            self._post(decision)
                    case change:
                        ears = change(ears)
                        listener = Listener(ears, talk_over=talk_over)
                        listener.missed_the_host()
                        listener.ask(asked)
        except Exception as error:  # A host that has gone deaf must say so, whatever the cause.
            self._listening = False
            self._notify("no-hearing", str(error))
