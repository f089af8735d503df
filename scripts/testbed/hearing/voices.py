"""Synthetic speakers, from flite and espeak-ng."""

import subprocess
import tempfile
from functools import lru_cache
from pathlib import Path

import numpy as np
import soundfile
import soxr

from assistant.hearing.audio import BLOCK, RATE

FLITE = ("slt", "rms", "awb", "kal16")
ESPEAK = ("en-us", "en-gb+f3")
VOICES = FLITE + ESPEAK


@lru_cache(maxsize=1024)
def say(text, voice="slt", speed=1.0):
    """`speed` plays the recording faster, which also makes the speaker sound smaller."""
    with tempfile.TemporaryDirectory() as folder:
        file = str(Path(folder) / "said.wav")
        if voice in FLITE:
            command = ["flite", "-voice", voice, "-t", text, "-o", file]
        else:
            command = ["espeak-ng", "-v", voice, "-s", "155", "-w", file, text]
        subprocess.run(command, check=True)
        return load(file, speed)


def load(file, speed=1.0):
    sound, rate = soundfile.read(file, dtype="float32", always_2d=True)
    return trimmed(soxr.resample(sound.mean(axis=1), rate * speed, RATE))


def trimmed(sound):
    """A clip at unit level, without the silence around it."""
    power = np.convolve(sound**2, np.ones(BLOCK // 2), "same")
    audible = np.flatnonzero(power > power.max() * 10**-2.5)
    sound = sound[max(0, audible[0] - 2 * BLOCK) : audible[-1] + BLOCK]
    return sound / sound.std()
