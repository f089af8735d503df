"""Chooses the recogniser and the voice, and gets their models where they are missing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from assistant.dialogue.inputs import Notice
from assistant.errors import UserError
from assistant.hearing.recognisers import Recogniser, load_sphinx, load_vosk
from assistant.settings.schema import Settings
from assistant.table import models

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


def recogniser_loader(
    settings: Settings, named: Path | None, announce: Notify, notify: Notify
) -> Callable[[], Recogniser]:
    """Downloads now if it must. The slow loading is left to whoever calls the result."""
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


def or_pocketsphinx(load: Callable[[], Recogniser], notify: Notify) -> Recogniser:
    """A game that has begun goes on, even if its model turns out to be damaged."""
    try:
        return load()
    except UserError as error:
        notify(Notice("model-broken", str(error)))
        return load_sphinx()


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
