import json
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
import soundfile

from assistant.hearing.audio import RATE
from assistant.hearing.evidence.whisper import model
from assistant.hearing.evidence.whisper.adaptation import adapted
from assistant.hearing.evidence.whisper.model import Whisper
from assistant.hearing.evidence.whisper.spectrogram import mel_filters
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
    heard = whisper.encode(np.pad(voices.say(said, "rms"), 4000))
    fits, _ = whisper.scores(heard, ["Think", "Pink", "Shut", "Shut the door", "What's the score"])
    assert max(fits, key=lambda text: fits[text].words + fits[text].ending) == said
    assert fits[said].words > -5


def test_a_fit_does_not_depend_on_the_texts_beside_it(whisper):
    heard = whisper.encode(voices.say("call the police", "slt"))
    alone, _ = whisper.scores(heard, ["Call the cops"])
    together, _ = whisper.scores(heard, ["Call police", "Call the police", "Call the cops"])
    assert together["Call the cops"].words == pytest.approx(alone["Call the cops"].words, abs=0.2)


def test_silence_and_a_long_sound_have_finite_fits(whisper):
    for sound in (SILENCE, np.tile(voices.say("garlic"), 12)):
        fits, no_speech = whisper.scores(whisper.encode(sound), ["Garlic"])
        assert np.isfinite([*vars(fits["Garlic"]).values(), no_speech]).all()


def at_a_party(clip, speakers, rng):
    sound = rooms.babble(speakers.talk, len(clip) + RATE // 2, scenes.PARTY, rng, loop=None)
    rooms.add(sound, rooms.from_seat(clip, 0), 0.25)
    return sound


def test_the_adaptation_helps_with_lone_words_in_new_voices(whisper, speakers, rng, monkeypatch):
    monkeypatch.setattr(model, "adapted", Path.read_bytes)
    published, right = Whisper(model_cache.whisper()), Counter()
    words = [(text, clip) for text in texts.STRAYS for clip in speakers.clips[text]]
    for text, clip in words:
        sound = at_a_party(clip, speakers, rng)
        # As published, it needs about three seconds.
        for ours, heard in ((whisper, sound), (published, np.pad(sound, (0, 2 * RATE)))):
            right[ours] += next(ours.writing(ours.encode(heard)), "").lower() == text
    assert right[whisper] > right[published] + len(words) / 10


def test_it_tells_a_word_at_the_table_from_the_party_behind_it(whisper, speakers, rng):
    sound = at_a_party(voices.say("splash", "slt"), speakers, rng)
    babble = rooms.babble(speakers.talk, len(sound), scenes.PARTY, rng, loop=None)
    with_a_word, without = (whisper.scores(whisper.encode(x), ["Oh"])[1] for x in (sound, babble))
    assert with_a_word < np.log(0.01) < np.log(0.1) < without


@pytest.mark.parametrize("hertz", [150, 400, 900])
def test_it_writes_nothing_for_a_sound_that_is_no_speech(whisper, rng, hertz):
    time = np.arange(RATE // 2) / RATE
    hoot = np.sign(np.sin(2 * np.pi * hertz * time * (1 + time))) * np.hanning(len(time))
    sound = np.pad(0.05 * hoot, 4000) + rng.normal(0, 1e-3, len(hoot) + 8000)
    assert [*whisper.writing(whisper.encode(sound.astype(np.float32)))] == []


def test_adapting_leaves_the_downloaded_graphs_as_they_were():
    encoder = model_cache.whisper() / "encoder.onnx"
    before = encoder.read_bytes()
    changed = adapted(encoder)
    assert encoder.read_bytes() == before != changed and len(changed) == len(before)


def test_the_graphs_agree_with_the_published_model_once_it_is_adapted(whisper):
    """The graphs have 8-bit weights, and it has 32."""
    reference = json.loads((REFERENCE / "reference.json").read_bytes())
    heard = whisper.encode(soundfile.read(REFERENCE / "said.flac", dtype="float32")[0])
    scores, _ = whisper.scores(heard, [*reference["texts"]])
    for text, theirs in reference["texts"].items():
        assert scores[text].pieces == theirs["pieces"]
        assert scores[text].words == pytest.approx(theirs["words"], rel=0.03, abs=0.1)
    assert [*whisper.writing(heard)][-1].lower() == "she would call the police"
    assert mel_filters() @ np.arange(201) == pytest.approx(reference["filters_on_a_ramp"], abs=1e-3)
