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
import onnxruntime  # type: ignore[import-untyped, unused-ignore]
from piper import PiperConfig, PiperVoice, SynthesisConfig

from assistant.speaking.samples import Samples, trim

# Measured on en_US-ljspeech-medium: its own pace, and the share of a sentence's length that
# length_scale doesn't change.
_OWN_WORDS_PER_MINUTE = 172
_FIXED_SHARE = 0.17
# Asked for more than this, the model begins to drop sounds.
_FASTEST = 205
_SENTENCE_PAUSE_SECONDS = 0.22
# Each one takes half a megabyte while it is rendered.
_MOST_PHONEMES = 160
_BACKGROUND_NICENESS = 5


class _InterruptibleSession:
    """PiperVoice passes no run options, and they are the only way to stop a run."""

    def __init__(self, model: str) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        # Optimising takes a second at each start, and renders no faster.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        # Both would hold on to the memory of the longest sentence so far.
        options.enable_cpu_mem_arena = False
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        self.run_options = onnxruntime.RunOptions()

    def run(self, outputs: Any, inputs: Any) -> Any:
        return self._session.run(outputs, inputs, self.run_options)


class Piper:
    def __init__(self, model: str) -> None:
        onnxruntime.disable_telemetry_events()
        config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
        self._session = _InterruptibleSession(model)
        self._voice = PiperVoice(self._session, config)
        self._background = ThreadPoolExecutor(1, initializer=_lower_thread_priority)

    def say(
        self, text: str, words_per_minute: int, background: bool, cancelled: threading.Event
    ) -> tuple[bytes, int] | None:
        """A WAV file at the nearest speed that the model does well, and that speed."""
        words_per_minute = min(words_per_minute, _FASTEST)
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
        config = SynthesisConfig(length_scale=(1 / haste - _FIXED_SHARE) / (1 - _FIXED_SHARE))
        pause = np.zeros(int(rate * _SENTENCE_PAUSE_SECONDS / haste), np.float32)
        parts = [pause]
        for sentence in self._voice.phonemize(text):
            for phonemes in _breaths(sentence):
                ids = self._voice.phonemes_to_ids(phonemes)
                sound = np.asarray(self._voice.phoneme_ids_to_audio(ids, config), np.float32)
                parts += [trim(sound, rate), pause]
        return np.concatenate(parts)


def _breaths(phonemes: list[str]) -> Iterator[list[str]]:
    """An overlong sentence in pieces, cut after a comma or else between words."""
    while len(phonemes) > _MOST_PHONEMES:
        places = range(_MOST_PHONEMES // 3, _MOST_PHONEMES)
        cut = max(places, key=lambda at: (phonemes[at] == ",", phonemes[at] == " ", at)) + 1
        yield phonemes[:cut]
        phonemes = phonemes[cut:]
    if phonemes:
        yield phonemes


def _lower_thread_priority() -> None:
    if sys.platform == "linux":  # Elsewhere it would slow the whole process, for good.
        os.nice(_BACKGROUND_NICENESS)
