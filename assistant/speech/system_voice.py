"""The system's own voice, through pyttsx3. It loads no numpy, to keep its process small."""

import contextlib
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pyttsx3

_USES_ESPEAK = sys.platform not in ("darwin", "win32")
# eSpeak says the host's short words this much faster than its rate, which has a floor.
_ESPEAK_HASTE = 1.2
_ESPEAK_SLOWEST = 96
_PRIMARY_LANGUAGE = 0x3FF
_ENGLISH = 9


class SystemVoice:
    def __init__(self) -> None:
        self._engine = pyttsx3.Engine()
        self._voice = None if _USES_ESPEAK else _english_voice(self._engine)

    def say(self, text: str, words_per_minute: int) -> tuple[bytes, int]:
        """A WAV file (AIFF on macOS) at the nearest speed that the voice has, and that speed."""
        with _scratch_file() as path:
            if _USES_ESPEAK:
                words_per_minute = max(words_per_minute, _ESPEAK_SLOWEST)
                self._save_with_espeak(text, words_per_minute, path)
            else:
                self._save_with_new_engine(text, words_per_minute, path)
            return path.read_bytes(), words_per_minute

    def _save_with_espeak(self, text: str, words_per_minute: int, path: Path) -> None:
        self._engine.setProperty("rate", round(words_per_minute / _ESPEAK_HASTE))
        self._engine.save_to_file(text, str(path))
        # runAndWait would return before the file is written. The driver's own loop ends after.
        self._engine.proxy.startLoop(True)

    def _save_with_new_engine(self, text: str, words_per_minute: int, path: Path) -> None:
        # On Windows an engine speaks only its first line.
        engine = pyttsx3.Engine()
        if self._voice:
            engine.setProperty("voice", self._voice)
        engine.setProperty("rate", words_per_minute)
        engine.save_to_file(text, str(path))
        engine.runAndWait()


def _english_voice(engine: pyttsx3.Engine) -> str | None:
    """A voice to use instead of the default one, where that speaks another language."""
    english = _english_on_windows(engine) if sys.platform == "win32" else _english_on_a_mac(engine)
    if not english or engine.getProperty("voice") in (*english, None):
        return None
    # macOS lists its joke voices first.
    return str(next((name for name in english if "samantha" in name.lower()), english[0]))


def _english_on_a_mac(engine: pyttsx3.Engine) -> list[str]:
    voices = engine.getProperty("voices")
    return [
        voice.id for voice in voices if any(str(each).startswith("en") for each in voice.languages)
    ]


def _english_on_windows(engine: pyttsx3.Engine) -> list[str]:
    """One by one, since pyttsx3's own list fails whole at a broken voice, or at "409;9"."""
    english = []
    for token in engine.proxy._driver._tts.GetVoices():
        with contextlib.suppress(Exception):  # COM's errors have no narrower base.
            token.GetDescription()
            codes = token.GetAttribute("Language").split(";")
            if any(int(code, 16) & _PRIMARY_LANGUAGE == _ENGLISH for code in codes):
                english.append(token.Id)
    return english


@contextlib.contextmanager
def _scratch_file() -> Iterator[Path]:
    if hasattr(os, "memfd_create"):  # In memory, so that a full disk doesn't silence the host.
        with os.fdopen(os.memfd_create("speech")) as file:
            yield Path(f"/proc/self/fd/{file.fileno()}")
    else:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            yield Path(folder) / ("speech.aiff" if sys.platform == "darwin" else "speech.wav")
