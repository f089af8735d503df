from contextlib import ExitStack, closing

import pytest

from assistant.settings.schema import VoiceSettings
from assistant.speech.synthesiser import Synthesiser
from testbed import model_cache
from testbed.shipped import ENGLISH


@pytest.fixture(scope="session")
def piper_model():
    return model_cache.piper_voice()


@pytest.fixture
def notices():
    return []


@pytest.fixture
def new_synthesiser(notices):
    def new(model=None, enabled=True):
        settings = VoiceSettings(enabled, "auto", "", 180, 80)
        synthesiser = Synthesiser(settings, ENGLISH, lambda *notice: notices.append(notice), model)
        return stack.enter_context(closing(synthesiser))

    with ExitStack() as stack:
        yield new


@pytest.fixture(scope="module", params=["system", "piper"])
def each_voice(request, piper_model):
    notices = []
    settings = VoiceSettings(True, request.param, "", 180, 80)
    with closing(
        Synthesiser(settings, ENGLISH, lambda *n: notices.append(n), piper_model)
    ) as synthesiser:
        yield synthesiser
    assert not notices
