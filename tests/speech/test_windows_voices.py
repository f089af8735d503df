"""With stand-ins for the voices that Windows lists."""

from types import SimpleNamespace

import pytest

from assistant.speech.system_voice import _english_on_windows

pytestmark = pytest.mark.quick


def voice(name, language):
    def description():
        if language is None:
            raise OSError("its engine was uninstalled")

    return SimpleNamespace(Id=name, GetDescription=description, GetAttribute=lambda _: language)


def test_a_broken_voice_or_a_list_of_languages_spoils_no_other():
    voices = [
        voice("Gone", None),
        voice("Hedda", "407"),
        voice("Sam", "409;9"),
        voice("Hazel", "809"),
    ]
    driver = SimpleNamespace(_tts=SimpleNamespace(GetVoices=lambda: voices))
    engine = SimpleNamespace(proxy=SimpleNamespace(_driver=driver))
    assert _english_on_windows(engine) == ["Sam", "Hazel"]
