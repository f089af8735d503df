import numpy as np
import pytest

from assistant.hearing.audio import RATE
from assistant.hearing.listener import Listener
from assistant.hearing.recognisers import load_sphinx, load_vosk
from benchmarks.hearing import rooms, scenes, voices


@pytest.fixture(scope="session")
def vosk(vosk_model, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SLEEPOVER_HOME", str(tmp_path_factory.mktemp("home")))
        return load_vosk(vosk_model)


@pytest.fixture(scope="session")
def sphinx():
    return load_sphinx()


@pytest.fixture(params=["vosk", "sphinx"])
def recogniser(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def speakers():
    return scenes.synthetic(("slt", "rms"), speeds=(1.0,))


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def spoken():
    """The blocks of one utterance in a quiet room, with a second before and after it."""

    def in_blocks(text, voice="rms", speed=1.0):
        sound = np.pad(rooms.from_seat(voices.say(text, voice, speed), 0), (RATE, RATE))
        return rooms.in_blocks(sound + np.random.default_rng(0).normal(0, 5e-4, len(sound)))

    return in_blocks


@pytest.fixture
def decisions(spoken):
    def decide(recogniser, question, text, **how):
        listener = Listener(recogniser)
        listener.ask(question)
        return [decision for block in spoken(text, **how) for decision in listener.feed(block)]

    return decide


@pytest.fixture
def taken(decisions):
    def values(*arguments, **how):
        return [d.phrase.value for d in decisions(*arguments, **how) if d.verdict == "accept"]

    return values
