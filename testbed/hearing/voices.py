"""Synthetic speakers, from flite, espeak-ng and Piper."""

import hashlib
import subprocess
import tempfile
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import soundfile
import soxr

from assistant.hearing.audio import BLOCK, RATE
from testbed import model_cache

FLITE = ("slt", "rms", "awb", "kal16")
ESPEAK = ("en-us", "en-gb+f3")
VOICES = FLITE + ESPEAK
PIPER = (model_cache.PIPER_VOICE, "en_US-john-medium", "en_GB-cori-high")


@lru_cache(maxsize=1024)
def say(text, voice="slt", speed=1.0):
    """`speed` plays the recording faster, which also makes the speaker sound smaller."""
    if voice in PIPER:
        return load(_said_by_piper(text, voice), speed)
    with tempfile.TemporaryDirectory() as folder:
        file = str(Path(folder) / "said.wav")
        if voice in FLITE:
            command = ["flite", "-voice", voice, "-t", text, "-o", file]
        else:
            command = ["espeak-ng", "-v", voice, "-s", "155", "-w", file, text]
        subprocess.run(command, check=True)
        return load(file, speed)


@cache
def _piper(voice):
    # Imported late: `assistant` must first turn ONNX Runtime's telemetry off.
    from piper import PiperVoice

    return PiperVoice.load(model_cache.piper_voice(voice))


def _said_by_piper(text, voice):
    """Piper never says a thing the same way twice, so its first way is kept."""
    file = model_cache.CACHE / "said" / voice / f"{hashlib.sha256(text.encode()).hexdigest()}.flac"
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        chunks = list(_piper(voice).synthesize(f"{text}."))
        sound = np.concatenate([chunk.audio_float_array for chunk in chunks])
        partial = file.with_suffix(f".{id(sound)}")
        soundfile.write(partial, 0.9 * sound, chunks[0].sample_rate, format="FLAC")
        partial.replace(file)
    return file


def load(file, speed=1.0):
    sound, rate = soundfile.read(file, dtype="float32", always_2d=True)
    return trimmed(soxr.resample(sound.mean(axis=1), rate * speed, RATE))


def trimmed(sound):
    """A clip at unit level, without the silence around it."""
    power = np.convolve(sound**2, np.ones(BLOCK // 2), "same")
    audible = np.flatnonzero(power > power.max() * 10**-2.5)
    sound = sound[max(0, audible[0] - 2 * BLOCK) : audible[-1] + BLOCK]
    return sound / sound.std()
