import subprocess

import numpy as np
import pytest

from assistant import faults, folders
from assistant.commands import doctor
from assistant.commands.hearing_test import Blocks, listen_for_hello
from assistant.hearing.audio import RATE
from testbed import model_cache
from testbed.hearing import rooms, voices
from testbed.shipped import invocation


@pytest.fixture
def examine(vosk_model, room, capfd):
    def run(model=None, **voice):
        quick = {
            f"voice__{key}": value for key, value in {"words_per_minute": 450, **voice}.items()
        }
        status = doctor.run(invocation("doctor", *(["--model", model] if model else []), **quick))
        printed = capfd.readouterr()
        assert printed.err == ""
        return status, printed.out

    return run


def test_all_is_well_and_it_says_so_aloud(examine, vosk_model, room):
    recording = room.folder / "room.raw"
    record = ["parec", "--format=float32le", "--rate=8000", "--channels=1", "--latency-msec=50"]
    with recording.open("wb") as file, subprocess.Popen(record, stdout=file) as recorder:
        try:
            status, printed = examine(vosk_model)
        finally:
            recorder.terminate()
    assert status == 0, printed
    assert printed.count(": OK.") == 5
    assert "Microphones on this computer: default" in printed
    assert str(folders.settings_file()) in printed
    sounding = np.flatnonzero(np.abs(np.fromfile(recording, np.float32)) > 0.01)
    assert sounding[-1] - sounding[0] > 0.7 * 8000, "only the knock was heard"


def test_a_muted_microphone_and_a_folder_that_is_no_model(examine, room, tmp_path):
    room.mute_microphone()
    status, printed = examine(tmp_path, enabled=False)
    assert status == 1
    assert "Microphone: problem. It is muted" in printed
    assert "Loudspeaker: OK." in printed
    assert "is not a Vosk model" in printed


def test_nothing_works(examine, room, monkeypatch, tmp_path):
    room.stop()
    (tmp_path / "espeak-ng-data").mkdir()
    monkeypatch.setenv("ESPEAK_DATA_PATH", str(tmp_path))
    status, printed = examine()
    assert status == 1
    assert printed.count(": problem.") == 4
    assert "espeak-ng" in printed and "--model" in printed and "Plug one in" in printed
    assert not folders.cache().exists()


def test_no_portaudio_and_a_misspelt_voice(examine, without_portaudio):
    status, printed = examine(piper_voice="ljspeech")
    assert status == 1
    assert "libportaudio2" in printed and "piper_voice setting" in printed


def test_a_damaged_second_model(examine, vosk_model, monkeypatch, tmp_path):
    monkeypatch.setenv("SLEEPOVER_WHISPER", str(tmp_path))
    status, printed = examine(vosk_model, enabled=False)
    assert status == 1
    assert f"Second speech model: problem. The second speech model in {tmp_path}" in printed


@pytest.mark.parametrize(("text", "outcome"), [("hello", "word"), ("", "hiss")])
def test_a_word_is_told_from_a_hiss(text, outcome):
    sound = np.random.default_rng(0).normal(0, 2e-3, 6 * RATE)
    if text:
        word = 0.1 * voices.say(text, "slt")
        sound[2 * RATE : 2 * RATE + len(word)] += word
    heard = Blocks()
    for block in rooms.in_blocks(sound):
        heard.put((block, np.zeros_like(block)))
    assert listen_for_hello(heard, model_cache.speech_models()) == outcome


@pytest.mark.parametrize(
    ("module", "error", "advice"),
    [
        ("onnxruntime", "ImportError('DLL load failed')", "ONNX Runtime can't be loaded"),
        ("vosk", "OSError('libatomic.so.1: cannot open')", "libatomic1. Until then PocketSphinx"),
    ],
)
def test_a_library_that_does_not_load(examine, vosk_model, break_library, module, error, advice):
    break_library(module, error)
    status, printed = examine(vosk_model, enabled=False)
    assert status == 1
    assert printed.count(": problem.") == 1 and advice in printed
    assert f"Faults are logged in {faults.log_file()}" in printed
