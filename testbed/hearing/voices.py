"""Synthetic speakers, from flite, espeak-ng and Piper."""

import hashlib
import json
import os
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
def say(text, voice="slt", speed=1.0, stretch=1.0):
    """`speed` plays the recording faster, which also makes the speaker sound smaller. `stretch`
    has them speak more slowly at the same pitch."""
    return load(_recording(text, voice, stretch), speed)


def _recording(text, voice, stretch):
    """Kept, since that is quicker, and Piper never says a thing the same way twice."""
    name = hashlib.sha256(text.encode()).hexdigest() + ("" if stretch == 1 else f"-{stretch}")
    file = model_cache.CACHE / "said" / voice / f"{name}.flac"
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        sound, rate = afresh(text, voice, stretch)
        partial = file.with_name(f"{name}.{os.getpid()}")
        soundfile.write(partial, sound, rate, format="FLAC")
        partial.replace(file)
    return file


def afresh(text, voice, stretch):
    """The samples and their rate."""
    return (_by_piper if voice in PIPER else _by_a_program)(text, voice, stretch)


def _by_a_program(text, voice, stretch):
    with tempfile.TemporaryDirectory() as folder:
        file = str(Path(folder) / "said.wav")
        if voice in FLITE:
            slower = ["--setf", f"duration_stretch={stretch}"] * (stretch != 1)
            command = ["flite", "-voice", voice, *slower, "-t", text, "-o", file]
        else:
            command = ["espeak-ng", "-v", voice, "-s", f"{155 / stretch:.0f}", "-w", file, text]
        subprocess.run(command, check=True)
        return soundfile.read(file, dtype="int16")


def _by_piper(text, voice, stretch):
    # Imported late: `assistant` must first turn ONNX Runtime's telemetry off.
    from piper import SynthesisConfig

    chunks = list(_piper(voice).synthesize(f"{text}.", SynthesisConfig(length_scale=stretch)))
    sound = np.concatenate([chunk.audio_float_array for chunk in chunks])
    return 0.9 * sound, chunks[0].sample_rate


@cache
def _piper(voice):
    """On one thread, as several of these run side by side."""
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    file, options = model_cache.piper_voice(voice), onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    config = PiperConfig.from_dict(json.loads(Path(f"{file}.json").read_bytes()))
    return PiperVoice(onnxruntime.InferenceSession(file, options), config)


def load(file, speed=1.0):
    sound, rate = soundfile.read(file, dtype="float32", always_2d=True)
    return trimmed(soxr.resample(sound.mean(axis=1), rate * speed, RATE))


def trimmed(sound):
    """A clip at unit level, without the silence around it."""
    power = np.convolve(sound**2, np.ones(BLOCK // 2), "same")
    audible = np.flatnonzero(power > power.max() * 10**-2.5)
    sound = sound[max(0, audible[0] - 2 * BLOCK) : audible[-1] + BLOCK]
    return sound / sound.std()
