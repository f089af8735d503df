"""Loads the speech models. Each library is imported only when it is asked for."""

from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from assistant.hearing.evidence.recogniser import Recogniser
from assistant.hearing.evidence.vosk.model import check as check_vosk_model
from assistant.hearing.evidence.vosk.model import open_model
from assistant.hearing.evidence.vosk.recogniser import VoskRecogniser
from assistant.hearing.evidence.whisper.features import SecondOpinion
from assistant.hearing.evidence.whisper.model import Whisper
from assistant.language.language import Language
from assistant.native import LibraryBroken, import_native

__all__ = [
    "Models",
    "Recogniser",
    "SecondOpinion",
    "check_vosk_model",
    "load_second_opinion",
    "load_sphinx",
    "load_vosk",
    "sphinx_installed",
]


@dataclass(frozen=True)
class Models:
    """The models that a listener hears with, and their language."""

    language: Language
    recogniser: Recogniser
    second_opinion: SecondOpinion | None = None


def load_vosk(folder: Path, language: Language) -> Recogniser:
    return VoskRecogniser(open_model(folder), language)


def sphinx_installed() -> bool:
    return find_spec("pocketsphinx") is not None


def load_sphinx(language: Language) -> Recogniser:
    if not sphinx_installed():
        raise LibraryBroken("PocketSphinx is not installed for this Python.")
    import_native("pocketsphinx", "PocketSphinx")
    from assistant.hearing.evidence.sphinx import SphinxRecogniser

    return SphinxRecogniser(language)


def load_second_opinion(folder: Path) -> SecondOpinion:
    return SecondOpinion(Whisper(folder))
