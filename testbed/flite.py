"""Test players' voices, which are not the host's."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import soundfile

VOICES = ("slt", "rms", "awb")
# What a person would say for an option.
_IN_FULL = {"join": "join in", "shut": "shut the door", "police": "call the police"}
_IN_FULL |= {"pyjamaparty": "pajama party", "done": "that's everyone"}


def in_full(words):
    return _IN_FULL.get(words, words)


def write(words, turn, path):
    """A 16 kHz file. Each turn has another voice."""
    text = in_full(words)
    subprocess.run(["flite", "-voice", VOICES[turn % 3], "-t", text, "-o", path], check=True)
    return path


@cache
def _samples(words, voice):
    with tempfile.TemporaryDirectory() as folder:
        path = write(words, voice, Path(folder) / "said.wav")
        return soundfile.read(path, dtype="float32")[0] * 0.5


def speak(player, words, turn):
    return _samples(words, turn % 3)
