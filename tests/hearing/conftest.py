import ctypes
from concurrent.futures import ThreadPoolExecutor, wait

import numpy as np
import pytest

from assistant.hearing.audio import RATE
from assistant.hearing.evidence.vosk import recogniser as vosk_recogniser
from assistant.hearing.listener import Listener
from assistant.hearing.models import Models, load_sphinx
from testbed import model_cache
from testbed.hearing import cast, rooms, voices
from testbed.shipped import ENGLISH


@pytest.fixture(scope="session")
def usual_models(tmp_path_factory):
    """Vosk with its second opinion, as it usually is."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SLEEPOVER_HOME", str(tmp_path_factory.mktemp("home")))
        return model_cache.speech_models()


class _OneAtATime(ThreadPoolExecutor):
    def submit(self, *call):
        job = super().submit(*call)
        wait([job])
        return job


@pytest.fixture
def vosk(usual_models, monkeypatch):
    """Hears the same in any order of tests, though all its decoders dither with C's one rand()."""
    decode = vosk_recogniser._Decoder.decode

    def seeded(decoder, sound):
        ctypes.CDLL(None).srand(1)
        return decode(decoder, sound)

    monkeypatch.setattr(vosk_recogniser, "_side_by_side", _OneAtATime(1))
    monkeypatch.setattr(vosk_recogniser._Decoder, "decode", seeded)
    return usual_models


@pytest.fixture
def vosk_alone(vosk):
    return Models(ENGLISH, vosk.recogniser)


@pytest.fixture(scope="session")
def sphinx():
    return Models(ENGLISH, load_sphinx(ENGLISH))


@pytest.fixture(scope="session")
def sphinx_and_whisper(sphinx, usual_models):
    return Models(ENGLISH, sphinx.recogniser, usual_models.second_opinion)


@pytest.fixture(params=["vosk", "vosk_alone", "sphinx", "sphinx_and_whisper"])
def models(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def speakers():
    return cast.two_voices()


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def spoken():
    """The blocks of one utterance in a quiet room, with a pause before and after it."""

    def in_blocks(text, voice="rms", speed=1.0):
        sound = np.pad(rooms.from_seat(voices.say(text, voice, speed), 0), (RATE, 3 * RATE // 2))
        return rooms.in_blocks(sound + np.random.default_rng(0).normal(0, 5e-4, len(sound)))

    return in_blocks


@pytest.fixture
def decisions(spoken):
    def decide(models, question, text, **how):
        listener = Listener(models)
        listener.ask(question)
        return [decision for block in spoken(text, **how) for decision in listener.feed(block)]

    return decide


@pytest.fixture
def taken(decisions):
    def values(*arguments, **how):
        return [d.phrase.value for d in decisions(*arguments, **how) if d.verdict == "accept"]

    return values
