import json
from pathlib import Path

import numpy as np
import pytest
import soundfile

from assistant.hearing.audio import RATE
from assistant.hearing.evidence.whisper.model import Whisper
from assistant.hearing.evidence.whisper.spectrogram import HOP, mel_filters
from testbed import model_cache
from testbed.hearing import rooms, scenes, texts, voices

pytestmark = pytest.mark.quick


SILENCE = np.zeros(4000, np.float32)
REFERENCE = Path(__file__).with_name("whisper_reference")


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


def test_the_graphs_agree_with_the_published_model(whisper):
    """On its own thirty seconds. The graphs have 8-bit weights, and it has 32."""
    reference = json.loads((REFERENCE / "reference.json").read_bytes())
    sound = soundfile.read(REFERENCE / "said.flac", dtype="float32")[0]
    heard = whisper.encode(np.pad(sound, (0, 30 * RATE - 4 * HOP - len(sound))), SILENCE)
    scores, _ = whisper.scores(heard, [*reference["texts"]])
    for text, theirs in reference["texts"].items():
        assert scores[text].pieces == theirs["pieces"]
        assert scores[text].words == pytest.approx(theirs["words"], rel=0.03, abs=0.1)
    assert [*whisper.writing(heard, [])][-1].lower() == "she would call the police"
    assert mel_filters() @ np.arange(201) == pytest.approx(reference["filters_on_a_ramp"], abs=1e-3)
