"""Reads a recording as the microphone would deliver it: mono blocks, in constant memory."""

from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile
import soxr

from assistant.errors import UserError
from assistant.hearing.audio import BLOCK, RATE, Samples

_TRAILER_BYTES, _CANCELLED = 8192, 0.9


def read_blocks(path: Path) -> Iterator[Samples]:
    """The last block is filled up with silence."""
    waiting = np.zeros(0, np.float32)
    try:
        with path.open("rb", buffering=0) as file:
            _check_closed(file, path)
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


def _check_closed(file: BinaryIO, path: Path) -> None:
    """A recorder that was stopped short leaves a header that counts little or nothing."""
    if not path.is_file():
        return
    header, size = file.read(8), path.stat().st_size
    file.seek(0)
    if header[:4] == b"RIFF" and int.from_bytes(header[4:], "little") + _TRAILER_BYTES < size:
        raise UserError(
            f"{path} holds more sound than its header says, as its recorder never closed it. "
            "Open it in a sound editor, and save it again."
        )


def _mono(frames: Samples) -> Samples:
    """With one wire the wrong way round, two channels cancel, and then the louder is taken."""
    mixed: Samples = frames.mean(axis=1)
    loudest: Samples = frames[:, (frames**2).sum(axis=0).argmax()]
    return mixed if mixed.std() * frames.shape[1] >= _CANCELLED * loudest.std() else loudest


def _pieces(file: BinaryIO) -> Iterator[Samples]:
    # By descriptor, so that the content decides the format and not the file's name.
    with soundfile.SoundFile(file.fileno(), closefd=False) as recording:
        resampler = soxr.ResampleStream(recording.samplerate, RATE, 1)
        step = min(recording.samplerate, RATE)
        while len(frames := recording.read(step, "float32", always_2d=True)):
            yield resampler.resample_chunk(_mono(np.clip(np.nan_to_num(frames), -1, 1)))
        yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)
