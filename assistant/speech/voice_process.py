"""One voice in its worker process: started when needed, timed, and killed when it fails."""

import io
import queue
from pathlib import Path

import soundfile
import soxr

from assistant import faults, folders
from assistant.speech.child import Child
from assistant.speech.parent import Message
from assistant.speech.samples import RATE, Samples, change_speed, level, trim

# Generous, for a busy Raspberry Pi.
LOAD_SECONDS = 20.0
SAY_SECONDS = 4.0
SAY_SECONDS_PER_CHARACTER = 0.05


class VoiceFailed(Exception):
    """Its text is the cause."""


class VoiceProcess:
    """Piper with the given model, or else the system's voice."""

    def __init__(self, piper_model: Path | None) -> None:
        self._model = piper_model.absolute() if piper_model else None
        self._child: Child | None = None
        self._replies: queue.SimpleQueue[Message] = queue.SimpleQueue()

    def start(self) -> None:
        self._replies = queue.SimpleQueue()
        self._child = Child("assistant.speech.voice_worker", self._replies.put)
        self._child.send("load", self._model, folders.cache().absolute())

    def wait_until_loaded(self) -> None:
        self._reply(LOAD_SECONDS)

    def ask(self, text: str, words_per_minute: int, background: bool) -> None:
        if self._child:
            self._child.send("say", text, words_per_minute, background)

    def answer(self, text: str, words_per_minute: int) -> Samples | None:
        """The sound of the text last asked for, or None if that was cancelled."""
        reply = self._reply(SAY_SECONDS + SAY_SECONDS_PER_CHARACTER * len(text))
        if reply[0] == "cancelled":
            return None
        try:
            sound, rate = soundfile.read(io.BytesIO(reply[1]), dtype="float32", always_2d=True)
        except soundfile.SoundFileError:
            raise VoiceFailed("it wrote no sound file") from None
        if not sound.any():
            raise VoiceFailed("it made no sound")
        samples = soxr.resample(sound.mean(axis=1), rate, RATE)
        return level(trim(change_speed(samples, words_per_minute / reply[2]), RATE))

    def cancel(self) -> None:
        if self._child:
            self._child.send("cancel")

    def stop(self) -> None:
        if self._child:
            self._child.kill()

    def _reply(self, seconds: float) -> Message:
        try:
            reply = self._replies.get(timeout=seconds)
        except queue.Empty:
            raise VoiceFailed("it stopped answering") from None
        if reply[0] == "gone":
            raise VoiceFailed("it stopped unexpectedly")
        if reply[0] == "failed":
            faults.record("the voice's process", reply[2])
            raise VoiceFailed(" ".join(reply[1].split()))
        return reply
