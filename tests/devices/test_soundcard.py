"""Through real PortAudio, ALSA and PulseAudio."""

import signal
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing
from unittest.mock import Mock

import numpy as np
import pytest
import soundfile

from assistant import faults
from assistant.devices import soundcard
from assistant.devices.soundcard import SoundCard
from assistant.settings.schema import SoundSettings
from testbed.processes import has_ended, wait_until, workers

RATE = 22050
BACK = {"microphone-back", "loudspeaker-back"}
LOST = {"microphone-lost", "loudspeaker-lost"}


def tone(seconds):
    return 0.5 * np.sin(2 * np.pi * 200 * np.arange(int(seconds * RATE)) / RATE)


def pitch(samples):
    return np.abs(np.fft.rfft(samples, 16000)).argmax()


class Rig:
    def __init__(self, microphone="default", loudspeaker="default"):
        self.heard, self.played, self.notices = [], [], {}
        self.told = []
        self.card = SoundCard(
            SoundSettings(True, 80, microphone, loudspeaker), self.keep, self.note
        )

    def keep(self, heard, played):
        self.heard.append(heard)
        self.played.append(played)

    def note(self, line, detail):
        self.told.append(line)
        self.notices[line] = detail

    def play(self, samples):
        done = threading.Event()
        self.card.play(samples, RATE, done.set)
        return done

    def let_pass(self, blocks):
        until = len(self.played) + blocks
        wait_until(lambda: len(self.played) >= until)

    def wait_for_level(self, peak):
        wait_until(lambda: self.played and abs(np.abs(self.played[-1]).max() - peak) < 0.01)

    def hears_itself(self):
        self.heard.clear()
        assert self.play(tone(0.3)).wait(20)
        return wait_until(lambda: any(np.abs(block).max() > 0.3 for block in self.heard[:]))


@pytest.fixture
def start(room):
    def started(**devices):
        rig = Rig(**devices)
        stack.enter_context(closing(rig.card)).start()
        return rig

    with ExitStack() as stack:
        yield started


def test_the_microphone_hears_the_room(start, room, tmp_path):
    rig = start()
    soundfile.write(tmp_path / "tone.wav", tone(0.5), RATE)
    room.play(tmp_path / "tone.wav")
    rig.let_pass(10)
    assert {(block.shape, block.dtype.name) for block in rig.heard[:]} == {((320,), "float32")}
    assert pitch(max(rig.heard[:], key=np.std)) == pytest.approx(200, abs=10)
    assert not np.any(rig.played[:])


def test_what_is_played_comes_before_its_echo(start):
    rig = start()
    assert rig.hears_itself()
    played, heard = (np.flatnonzero(np.abs(x[:]).ravel() > 0.1)[0] for x in (rig.played, rig.heard))
    assert played < heard
    rig.let_pass(5)
    assert np.sum(np.square(rig.played[:])) == pytest.approx(0.125 * 0.3 * 16000, rel=0.02)


def test_volume_and_hush_are_smooth(start):
    rig = start()
    rig.card.volume = 0.8
    done = rig.play(tone(60))
    rig.wait_for_level(0.4)
    rig.card.volume = 0.2
    rig.wait_for_level(0.1)
    rig.card.volume = 0.8
    rig.wait_for_level(0.4)
    rig.card.hush()
    rig.wait_for_level(0)
    steepest_of_the_tone = 0.4 * 2 * np.pi * 200 / 16000
    assert np.abs(np.diff(np.concatenate(rig.played[:]))).max() < 1.2 * steepest_of_the_tone
    assert rig.play([]).wait(20)
    assert not done.is_set()


def test_a_new_clip_replaces_the_old(start):
    rig = start()
    first, second = rig.play(tone(60)), rig.play(tone(0.1))
    assert second.wait(20)
    assert not first.is_set()


def test_the_server_goes_and_comes_back(start, room, capfd):
    rig = start()
    done = rig.play(tone(60))
    room.stop()
    wait_until(lambda: set(rig.told) >= LOST)
    assert done.is_set()
    assert not rig.card.can_hear and not rig.card.can_speak
    assert rig.play(tone(60)).is_set()
    room.start()
    wait_until(lambda: rig.card.can_hear and rig.card.can_speak)
    assert rig.hears_itself()
    assert sorted(rig.told) == sorted(LOST | BACK)
    assert capfd.readouterr() == ("", "")


def test_a_stall_does_not_leave_the_microphone_behind(start):
    rig = start()

    def blocks_until_the_echo():
        rig.let_pass(50)
        first = len(rig.played)
        assert rig.play(tone(0.1)).wait(20)
        rig.let_pass(60)
        sides = (
            np.abs(blocks[first:][:60]).max(axis=1) > 0.1 for blocks in (rig.played, rig.heard)
        )
        played, heard = map(np.argmax, sides)
        return heard - played

    [worker] = workers("sound_worker")
    worker.suspend()
    time.sleep(0.6)
    worker.resume()
    # The stall alone is 30 blocks.
    wait_until(lambda: 0 < blocks_until_the_echo() < 15, 10)
    assert rig.told == []


def crash_while_it_plays(rig):
    rig.wait_for_level(0.5)
    [worker] = workers("sound_worker")
    worker.kill()
    wait_until(lambda: set(workers("sound_worker")) - {worker})
    rig.played.clear()


def test_a_clip_outlives_crashes_of_portaudio(start):
    rig = start()
    done = rig.play(tone(60))
    crash_while_it_plays(rig)
    crash_while_it_plays(rig)
    rig.wait_for_level(0.5)
    assert not done.is_set()


def test_a_clip_that_portaudio_never_gets_through_is_given_up(start):
    rig = start()
    done = rig.play(tone(60))
    for _ in range(3):
        crash_while_it_plays(rig)
    assert done.wait(20)
    rig.let_pass(5)
    assert not np.any(rig.played[:])


@pytest.mark.parametrize(
    ("failures", "told"), [(2, []), (999, ["no-microphone", "no-loudspeaker"])]
)
def test_streams_that_die_at_once_are_tried_again(start, monkeypatch, failures, told):
    real_worker, tries = soundcard.Child, iter(range(failures))

    def worker(module, receive):
        if next(tries, None) is None:
            return real_worker(module, receive)
        receive(("opened", {"microphone": 48000, "loudspeaker": 48000}, {}, {}))
        receive(("gone",))
        return Mock(crashed=False)

    monkeypatch.setattr(soundcard, "Child", worker)
    monkeypatch.setattr(soundcard, "_LEAST_SECONDS_BETWEEN_STARTS", 0.01)
    assert start().told == told


def test_the_server_freezes_and_thaws(start, room):
    rig = start()
    rig.let_pass(5)
    room.server.send_signal(signal.SIGSTOP)
    wait_until(lambda: set(rig.told) >= LOST)
    room.server.send_signal(signal.SIGCONT)
    wait_until(lambda: set(rig.told) >= BACK)
    assert rig.hears_itself()


def test_closing_does_not_wait_for_a_frozen_server(start, room):
    rig = start()
    [worker] = workers("sound_worker")
    room.server.send_signal(signal.SIGSTOP)
    rig.card.close()
    wait_until(lambda: has_ended(worker))
    assert rig.play(tone(1)).is_set()
    assert not rig.told


def test_a_microphone_is_plugged_in_later(start, room):
    rig = start(microphone="USB")
    assert rig.told == ["no-microphone"]
    assert "USB" in rig.notices["no-microphone"]
    assert rig.card.can_speak and not rig.card.can_hear
    assert rig.play(tone(0.1)).wait(20)
    room.set_alsa_devices("pcm.!default { type pulse } pcm.my_usb_microphone { type pulse }")
    wait_until(lambda: rig.card.can_hear)
    assert rig.hears_itself()
    assert rig.told[-1] == "microphone-back"
    assert len(workers("sound_worker")) == 1


def test_with_no_loudspeaker_it_still_listens(start):
    rig = start(loudspeaker="nowhere")
    assert rig.told == ["no-loudspeaker"]
    assert rig.play(tone(60)).is_set()
    rig.let_pass(5)
    assert not np.any(rig.played[:])


def test_with_no_portaudio_it_says_how_to_get_it(start, without_portaudio):
    rig = start()
    assert rig.told == ["no-portaudio"]
    assert "libportaudio2" in rig.notices["no-portaudio"]
    assert not rig.card.can_hear and not rig.card.can_speak
    assert rig.play(tone(60)).is_set()


def test_a_muted_microphone_is_named(start, room):
    rig = start()
    assert rig.hears_itself()
    room.mute_microphone()
    rig.play(tone(60))
    wait_until(lambda: "microphone-muted" in rig.told)


HOST = """
import time
from assistant.settings.schema import SoundSettings
from assistant.devices.soundcard import SoundCard
SoundCard(SoundSettings(True, 80, "default", "default"), lambda *_: None, print).start()
print("ready", flush=True)
time.sleep(60)
"""


def test_no_worker_outlives_a_killed_host(room):
    with subprocess.Popen([sys.executable, "-c", HOST], stdout=subprocess.PIPE) as host:
        assert host.stdout.readline() == b"ready\n"
        [worker] = workers("sound_worker", host.pid)
        host.kill()
    wait_until(lambda: has_ended(worker))


def test_a_fault_in_the_worker_is_logged_and_told(start):
    rig = start()
    rig.card._worker.send("play", 1, "no samples")
    wait_until(lambda: rig.told)
    assert rig.hears_itself()
    assert rig.told == ["sound-fault"]
    assert "in _obey_orders" in faults.log_file().read_text()


def test_a_fault_in_the_hosts_half_is_logged_and_told(start, monkeypatch):
    rig, errors = start(), [ZeroDivisionError]

    def fail_once(*_):
        if errors:
            raise errors.pop()

    monkeypatch.setattr(rig.card._mute_detector, "just_found_muted", fail_once)
    wait_until(lambda: rig.told)
    assert rig.hears_itself()
    assert rig.told == ["sound-fault"]
    assert "ZeroDivisionError" in faults.log_file().read_text()
