"""The sound cues, made by audio/make_cues.py."""

from functools import cache

import soundfile

from assistant import folders
from assistant.speech.samples import Samples


@cache
def cue(name: str) -> Samples:
    """Read-only samples at the voice's RATE."""
    samples: Samples = soundfile.read(folders.DATA / "audio" / f"{name}.wav", dtype="float32")[0]
    samples.flags.writeable = False
    return samples
