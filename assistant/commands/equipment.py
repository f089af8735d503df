"""Chooses the speech models and the voice, and gets their models where they are missing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from assistant.commands.invocation import Invocation
from assistant.dialogue.inputs import Notice
from assistant.errors import UserError
from assistant.hearing.recognisers import (
    Ears,
    Recogniser,
    SecondOpinion,
    load_second_opinion,
    load_sphinx,
    load_vosk,
)
from assistant.language.language import Language
from assistant.settings.schema import Settings
from assistant.storage import models

Notify = Callable[[Notice], None]
_PROGRESS_STEP = 25


def _progress(what: str, announce: Notify) -> Callable[[int], None]:
    """Says nothing until bytes arrive, so that a start with no network is quiet."""
    due = 0

    def report(percent: int) -> None:
        nonlocal due
        if due == 0:
            announce(Notice("downloading", what))
            due = _PROGRESS_STEP
        elif percent >= due:
            announce(Notice("download-progress", str(percent)))
            due = percent + _PROGRESS_STEP

    return report


def ears_loader(
    how: Invocation,
    named: Path | None,
    announce: Notify,
    notify: Notify,
    *,
    in_play: bool = False,
) -> Callable[[], Ears]:
    """Downloads now if it must. The slow loading is left to whoever calls the result."""
    settings, language = how.settings, how.language
    load = _recogniser_loader(settings, named, announce, notify)
    whisper = _fetch_whisper(announce, notify) if settings.hearing.second_opinion else None
    return lambda: Ears(
        language,
        _or_pocketsphinx(load, language, notify) if in_play else load(language),
        _second_opinion(whisper, notify),
    )


def _recogniser_loader(
    settings: Settings, named: Path | None, announce: Notify, notify: Notify
) -> Callable[[Language], Recogniser]:
    wanted = settings.hearing.recogniser
    if wanted == "pocketsphinx":
        return load_sphinx
    try:
        folder = named or models.vosk_model(_progress("the speech model", announce))
    except models.Unavailable:
        if wanted == "vosk":
            raise
        notify(Notice("pocketsphinx"))
        return load_sphinx
    return partial(load_vosk, folder)


def _or_pocketsphinx(
    load: Callable[[Language], Recogniser], language: Language, notify: Notify
) -> Recogniser:
    """A game that has begun goes on, even if its model turns out to be damaged."""
    try:
        return load(language)
    except UserError as error:
        notify(Notice("model-broken", str(error)))
        return load_sphinx(language)


def _fetch_whisper(announce: Notify, notify: Notify) -> Path | None:
    """The host hears well enough without it, so only a download that was announced is mourned."""
    announced: list[Notice] = []

    def tell(notice: Notice) -> None:
        announced.append(notice)
        announce(notice)

    try:
        return models.whisper(_progress("a second speech model", tell))
    except models.Unavailable as error:
        if announced:
            notify(Notice("no-second-opinion", str(error)))
        return None


def _second_opinion(folder: Path | None, notify: Notify) -> SecondOpinion | None:
    try:
        return load_second_opinion(folder) if folder else None
    except UserError as error:
        notify(Notice("no-second-opinion", str(error)))
        return None


def _wants_piper(settings: Settings) -> bool:
    return settings.voice.enabled and settings.voice.engine != "system"


def piper_at_hand(settings: Settings) -> Path | None:
    if not (_wants_piper(settings) and models.piper_installed()):
        return None
    try:
        return models.cached_piper_voice(settings.voice.piper_voice)
    except models.Unavailable:
        return None


def fetch_piper(settings: Settings, announce: Notify, notify: Notify) -> Path | None:
    if not _wants_piper(settings):
        return None
    if not models.piper_installed():
        if settings.voice.engine == "piper":
            notify(Notice("no-piper", "Install Sleepover with its piper extra."))
        return None
    try:
        return models.piper_voice(settings.voice.piper_voice, _progress("my voice", announce))
    except models.Unavailable as error:
        notify(Notice("no-piper", str(error)))
        return None
