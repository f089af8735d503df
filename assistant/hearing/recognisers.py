"""Loads the speech models. Each library is imported only when it is asked for."""

from dataclasses import dataclass
from pathlib import Path

from assistant.hearing.decoding import Recogniser
from assistant.hearing.second_opinion import SecondOpinion
from assistant.hearing.vosk_model import check as check_vosk_model
from assistant.hearing.vosk_model import open_model
from assistant.hearing.vosk_recogniser import VoskRecogniser
from assistant.hearing.whisper import Whisper
from assistant.language.language import Language

__all__ = [
    "Ears",
    "Recogniser",
    "SecondOpinion",
    "check_vosk_model",
    "load_second_opinion",
    "load_sphinx",
    "load_vosk",
]


@dataclass(frozen=True)
class Ears:
    """The models that a listener hears with, and their language."""

    language: Language
    recogniser: Recogniser
    second_opinion: SecondOpinion | None = None


def load_vosk(folder: Path, language: Language) -> Recogniser:
    return VoskRecogniser(open_model(folder), language)


def load_sphinx(language: Language) -> Recogniser:
    from assistant.hearing.sphinx_recogniser import SphinxRecogniser

    return SphinxRecogniser(language)


def load_second_opinion(folder: Path) -> SecondOpinion:
    return SecondOpinion(Whisper(folder))
