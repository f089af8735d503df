"""Sentences -> samples: what to render next, what to keep, and what to do when a voice fails."""

import sys
import threading
from collections import OrderedDict, deque
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from assistant import faults
from assistant.language.language import Language
from assistant.settings.schema import VoiceSettings
from assistant.speech.respelling import Respeller
from assistant.speech.samples import RATE, SILENCE, Samples
from assistant.speech.voice_process import VoiceFailed, VoiceProcess

__all__ = ["RATE", "Synthesiser"]

SLOWEST = 80
FASTEST = 450
CACHE_BYTES = 12_000_000  # A little over two minutes of speech.
# A voice is given up when it fails twice with fewer good lines than this between.
_LINES_TO_REGAIN_TRUST = 5
_MEND_SYSTEM_VOICE = {
    "darwin": "Choose a voice in System Settings, Accessibility, Spoken Content.",
    "win32": "Add an English voice in Settings, Time and language, Speech.",
}.get(sys.platform, "Install eSpeak NG, for example with: sudo apt install espeak-ng")


class _Line(NamedTuple):
    text: str
    words_per_minute: int


class Synthesiser:
    """`notify` gets "voice-fallback" with the cause, and "voice-missing" with how to mend it."""

    def __init__(
        self,
        settings: VoiceSettings,
        language: Language,
        notify: Callable[[str, str], None],
        piper_model: Path | None = None,
    ) -> None:
        self._notify = notify
        self._voices = [VoiceProcess(None)] if settings.enabled else []
        if self._voices and piper_model and settings.engine != "system":
            self._voices.insert(0, VoiceProcess(piper_model))
        if self._voices:
            self._voices[0].start()
        self._closed = False
        self._new_piper: Path | None = None
        self._respell = Respeller(language.respellings)
        self._changed = threading.Condition()
        self._cache: OrderedDict[_Line, Samples] = OrderedDict()
        self._cached_bytes = 0
        self._needed: list[_Line] = []
        self._wishes: deque[str] = deque()
        self._wished_bytes = 0
        self._preparing: _Line | None = None
        self._lines_since_failure = _LINES_TO_REGAIN_TRUST
        self.set_speed(settings.words_per_minute)
        threading.Thread(target=self._work, name="synthesiser", daemon=True).start()

    @property
    def _has_voice(self) -> bool:
        return bool(self._voices or self._new_piper) and not self._closed

    def render(self, text: str) -> Samples:
        """Read-only samples at RATE; empty when there is nothing to say, or no voice."""
        line = _Line(self._respell(text), self._words_per_minute)
        with self._changed:
            if line.text and self._has_voice and line not in self._cache:
                self._needed.append(line)
                if self._voices and self._preparing not in (None, line):
                    self._voices[0].cancel()
                self._changed.notify_all()
                self._changed.wait_for(lambda: line in self._cache or not self._has_voice)
                self._needed.remove(line)
            if line not in self._cache:
                return SILENCE
            self._cache.move_to_end(line)
            return self._cache[line]

    def prepare(self, texts: Sequence[str]) -> None:
        """Renders these in order while nothing is needed sooner, instead of the last list."""
        with self._changed:
            self._wishes = deque(texts)
            self._wished_bytes = 0
            self._changed.notify_all()

    def use_piper(self, model: Path) -> None:
        """Changes voice between two lines, so that none is lost."""
        with self._changed:
            self._new_piper = model
            self._changed.notify_all()

    def set_speed(self, words_per_minute: int) -> None:
        self._words_per_minute = min(max(words_per_minute, SLOWEST), FASTEST)

    def close(self) -> None:
        with self._changed:
            voices, self._voices, self._closed = self._voices, [], True
            self._changed.notify_all()
        for voice in voices:
            voice.stop()

    def _work(self) -> None:
        try:
            while voice := self._next_voice():
                try:
                    voice.wait_until_loaded()
                    while self._render_next(voice):
                        self._lines_since_failure += 1
                except Exception as error:
                    if not isinstance(error, VoiceFailed):
                        faults.record("the synthesiser", error)
                    voice.stop()
                    self._recover(str(error))
        finally:
            self.close()  # Whatever happened, nobody is left waiting.

    def _next_voice(self) -> VoiceProcess | None:
        """With no voice left, it waits for a new one."""
        with self._changed:
            self._changed.wait_for(lambda: self._voices or self._new_piper or self._closed)
            if self._closed:
                return None
            if self._new_piper:
                for voice in self._voices:
                    voice.stop()
                self._voices = [VoiceProcess(self._new_piper), VoiceProcess(None)]
                self._voices[0].start()
                self._new_piper, self._lines_since_failure = None, _LINES_TO_REGAIN_TRUST
                self._empty_cache()
            return self._voices[0]

    def _render_next(self, voice: VoiceProcess) -> bool:
        """False when that voice is no longer wanted."""
        with self._changed:
            while not (self._closed or self._new_piper):
                if line := self._next_line():
                    break
                self._changed.wait()
            else:
                return False
            self._preparing = None if line in self._needed else line
            voice.ask(*line, background=self._preparing is not None)
        samples = voice.answer(*line)
        with self._changed:
            self._preparing = None
            if samples is not None:
                self._keep(line, samples)
                self._changed.notify_all()
        return True

    def _next_line(self) -> _Line | None:
        for line in self._needed:
            if line not in self._cache:
                return line
        # A wish stays on the list until it is met, so one that was interrupted is taken up again.
        # The end of a long list is dropped, or it would push the start out of the cache.
        while self._wishes and self._wished_bytes < CACHE_BYTES * 2 // 3:
            line = _Line(self._respell(self._wishes[0]), self._words_per_minute)
            if line in self._cache:
                self._cache.move_to_end(line)
                self._wished_bytes += self._cache[line].nbytes
            elif line.text:
                return line
            self._wishes.popleft()
        return None

    def _keep(self, line: _Line, samples: Samples) -> None:
        samples.flags.writeable = False
        self._cache[line] = samples
        self._cached_bytes += samples.nbytes
        while self._cached_bytes > CACHE_BYTES and len(self._cache) > 1:
            self._cached_bytes -= self._cache.popitem(last=False)[1].nbytes

    def _empty_cache(self) -> None:
        """It holds one voice at a time."""
        self._cache.clear()
        self._cached_bytes = 0

    def _recover(self, cause: str) -> None:
        """Restarts the voice or, if it keeps failing, goes on to the next."""
        give_up = self._lines_since_failure < _LINES_TO_REGAIN_TRUST
        self._lines_since_failure = _LINES_TO_REGAIN_TRUST if give_up else 0
        if give_up and len(self._voices) > 1:
            self._notify("voice-fallback", f"Piper failed: {cause}")
        elif give_up and self._voices:
            self._notify("voice-missing", _MEND_SYSTEM_VOICE)
        with self._changed:
            self._preparing = None
            if give_up:
                self._voices = self._voices[1:]
                self._empty_cache()
            if self._voices:
                self._voices[0].start()
            self._changed.notify_all()
