import json
import tracemalloc

import numpy as np
import pytest
import soundfile
import soxr

from assistant.commands.hear import hear
from assistant.errors import UserError
from assistant.hearing.audio import RATE
from assistant.storage.recordings import read_blocks
from scripts.testbed.hearing import voices
from scripts.testbed.shipped import standard_question


def printed(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize(
    ("name", "format", "rate", "channels"),
    [
        ("phone.wav", "WAV", 8000, 1),
        ("studio.flac", "FLAC", 96000, 6),
        ("my évening.OGG", "OGG", 22050, 2),
        ("really an mp3.wav", "MP3", 44100, 2),
        ("really a wav.raw", "WAV", 48000, 2),
    ],
)
def test_any_recording_is_heard(vosk, spoken, tmp_path, capsys, name, format, rate, channels):
    mono = soxr.resample(spoken("call the police").ravel(), RATE, rate)
    file = tmp_path / "made"
    soundfile.write(file, np.tile(mono[:, None], channels), rate, format=format)
    hear(file.rename(tmp_path / name), standard_question("choice", []), vosk)
    (line,) = printed(capsys)
    assert (line["verdict"], line["value"]) == ("accept", "police")
    assert 1.5 < line["at"] < 2.8


@pytest.mark.parametrize("text", ["splash", "clink", "oomph"])
def test_a_recording_may_be_the_word_and_nothing_more(vosk, tmp_path, capsys, text):
    soundfile.write(tmp_path / "word.wav", voices.say(text, "rms") * 0.1, RATE)
    hear(tmp_path / "word.wav", standard_question("noise", []), vosk)
    assert [(line["verdict"], line["value"]) for line in printed(capsys)] == [("accept", text)]


def test_an_empty_recording_prints_nothing(vosk, tmp_path, capsys):
    soundfile.write(tmp_path / "empty.wav", np.zeros(0), RATE)
    hear(tmp_path / "empty.wav", standard_question("noise", []), vosk)
    assert printed(capsys) == []


@pytest.mark.parametrize("content", [b"", b"RIFF", b"just some words\n" * 500])
def test_anything_else_is_a_clear_error(tmp_path, content):
    (tmp_path / "odd.wav").write_bytes(content)
    with pytest.raises(UserError, match="not a WAV, FLAC, OGG or MP3"):
        list(read_blocks(tmp_path / "odd.wav"))


@pytest.mark.parametrize("name", ["missing.wav", "."])
def test_a_path_that_is_no_file_is_a_clear_error(tmp_path, name):
    with pytest.raises(UserError, match="Cannot read"):
        list(read_blocks(tmp_path / name))


def test_a_long_recording_is_never_held_whole(tmp_path):
    soundfile.write(tmp_path / "long.flac", np.zeros(300 * RATE, np.int16), RATE)
    tracemalloc.start()
    count = sum(1 for _ in read_blocks(tmp_path / "long.flac"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 300 * 50
    assert peak < 2_000_000
