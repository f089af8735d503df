"""Rendering ahead, the cache, and voices that hang or die."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest

from assistant import faults
from assistant.speech import synthesiser as synthesiser_module
from assistant.speech import voice_process as voice
from testbed.processes import has_ended, wait_until, workers

LONG = "Your neighbours are practising the trumpet in the bath at three in the morning, number {}."


def newest_worker():
    return wait_until(lambda: workers("voice_worker"))[-1]


def cached(synthesiser):
    with synthesiser._changed:
        return [line.text for line in synthesiser._cache]


def test_prepared_lines_need_no_voice_afterwards(new_synthesiser):
    synthesiser = new_synthesiser()
    synthesiser.prepare(["One.", "", "Two."])
    wait_until(lambda: cached(synthesiser) == ["One.", "Two."])
    synthesiser.close()
    assert len(synthesiser.render("Two."))
    assert not len(synthesiser.render("Three."))


def test_a_needed_line_interrupts_a_prepared_one(new_synthesiser, piper_model, notices):
    synthesiser = new_synthesiser(piper_model)
    synthesiser.prepare([LONG.format(1), LONG.format(2)])
    wait_until(lambda: synthesiser._preparing)
    synthesiser.render("Yes.")
    synthesiser.prepare([LONG.format(1), "No."])
    wait_until(lambda: "No." in cached(synthesiser))
    assert cached(synthesiser) == ["Yes.", LONG.format(1), "No."]
    assert not notices


def test_many_threads_each_get_their_own_line(new_synthesiser):
    synthesiser = new_synthesiser()
    lines = ["Knock. " * count for count in range(1, 9)] * 3
    with ThreadPoolExecutor(6) as pool:
        lengths = [len(samples) for samples in pool.map(synthesiser.render, lines)]
    assert lengths == sorted(set(lengths)) * 3


def test_the_cache_is_bounded_and_keeps_what_is_used(new_synthesiser, monkeypatch, notices):
    monkeypatch.setattr(synthesiser_module, "CACHE_BYTES", 500_000)
    synthesiser = new_synthesiser()
    favourite = synthesiser.render("Your turn.")
    for number in range(60):
        assert len(synthesiser.render(f"Leo has {number} pillows."))
        assert synthesiser.render("Your turn.") is favourite
    assert sum(samples.nbytes for samples in synthesiser._cache.values()) <= 500_000
    assert not notices


def test_a_long_wish_list_keeps_its_start(new_synthesiser, monkeypatch):
    monkeypatch.setattr(synthesiser_module, "CACHE_BYTES", 900_000)
    synthesiser = new_synthesiser()
    synthesiser.prepare([f"Leo has {number} pillows." for number in range(50)])
    wait_until(lambda: synthesiser._wished_bytes >= 600_000)
    synthesiser.render("Done.")
    assert cached(synthesiser)[0] == "Leo has 0 pillows."
    assert len(cached(synthesiser)) < 10


def test_a_silenced_voice_starts_nothing(new_synthesiser, notices):
    before = workers("voice_worker")
    assert not len(new_synthesiser(enabled=False).render("Hello."))
    assert workers("voice_worker") == before
    assert not notices


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP])
def test_a_voice_that_dies_or_hangs_is_restarted(new_synthesiser, notices, monkeypatch, fault):
    synthesiser = new_synthesiser()
    synthesiser.render("One.")
    monkeypatch.setattr(voice, "SAY_SECONDS", 1.5)
    worker = newest_worker()
    worker.send_signal(fault)
    assert len(synthesiser.render("Two."))
    wait_until(lambda: has_ended(worker))
    assert not notices


def test_no_line_is_lost_when_piper_arrives(new_synthesiser, piper_model, notices):
    synthesiser = new_synthesiser()
    plain, worker = synthesiser.render("One."), newest_worker()
    worker.suspend()
    with ThreadPoolExecutor() as pool:
        rendering = pool.submit(synthesiser.render, "Two.")
        wait_until(lambda: synthesiser._needed)
        synthesiser.use_piper(piper_model)
        worker.resume()
        assert len(rendering.result())
    wait_until(lambda: has_ended(worker))
    assert len(synthesiser.render("One.")) not in (0, len(plain))
    assert not notices


def test_an_error_of_our_own_restarts_the_voice(new_synthesiser, monkeypatch):
    monkeypatch.setattr(voice, "level", Mock(side_effect=[ZeroDivisionError, np.ones(9)]))
    assert len(new_synthesiser().render("One.")) == 9
    assert "ZeroDivisionError" in faults.log_file().read_text()


def test_piper_speaks_from_a_folder_that_espeak_cannot_name(
    new_synthesiser, piper_model, notices, monkeypatch, tmp_path
):
    """On Windows that is any name beyond ASCII, and everywhere a long one."""
    folder = tmp_path / ("Zoë" * 60) / ("Zoë" * 60)
    folder.mkdir(parents=True)
    (folder / "piper").symlink_to(Path(find_spec("piper").origin).parent)
    monkeypatch.setenv("PYTHONPATH", str(folder))
    assert len(new_synthesiser(piper_model).render("Hello."))
    assert not notices


def test_piper_that_keeps_dying_gives_way(new_synthesiser, piper_model, notices):
    synthesiser = new_synthesiser(piper_model)
    for line in ("One.", "Two."):
        newest_worker().kill()
        assert len(synthesiser.render(line))
    assert [line for line, _ in notices] == ["voice-fallback"]


def test_a_damaged_piper_voice_gives_way(new_synthesiser, piper_model, notices, tmp_path):
    (tmp_path / "cut.onnx").write_bytes(piper_model.read_bytes()[:100_000])
    (tmp_path / "cut.onnx.json").write_bytes(piper_model.with_suffix(".onnx.json").read_bytes())
    assert len(new_synthesiser(tmp_path / "cut.onnx").render("Hello."))
    assert [line for line, _ in notices] == ["voice-fallback"]


def test_with_no_voice_at_all_it_says_how_to_get_one(
    new_synthesiser, notices, monkeypatch, tmp_path
):
    (tmp_path / "espeak-ng-data").mkdir()
    monkeypatch.setenv("ESPEAK_DATA_PATH", str(tmp_path))
    synthesiser = new_synthesiser()
    assert not len(synthesiser.render("Hello."))
    assert not len(synthesiser.render("Anybody?"))
    [(line, mend)] = notices
    assert line == "voice-missing"
    assert "espeak-ng" in mend


def test_closing_frees_whoever_waits(new_synthesiser, notices):
    synthesiser = new_synthesiser()
    synthesiser.render("One.")
    worker = newest_worker()
    worker.suspend()
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(synthesiser.render, "Two.")
        synthesiser.close()
        assert not len(waiting.result())
    wait_until(lambda: has_ended(worker))
    assert not notices


HOST = """
import signal, time
from assistant.language.language import Language
from assistant.settings.schema import VoiceSettings
from assistant.speech.synthesiser import Synthesiser
Synthesiser(VoiceSettings(True, "system", "", 180, 80), Language("en"), print).render("Hello.")
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    print("ready", flush=True)
    time.sleep(60)
except KeyboardInterrupt:
    pass
"""


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT])
def test_no_worker_outlives_its_host(ending):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([sys.executable, "-c", HOST], process_group=0, **pipes) as host:
        assert host.stdout.readline() == b"ready\n"
        [worker] = workers("voice_worker", host.pid)
        os.killpg(host.pid, ending)
        assert host.stdout.read() == b""
    wait_until(lambda: has_ended(worker))
