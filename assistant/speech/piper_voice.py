"""Piper's neural voice, on one core."""

import io
import json
import os
import sys
import threading
import wave
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.phonemize_espeak import ESPEAK_DATA_DIR

from assistant.speech.samples import Samples, trim
from assistant.speech.sliced_voice import sliced

# Measured on en_US-ljspeech-medium: its own pace, and the share of a sentence's length that
# length_scale doesn't change.
_OWN_WORDS_PER_MINUTE = 172
_FIXED_SHARE = 0.25
# Beyond these the model drawls, or drops sounds.
_SLOWEST = 120
_FASTEST = 205
_SENTENCE_PAUSE_SECONDS = 0.22
# At the model's own pace. Each one takes a tenth of a megabyte while it is rendered.
_MOST_PHONEMES = 90
# As eSpeak writes it, a final "oomf" comes out as "off". No spelling gives the longer sounds.
_SLURRED = "ˈuːmf"  # noqa: RUF001
_DRAWN_OUT = "ˈuːːmmf"  # noqa: RUF001
# How much the sounds vary by chance. At the usual 0.667, more words are misheard.
_NOISE_SCALE = 0.3
_BACKGROUND_NICENESS = 5


class _InterruptibleSession:
    """PiperVoice passes no run options, and they are the only way to stop a run."""

    def __init__(self, model: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        # Optimising takes a second at each start, and renders no faster.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        # No two sentences have the same shape, so a plan would only hold on to memory.
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        self.run_options = onnxruntime.RunOptions()

    def run(self, outputs: Any, inputs: Any) -> Any:
        return self._session.run(outputs, inputs, self.run_options)


class Piper:
    def __init__(self, model: Path, cache: Path) -> None:
        onnxruntime.disable_telemetry_events()
        onnxruntime.set_seed(1)  # The same lines in the same order then sound the same.
        config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
        self._session = _InterruptibleSession(sliced(model, cache))
        # eSpeak can't open a long path, nor on Windows one that isn't ASCII. It reads its files
        # at any time, so this process stays in their folder.
        os.chdir(ESPEAK_DATA_DIR)
        self._voice = PiperVoice(self._session, config, espeak_data_dir=Path())
        self._background = ThreadPoolExecutor(1, initializer=_lower_thread_priority)

    def say(
        self, text: str, words_per_minute: int, background: bool, cancelled: threading.Event
    ) -> tuple[bytes, int] | None:
        """A WAV file at the nearest speed that the model does well, and that speed."""
        words_per_minute = min(max(words_per_minute, _SLOWEST), _FASTEST)
        self._session.run_options.terminate = False
        if not background:
            return self._wav(text, words_per_minute), words_per_minute
        work = self._background.submit(self._wav, text, words_per_minute)
        while not wait([work], 0.005).done:
            self._session.run_options.terminate = cancelled.is_set()
        if cancelled.is_set() and work.exception():
            return None
        return work.result(), words_per_minute

    def _wav(self, text: str, words_per_minute: int) -> bytes:
        file = io.BytesIO()
        samples = np.clip(self._synthesise(text, words_per_minute), -1, 1)
        with wave.open(file, "wb") as wav:
            wav.setparams((1, 2, self._voice.config.sample_rate, 0, "NONE", ""))
            wav.writeframes((samples * 32767).astype("<i2").tobytes())
        return file.getvalue()

    def _synthesise(self, text: str, words_per_minute: int) -> Samples:
        rate = self._voice.config.sample_rate
        haste = words_per_minute / _OWN_WORDS_PER_MINUTE
        length_scale = (1 / haste - _FIXED_SHARE) / (1 - _FIXED_SHARE)
        config = SynthesisConfig(length_scale=length_scale, noise_scale=_NOISE_SCALE)
        pause = np.zeros(int(rate * _SENTENCE_PAUSE_SECONDS / haste), np.float32)
        parts = [pause]
        for sentence in self._voice.phonemize(text):
            for phonemes in _breaths(_without_slurs(sentence), int(_MOST_PHONEMES * min(haste, 1))):
                ids = self._voice.phonemes_to_ids(phonemes)
                sound = np.asarray(self._voice.phoneme_ids_to_audio(ids, config), np.float32)
                mid_phrase = phonemes[-1] == " "
                parts += [trim(sound, rate), pause[: len(pause) // 4] if mid_phrase else pause]
        return np.concatenate(parts)


def _without_slurs(phonemes: list[str]) -> list[str]:
    joined = "".join(phonemes)
    return list(joined.replace(_SLURRED, _DRAWN_OUT)) if _SLURRED in joined else phonemes


def _breaths(phonemes: list[str], most: int) -> Iterator[list[str]]:
    """An overlong sentence in pieces, cut after a comma or else between words."""
    while len(phonemes) > most:
        places = range(most // 3, min(most, len(phonemes) - most // 5))
        cut = max(places, key=lambda at: (phonemes[at] == ",", phonemes[at] == " ", at)) + 1
        yield phonemes[:cut]
        phonemes = phonemes[cut:]
    if phonemes:
        yield phonemes


def _lower_thread_priority() -> None:
    if sys.platform == "linux":  # Elsewhere it would slow the whole process, for good.
        os.nice(_BACKGROUND_NICENESS)
