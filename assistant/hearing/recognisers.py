"""Loads a recogniser. Each library is imported only when it is asked for."""

from pathlib import Path

from assistant.hearing.decoding import Recogniser
from assistant.hearing.vosk_model import check as check_vosk_model
from assistant.hearing.vosk_model import open_model
from assistant.hearing.vosk_recogniser import VoskRecogniser

__all__ = ["Recogniser", "check_vosk_model", "load_sphinx", "load_vosk"]


def load_vosk(folder: Path) -> Recogniser:
    return VoskRecogniser(open_model(folder))


def load_sphinx() -> Recogniser:
    from assistant.hearing.sphinx_recogniser import SphinxRecogniser

    return SphinxRecogniser()
