import json
import tempfile
import tracemalloc
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import soundfile
import soxr

from assistant.commands.hear import hear
from assistant.errors import UserError
from assistant.hearing.audio import RATE
from assistant.hearing.evidence import native_paths
from assistant.hearing.front.hum import HumFilter
from assistant.hearing.listener import Listener
from assistant.hearing.models import Models, load_sphinx, load_vosk
from assistant.hearing.trace import explaining_to
from assistant.storage.recordings import read_blocks
from testbed.hearing import voices
from testbed.shipped import ENGLISH, standard_question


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


def heard_in(sound, tmp_path, models, capsys):
    soundfile.write(tmp_path / "table.wav", sound, RATE)
    hear(tmp_path / "table.wav", standard_question("choice", []), models)
    return [(line["verdict"], line["value"]) for line in printed(capsys)]


def test_channels_that_cancel_are_heard(vosk, spoken, tmp_path, capsys):
    mono = spoken("call the police").ravel()
    assert heard_in(np.stack([mono, -mono], 1), tmp_path, vosk, capsys) == [("accept", "police")]


@pytest.mark.parametrize(
    ("hz", "harmonics"), [(50, [1]), (59.93, [1, 2, 3, 4, 5]), (50.1, range(1, 30, 2))]
)
def test_an_answer_is_heard_through_a_loud_mains_hum(vosk, spoken, tmp_path, capsys, hz, harmonics):
    speech = np.pad(spoken("call the police").ravel(), (RATE, 0))
    time = np.arange(len(speech)) / RATE
    hum = sum(0.3 / n * np.sin(2 * np.pi * hz * n * time + n) for n in harmonics)
    assert heard_in(speech + hum, tmp_path, vosk, capsys) == [("accept", "police")]


def test_sound_without_a_hum_is_left_as_it_is(spoken):
    hum_filter = HumFilter()
    assert all(hum_filter.clean(block) is block for block in spoken("oomph, shut the door"))


def test_a_recording_that_was_never_closed_is_named(spoken, tmp_path):
    soundfile.write(path := tmp_path / "open.wav", spoken("splash").ravel(), RATE)
    data = bytearray(path.read_bytes())
    data[4:8], data[40:44] = (36).to_bytes(4, "little"), bytes(4)
    path.write_bytes(data)
    with pytest.raises(UserError, match="never closed"):
        list(read_blocks(path))


def test_both_recognisers_open_as_on_windows_in_a_folder_with_accents(
    vosk_model, spoken, tmp_path, capsys, monkeypatch
):
    (folder := tmp_path / "Zoë").mkdir()
    monkeypatch.setattr(native_paths, "ONLY_ASCII", True)
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    with native_paths.reachable(folder) as name:
        assert name.isascii() and folder.samefile(name)
    before = Path.cwd()
    for recogniser in (load_vosk(vosk_model, ENGLISH), load_sphinx(ENGLISH)):
        heard = heard_in(
            spoken("call the police").ravel(), folder, Models(ENGLISH, recogniser), capsys
        )
        assert heard == [("accept", "police")]
    assert Path.cwd() == before


def test_every_utterance_is_explained_and_the_decisions_are_the_same(
    vosk, spoken, tmp_path, capsys
):
    said = ("What time does your train go?", "call the police", "window")
    soundfile.write(tmp_path / "table.wav", np.concatenate([*map(spoken, said)]).ravel(), RATE)
    hear(tmp_path / "table.wav", standard_question("choice", []), vosk)
    plain = printed(capsys)
    hear(tmp_path / "table.wav", standard_question("choice", []), vosk, explain=True)
    talk, answer, stray = printed(capsys)
    assert (talk["verdict"], stray["verdict"], answer["verdict"]) == ("pass", "pass", "accept")
    assert plain == [{key: answer[key] for key in ("at", "verdict", "value")}]
    assert all(line["reason"] and line["evidence"]["utterance"] for line in (talk, answer, stray))
    assert answer["chances"][0]["heard"] == "call the police"
    assert talk["end"] < answer["start"] < answer["end"] < answer["at"]


def test_a_trace_holds_nothing_of_a_sealed_choice(vosk, spoken):
    def traced(text):
        lines = []
        listener = Listener(vosk, trace=explaining_to(lines.append))
        listener.ask(replace(standard_question("choice", []), sealed=True))
        for block in spoken(text):
            listener.feed(block)
        return [{**line, "at": None} for line in lines]

    assert traced("call the police") == traced("shut the door") != []
