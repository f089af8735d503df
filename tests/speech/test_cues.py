import numpy as np
import pytest
import soundfile

from assistant.speech.clips import ClipRenderer
from assistant.speech.cues import cue
from assistant.speech.samples import LOUDNESS, RATE, loudness
from audio.make_cues import write_all
from testbed.shipped import settings

pytestmark = pytest.mark.quick


NAMES = [
    *("knock", "door", "die", "footsteps", "clink", "oomph", "splash", "trap-door", "dad"),
    *("pillow", "win", "your-turn", "lock", "drumroll", "dads-steps", "heartbeat"),
]


def test_the_files_are_what_the_script_makes(tmp_path):
    write_all(tmp_path)
    assert {file.stem for file in tmp_path.glob("*.wav")} == set(NAMES)
    for name in NAMES:
        made, rate = soundfile.read(tmp_path / f"{name}.wav")
        assert rate == RATE
        np.testing.assert_allclose(cue(name), made, atol=1e-3)


@pytest.mark.parametrize("name", NAMES)
def test_a_cue_is_short_prompt_and_clean(name):
    samples = cue(name)
    assert len(samples) < 1.2 * RATE
    assert np.abs(samples[: RATE // 100]).max() > 0.02
    assert np.abs(samples).max() < 0.99
    assert abs(samples[0]) + abs(samples[-1]) < 0.001
    power = np.abs(np.fft.rfft(samples, 2 * RATE)) ** 2
    assert power[2 * 200 :].sum() > 0.4 * power.sum(), "too deep for a small loudspeaker"


def test_cues_match_in_loudness_but_the_prompt_is_soft():
    others = [loudness(cue(name)) for name in NAMES if name != "your-turn"]
    assert 0.8 * LOUDNESS < min(others) <= max(others) < 0.9 * LOUDNESS
    assert loudness(cue("your-turn")) < 0.5 * min(others)
    assert len(cue("your-turn")) < 0.2 * RATE


@pytest.mark.parametrize("name", NAMES)
def test_cues_have_a_volume_of_their_own(name, new_synthesiser):
    renderer = ClipRenderer(new_synthesiser(enabled=False), settings())
    np.testing.assert_array_equal(renderer.cue(name), cue(name))
    voice_volume, levels = renderer.volume, []
    for volume in (10, 40, 80, 100):
        renderer.configure(settings(sound__cue_volume=volume))
        assert renderer.volume == voice_volume
        assert np.abs(renderer.cue(name)).max() < 0.99
        levels.append(loudness(renderer.cue(name)))
    assert (np.diff(20 * np.log10(levels)) > 2).all()
