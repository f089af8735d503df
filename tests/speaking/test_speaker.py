"""Rendering ahead, the cache, and voices that hang or die."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from assistant.speaking import speaker as speaker_module
from assistant.speaking import voice
from tests.processes import has_ended, wait_until, workers

LONG = "Your neighbours are practising the trumpet in the bath at three in the morning, number {}."


def newest_worker():
    return wait_until(lambda: workers("voice_worker"))[-1]


def cached(speaker):
    with speaker._changed:
        return [line.text for line in speaker._cache]


def test_prepared_lines_need_no_voice_afterwards(new_speaker):
    speaker = new_speaker()
    speaker.prepare(["One.", "", "Two."])
    wait_until(lambda: cached(speaker) == ["One.", "Two."])
    speaker.close()
    assert len(speaker.render("Two."))
    assert not len(speaker.render("Three."))


def test_a_needed_line_interrupts_a_prepared_one(new_speaker, piper_model, notices):
    speaker = new_speaker(piper_model)
    speaker.prepare([LONG.format(1), LONG.format(2)])
    wait_until(lambda: speaker._preparing)
    speaker.render("Yes.")
    speaker.prepare([LONG.format(1), "No."])
    wait_until(lambda: "No." in cached(speaker))
    assert cached(speaker) == ["Yes.", LONG.format(1), "No."]
    assert not notices


def test_many_threads_each_get_their_own_line(new_speaker):
    speaker = new_speaker()
    lines = ["Knock. " * count for count in range(1, 9)] * 3
    with ThreadPoolExecutor(6) as pool:
        lengths = [len(samples) for samples in pool.map(speaker.render, lines)]
    assert lengths == sorted(set(lengths)) * 3


def test_the_cache_is_bounded_and_keeps_what_is_used(new_speaker, monkeypatch, notices):
    monkeypatch.setattr(speaker_module, "CACHE_BYTES", 500_000)
    speaker = new_speaker()
    favourite = speaker.render("Your turn.")
    for number in range(60):
        assert len(speaker.render(f"Leo has {number} pillows."))
        assert speaker.render("Your turn.") is favourite
    assert sum(samples.nbytes for samples in speaker._cache.values()) <= 500_000
    assert not notices


def test_a_long_wish_list_keeps_its_start(new_speaker, monkeypatch):
    monkeypatch.setattr(speaker_module, "CACHE_BYTES", 900_000)
    speaker = new_speaker()
    speaker.prepare([f"Leo has {number} pillows." for number in range(50)])
    wait_until(lambda: speaker._wished_bytes >= 600_000)
    speaker.render("Done.")
    assert cached(speaker)[0] == "Leo has 0 pillows."
    assert len(cached(speaker)) < 10


def test_a_silenced_voice_starts_nothing(new_speaker, notices):
    before = workers("voice_worker")
    assert not len(new_speaker(enabled=False).render("Hello."))
    assert workers("voice_worker") == before
    assert not notices


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP])
def test_a_voice_that_dies_or_hangs_is_restarted(new_speaker, notices, monkeypatch, fault):
    speaker = new_speaker()
    speaker.render("One.")
    monkeypatch.setattr(voice, "SAY_SECONDS", 1.5)
    worker = newest_worker()
    worker.send_signal(fault)
    assert len(speaker.render("Two."))
    wait_until(lambda: has_ended(worker))
    assert not notices


def test_piper_that_keeps_dying_gives_way(new_speaker, piper_model, notices):
    speaker = new_speaker(piper_model)
    for line in ("One.", "Two."):
        newest_worker().kill()
        assert len(speaker.render(line))
    assert [line for line, _ in notices] == ["voice-fallback"]


def test_a_damaged_piper_voice_gives_way(new_speaker, piper_model, notices, tmp_path):
    (tmp_path / "cut.onnx").write_bytes(piper_model.read_bytes()[:100_000])
    (tmp_path / "cut.onnx.json").write_bytes(piper_model.with_suffix(".onnx.json").read_bytes())
    assert len(new_speaker(tmp_path / "cut.onnx").render("Hello."))
    assert [line for line, _ in notices] == ["voice-fallback"]


def test_with_no_voice_at_all_it_says_how_to_get_one(new_speaker, notices, monkeypatch, tmp_path):
    (tmp_path / "espeak-ng-data").mkdir()
    monkeypatch.setenv("ESPEAK_DATA_PATH", str(tmp_path))
    speaker = new_speaker()
    assert not len(speaker.render("Hello."))
    assert not len(speaker.render("Anybody?"))
    [(line, mend)] = notices
    assert line == "voice-missing"
    assert "espeak-ng" in mend


def test_closing_frees_whoever_waits(new_speaker, notices):
    speaker = new_speaker()
    speaker.render("One.")
    worker = newest_worker()
    worker.suspend()
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(speaker.render, "Two.")
        speaker.close()
        assert not len(waiting.result())
    wait_until(lambda: has_ended(worker))
    assert not notices


HOST = """
import time
from assistant.settings.schema import VoiceSettings
from assistant.speaking.speaker import Speaker
Speaker(VoiceSettings(True, "system", "", 180, 80), print).render("Hello.")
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
