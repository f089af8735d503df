import numpy as np
import pytest

from assistant.hearing.whisper import Whisper
from benchmarks.hearing import voices
from tests import models


@pytest.fixture(scope="module")
def whisper():
    return Whisper(models.whisper())


@pytest.mark.parametrize("said", ["Think", "Pink", "Shut the door", "What's the score"])
def test_the_text_that_was_said_fits_best(whisper, said):
    heard = whisper.encode(np.pad(voices.say(said, "rms"), 3000))
    fits, _ = whisper.fits(heard, ["Think", "Pink", "Shut", "Shut the door", "What's the score"])
    assert max(fits, key=lambda text: fits[text].words + fits[text].ending) == said
    assert fits[said].words > -5


def test_a_fit_does_not_depend_on_the_texts_beside_it(whisper):
    heard = whisper.encode(voices.say("call the police", "slt"))
    alone, _ = whisper.fits(heard, ["Call the cops"])
    together, _ = whisper.fits(heard, ["Call police", "Call the police", "Call the cops"])
    assert together["Call the cops"].words == pytest.approx(alone["Call the cops"].words, abs=0.2)


def test_silence_and_a_long_sound_have_finite_fits(whisper):
    for sound in (np.zeros(4000, np.float32), np.tile(voices.say("garlic"), 12)):
        fits, no_speech = whisper.fits(whisper.encode(sound), ["Garlic"])
        assert np.isfinite([*vars(fits["Garlic"]).values(), no_speech]).all()
