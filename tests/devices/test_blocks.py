import numpy as np
import pytest

from assistant.devices.blocks import BLOCK, Pairer
from assistant.devices.mute import MuteDetector

pytestmark = pytest.mark.quick


ZEROS, SOUND = np.zeros(BLOCK, np.float32), np.ones(BLOCK, np.float32)


def sine(hertz, rate, seconds=1):
    return np.sin(2 * np.pi * hertz * np.arange(rate * seconds) / rate).astype(np.float32)


def pair(heard, heard_rate, played, played_rate, steps=100):
    pairer, blocks = Pairer(heard_rate, played_rate), []
    for said, sent in zip(np.array_split(heard, steps), np.array_split(played, steps), strict=True):
        pairer.played(sent.tobytes())
        blocks += pairer.heard(said.tobytes())
    return [np.concatenate(track) for track in zip(*blocks, strict=True)]


@pytest.mark.parametrize("rate", [8000, 16000, 22050, 44100, 48000, 96000])
def test_any_rate_arrives_whole_clean_and_a_millisecond_late(rate):
    for track in pair(sine(1100, rate), rate, sine(1100, 48000), 48000):
        assert len(track) == 16000
        np.testing.assert_allclose(track[116:], sine(1100, 16000)[100:-16], atol=0.02)


def test_what_is_too_high_does_not_fold_down():
    heard, _ = pair(sine(10000, 48000), 48000, sine(1, 48000), 48000)
    assert np.abs(heard[100:]).max() < 0.01


def test_a_faster_loudspeaker_clock_never_leaves_its_samples_behind():
    clock = np.linspace(0, 20, 16000 * 20, dtype=np.float32)
    faster_clock = np.linspace(0, 20, 16160 * 20, dtype=np.float32)
    heard, played = pair(clock, 16000, faster_clock, 16000, steps=2000)
    assert np.abs(heard - played).max() < 0.065


def times_told(*spells):
    detector = MuteDetector()
    return sum(
        detector.just_found_muted(heard, played)
        for seconds, heard, played in spells
        for _ in range(50 * seconds)
    )


def test_a_denied_microphone_is_named_once():
    assert times_told((60, ZEROS, ZEROS), (60, ZEROS, SOUND)) == 1


def test_a_digitally_silent_room_is_not_a_muted_microphone():
    assert times_told((1, ZEROS, ZEROS), *[(5, SOUND, SOUND), (60, ZEROS, ZEROS)] * 5) == 0


def test_a_real_microphone_is_named_each_time_even_with_the_voice_off():
    assert times_told(*[(60, SOUND, ZEROS), (5, ZEROS, ZEROS)] * 2) == 2
