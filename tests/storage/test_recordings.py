import io
import os
import threading

import numpy as np
import pytest
import soundfile

from assistant.errors import UserError
from assistant.hearing.audio import BLOCK, RATE
from assistant.storage.recordings import read_blocks

pytestmark = pytest.mark.quick


TAGS = b"LIST" + (20_000).to_bytes(4, "little") + bytes(20_000)


def wav(blocks, counted=None, after=b"", level=0.1):
    """`counted` is the size of the data, as the header gives it."""
    soundfile.write(file := io.BytesIO(), np.full(blocks * BLOCK, level), RATE, format="WAV")
    data = bytearray(file.getvalue() + after)
    data[4:8] = (len(data) - 8).to_bytes(4, "little")
    if counted is not None:
        data[40:44] = counted.to_bytes(4, "little")
    return bytes(data)


# At the last level, the samples spell the name of a chunk.
@pytest.mark.parametrize("level", [0.0, 0.1, 0x4141 / 0x8000])
@pytest.mark.parametrize(("blocks", "counted"), [(50, 0), (5, 0), (50, 4000)])
def test_sound_that_the_header_does_not_count_is_named(write, blocks, counted, level):
    with pytest.raises(UserError, match="never closed"):
        list(read_blocks(write(wav(blocks, counted, level=level), "open.wav")))


def test_so_it_is_in_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_bytes, args=[wav(50, 0)]).start()
    with pytest.raises(UserError, match="never closed"):
        list(read_blocks(pipe))


@pytest.mark.parametrize(
    ("counted", "after"),
    [(None, TAGS), (None, b"TAG" + bytes(125)), (0xFFFFFFFF, b"")],
    ids=["LIST", "ID3", "streamed"],
)
def test_tags_and_a_streamed_header_are_no_fault(write, counted, after):
    assert len(list(read_blocks(write(wav(50, counted, after), "whole.wav")))) == 50
