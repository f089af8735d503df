import numpy as np
import pytest

from assistant.hearing.audio import RATE
from assistant.hearing.evidence.whisper.model import Whisper
from testbed import model_cache
from testbed.hearing import rooms, scenes, texts, voices

SILENCE = np.zeros(4000, np.float32)


@pytest.fixture(scope="module")
def whisper():
    return Whisper(model_cache.whisper())


@pytest.mark.parametrize("said", ["Think", "Pink", "Shut the door", "What's the score"])
def test_the_text_that_was_said_fits_best(whisper, said):
    heard = whisper.encode(np.pad(voices.say(said, "rms"), 3000), SILENCE)
    fits, _ = whisper.scores(heard, ["Think", "Pink", "Shut", "Shut the door", "What's the score"])
    assert max(fits, key=lambda text: fits[text].words + fits[text].ending) == said
    assert fits[said].words > -5


def test_a_fit_does_not_depend_on_the_texts_beside_it(whisper):
    heard = whisper.encode(voices.say("call the police", "slt"), SILENCE)
    alone, _ = whisper.scores(heard, ["Call the cops"])
    together, _ = whisper.scores(heard, ["Call police", "Call the police", "Call the cops"])
    assert together["Call the cops"].words == pytest.approx(alone["Call the cops"].words, abs=0.2)


def test_silence_and_a_long_sound_have_finite_fits(whisper):
    for sound in (SILENCE, np.tile(voices.say("garlic"), 12)):
        fits, no_speech = whisper.scores(whisper.encode(sound, SILENCE), ["Garlic"])
        assert np.isfinite([*vars(fits["Garlic"]).values(), no_speech]).all()


def test_knowing_the_room_helps_it_through_babble(whisper, speakers, rng):
    words = [(text, clip) for text in texts.STRAYS for clip in speakers.clips[text]]
    babble = rooms.babble(speakers.talk, 3 * RATE * len(words), scenes.PARTY, rng, loop=None)
    knowing, blind = [], []
    for (text, clip), noise in zip(words, babble.reshape(len(words), -1), strict=True):
        sound = noise[7 * RATE // 4 :].copy()
        rooms.add(sound, rooms.from_seat(clip, 0), 0.3)
        for scores, earlier in ((knowing, noise[: 2 * RATE]), (blind, SILENCE)):
            fits, _ = whisper.scores(whisper.encode(sound, earlier), [text, text.title()])
            scores.append(max(fit.words for fit in fits.values()))
    assert np.mean(knowing) > np.mean(blind) + 0.2
