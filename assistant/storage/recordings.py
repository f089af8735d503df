"""Reads a recording as the microphone would deliver it: mono blocks, in constant memory."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile
import soxr

from assistant.errors import UserError
from assistant.hearing.audio import BLOCK, RATE, Samples

_CHUNK_NAME = re.compile(rb"[\w ]{4}")
# Taggers add this much after the last chunk.
_TRAILER_BYTES = 8192
_CANCELLED = 0.9


def read_blocks(path: Path) -> Iterator[Samples]:
    """The last block is filled up with silence."""
    waiting = np.zeros(0, np.float32)
    try:
        with path.open("rb", buffering=0) as file:
            _check_closed(file, path)
            for piece in _pieces(file, path):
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
    if file.read(12).startswith(b"RIFF"):
        sizes = {}
        while _CHUNK_NAME.fullmatch(name := file.read(4)):
            sizes[name] = int.from_bytes(file.read(4), "little")
            if name != b"data" and file.tell() + sizes[name] > path.stat().st_size:
                break  # Sound that only looks like a name.
            file.seek(sizes[name] + sizes[name] % 2, os.SEEK_CUR)
        uncounted = path.stat().st_size - file.tell()
        if b"data" in sizes and uncounted > (_TRAILER_BYTES if sizes[b"data"] else 0):
            raise _never_closed(path)
    file.seek(0)


def _never_closed(path: Path) -> UserError:
    return UserError(
        f"{path} holds more sound than its header says, as its recorder never closed it. "
        "Open it in a sound editor, and save it again."
    )


def _mono(frames: Samples) -> Samples:
    """With one wire the wrong way round, two channels cancel, and then the louder is taken."""
    mixed: Samples = frames.mean(axis=1)
    loudest: Samples = frames[:, (frames**2).sum(axis=0).argmax()]
    return mixed if mixed.std() * frames.shape[1] >= _CANCELLED * loudest.std() else loudest


def _pieces(file: BinaryIO, path: Path) -> Iterator[Samples]:
    # By descriptor, so that the content decides the format and not the file's name.
    with soundfile.SoundFile(file.fileno(), closefd=False) as recording:
        # A pipe can't be checked beforehand, and other formats have such headers too.
        if not recording.frames and len(file.read(_TRAILER_BYTES + 1)) > _TRAILER_BYTES:
            raise _never_closed(path)
        resampler = soxr.ResampleStream(recording.samplerate, RATE, 1)
        step = min(recording.samplerate, RATE)
        while len(frames := recording.read(step, "float32", always_2d=True)):
            yield resampler.resample_chunk(_mono(np.clip(np.nan_to_num(frames), -1, 1)))
        yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)
