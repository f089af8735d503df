"""Whisper on one core. It takes as long over one line as over 30 s, so lines share a window."""

import numpy as np
import soxr
from ctranslate2.converters import TransformersConverter
from faster_whisper import WhisperModel

from assistant.speech.samples import RATE
from testbed import model_cache

_WHISPER_RATE = 16000
_WINDOW_SECONDS = 29
_GAP_SECONDS = 0.7
_MOST_WORDS_A_SECOND = 6


def _could_be(transcript, samples):
    return 0 < len(transcript.split()) <= 1 + _MOST_WORDS_A_SECOND * len(samples) / RATE


class Recogniser:
    def __init__(self, model):
        folder = model_cache.CACHE / "clarity" / model.replace("/", "-")
        if not (folder / "tokenizer.json").exists():
            converter = TransformersConverter(model, copy_files=["tokenizer.json"])
            converter.convert(str(folder), quantization="int8", force=True)
        self._whisper = WhisperModel(str(folder), "cpu", compute_type="int8", cpu_threads=1)

    def transcripts(self, clips):
        """From pairs of a key and samples, to a dict of what was heard for each window."""
        window, seconds = {}, 0
        for key, samples in clips:
            length = len(samples) / RATE + _GAP_SECONDS
            if window and seconds + length > _WINDOW_SECONDS:
                yield self._hear(window)
                window, seconds = {}, 0
            window[key] = samples
            seconds += length
        if window:
            yield self._hear(window)

    def _hear(self, window):
        clips = [np.pad(each, round(_GAP_SECONDS * RATE / 2)) for each in window.values()]
        ends = np.cumsum([len(clip) / RATE for clip in clips])
        segments, _ = self._whisper.transcribe(
            soxr.resample(np.concatenate(clips), RATE, _WHISPER_RATE),
            language="en",
            beam_size=1,
            temperature=0,
            without_timestamps=True,
            word_timestamps=len(window) > 1,
            no_speech_threshold=None,
            max_new_tokens=20 + round(6 * ends[-1]),
        )
        # Asked for more, it would go over the window's last silence again.
        segment = next(iter(segments), None)
        if len(window) == 1:
            return dict.fromkeys(window, segment.text.strip() if segment else "")
        heard = [""] * len(window)
        for word in segment.words if segment else ():
            # A word's start is often put in the pause before it. Its end is reliable.
            heard[np.searchsorted(ends[:-1], word.end)] += word.word
        # Whisper sometimes skips a line, or puts the words of several in one.
        return {
            key: text.strip()
            if _could_be(text, window[key])
            else self._hear({key: window[key]})[key]
            for key, text in zip(window, heard, strict=True)
        }
