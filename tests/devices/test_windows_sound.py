"""The sound worker, against a stand-in for PortAudio's MME."""

import queue
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from assistant.devices import sound_worker

pytestmark = pytest.mark.quick


def opened(monkeypatch, latency):
    device = {"name": "Realtek", "index": 0, "default_samplerate": 44100}
    for kind in ("input", "output"):
        device |= {f"max_{kind}_channels": 2, f"default_low_{kind}_latency": latency}
    portaudio = Mock(
        query_devices=lambda kind=None: device if kind else [device], PortAudioError=OSError
    )
    monkeypatch.setitem(sys.modules, "sounddevice", portaudio)
    outbox = queue.SimpleQueue()
    devices = sound_worker._Devices(outbox, sound_worker._Player(outbox))
    devices.open({"microphone": "default", "loudspeaker": "default"})
    return devices, portaudio.RawStream.call_args.kwargs


@pytest.mark.parametrize(("its_own", "asked"), [(0.09, 0.09), (0.008, 0.04)])
def test_a_device_gets_the_latency_that_it_needs(monkeypatch, its_own, asked):
    assert opened(monkeypatch, its_own)[1]["latency"] == asked


@pytest.mark.parametrize(("adc_time", "restarts"), [(0, False), (-0.004, False), (5000, True)])
def test_an_underrun_restarts_only_a_stream_that_is_known_to_lag(monkeypatch, adc_time, restarts):
    devices, options = opened(monkeypatch, 0.09)
    for block in range(100):
        times = SimpleNamespace(currentTime=5000 + block / 100, inputBufferAdcTime=adc_time)
        status = SimpleNamespace(output_underflow=block == 10)
        options["callback"](bytes(1764), bytearray(1764), 441, times, status)
    devices.drop_any_backlog()
    assert devices.streams[0].abort.called == restarts
