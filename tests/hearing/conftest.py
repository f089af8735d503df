import ctypes
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace

import numpy as np
import pytest

from assistant.hearing import vosk_recogniser
from assistant.hearing.audio import RATE
from assistant.hearing.listener import Listener
from assistant.hearing.recognisers import Ears, load_sphinx
from assistant.hearing.vosk_recogniser import VoskRecogniser
from testbed import models
from testbed.hearing import cast, rooms, voices
from testbed.shipped import ENGLISH


@pytest.fixture(scope="session")
def usual_ears(tmp_path_factory):
    """Vosk with its second opinion, as it usually is."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SLEEPOVER_HOME", str(tmp_path_factory.mktemp("home")))
        return models.ears()


class _OneAtATime(ThreadPoolExecutor):
    def submit(self, *call):
        job = super().submit(*call)
        wait([job])
        return job


@pytest.fixture
def vosk(usual_ears, monkeypatch):
    """Hears the same on every run: decoders adapt, and they all dither with C's one rand()."""
    monkeypatch.setattr(vosk_recogniser, "_side_by_side", _OneAtATime(1))
    ctypes.CDLL(None).srand(1)
    return replace(usual_ears, recogniser=VoskRecogniser(usual_ears.recogniser._model, ENGLISH))


@pytest.fixture
def vosk_alone(vosk):
    return Ears(ENGLISH, vosk.recogniser)


@pytest.fixture(scope="session")
def sphinx():
    return Ears(ENGLISH, load_sphinx(ENGLISH))


@pytest.fixture(scope="session")
def sphinx_and_whisper(sphinx, usual_ears):
    return Ears(ENGLISH, sphinx.recogniser, usual_ears.second_opinion)


@pytest.fixture(params=["vosk", "vosk_alone", "sphinx", "sphinx_and_whisper"])
def ears(request):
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
    def decide(ears, question, text, **how):
        listener = Listener(ears)
        listener.ask(question)
        return [decision for block in spoken(text, **how) for decision in listener.feed(block)]

    return decide


@pytest.fixture
def taken(decisions):
    def values(*arguments, **how):
        return [d.phrase.value for d in decisions(*arguments, **how) if d.verdict == "accept"]

    return values
