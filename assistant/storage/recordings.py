"""Reads a recording as the microphone would deliver it: mono blocks, in constant memory."""

from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile
import soxr

from assistant.errors import UserError
from assistant.hearing.audio import BLOCK, RATE, Samples


def read_blocks(path: Path) -> Iterator[Samples]:
    """The last block is filled up with silence."""
    waiting = np.zeros(0, np.float32)
    try:
        with path.open("rb") as file:
            for piece in _pieces(file):
                waiting = np.concatenate([waiting, piece])
                whole = len(waiting) - len(waiting) % BLOCK
                yield from waiting[:whole].reshape(-1, BLOCK)
                waiting = waiting[whole:]
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from error
    except soundfile.SoundFileError as error:
        raise UserError(f"{path} is damaged, or not a WAV, FLAC, OGG or MP3 recording.") from error
    if len(waiting):
        yield np.pad(waiting, (0, BLOCK - len(waiting)))


def _pieces(file: BinaryIO) -> Iterator[Samples]:
    # By descriptor, so that the content decides the format and not the file's name.
    with soundfile.SoundFile(file.fileno(), closefd=False) as recording:
        resampler = soxr.ResampleStream(recording.samplerate, RATE, 1)
        step = min(recording.samplerate, RATE)
        while len(frames := recording.read(step, "float32", always_2d=True)):
            mono = np.clip(np.nan_to_num(frames), -1, 1).mean(axis=1)
            yield resampler.resample_chunk(mono)
        yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)
