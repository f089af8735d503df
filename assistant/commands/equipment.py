"""Chooses the speech models and the voice, and gets their models where they are missing."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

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
from assistant.settings.schema import Settings
from assistant.storage import downloads, models

Notify = Callable[[Notice], None]
# Each report cuts into the game.
_PROGRESS_STEP, SECONDS_BETWEEN_REPORTS = 10, 60


class Equippable(Protocol):
    def start_listening(self, load: Callable[[], Ears]) -> None: ...
    def change_ears(self, change: Callable[[Ears], Ears]) -> None: ...
    def use_piper(self, model: Path) -> None: ...


@dataclass
class _Progress:
    """Says nothing until bytes arrive, so that a start with no network is quiet."""

    what: str
    notify: Notify
    told: tuple[int, float] | None = None

    def __call__(self, percent: int) -> None:
        if not self.told:
            self.notify(Notice("downloading", self.what))
        elif self._is_due(percent, *self.told):
            self.notify(Notice("download-progress", str(percent)))
        else:
            return
        self.told = percent, time.monotonic()

    @staticmethod
    def _is_due(percent: int, before: int, at: float) -> bool:
        waited = time.monotonic() - at >= SECONDS_BETWEEN_REPORTS
        return waited and before + _PROGRESS_STEP <= percent < 100


def ears(how: Invocation, named: Path | None, notify: Notify) -> Ears:
    """For a command that can wait until all is downloaded."""
    vosk, whisper = _fetch_vosk(how.settings, named, notify), _fetch_whisper(how.settings, notify)
    recogniser = load_vosk(vosk, how.language) if vosk else load_sphinx(how.language)
    return Ears(how.language, recogniser, _second_opinion(whisper, notify))


def equip(how: Invocation, named: Path | None, sound: Equippable, notify: Notify) -> None:
    """Play starts with what is at hand, and takes up each download as it arrives."""
    settings, language = how.settings, how.language
    wants_vosk = settings.hearing.recogniser != "pocketsphinx"
    vosk = (named or models.cached_vosk_model()) if wants_vosk else None
    whisper = models.cached_whisper() if settings.hearing.second_opinion else None
    lacks_vosk, lacks_piper = wants_vosk and not vosk, not piper_at_hand(settings)

    def fetch_voice() -> None:
        if lacks_piper and (voice := _fetch_piper(settings, notify)):
            sound.use_piper(voice)
            notify(Notice("new-voice"))

    def fetch_the_rest() -> None:
        try:
            if lacks_vosk and (folder := _fetch_vosk(settings, None, notify)):
                recogniser = _recogniser(how, folder, notify)
                sound.change_ears(lambda ears: replace(ears, recogniser=recogniser))
                notify(Notice("hearing-better"))
        except models.Unavailable as error:
            notify(Notice("model-broken", str(error)))
        fetch_voice()
        if not whisper and (second := _second_opinion(_fetch_whisper(settings, notify), notify)):
            sound.change_ears(lambda ears: replace(ears, second_opinion=second))
            notify(Notice("downloads-done"))

    def load() -> Ears:
        # Loading Whisper leaves 20 MB free, which only Vosk's model can fill.
        second = _second_opinion(whisper, notify)
        return Ears(language, _recogniser(how, vosk, notify), second)

    sound.start_listening(load)
    if not downloads.forbidden():
        threading.Thread(target=fetch_the_rest, name="downloads", daemon=True).start()
        return
    # What is missing is known at once, and is told before the welcome.
    fetch_voice()
    _fetch_vosk(settings, named, notify)


def _fetch_vosk(settings: Settings, named: Path | None, notify: Notify) -> Path | None:
    if settings.hearing.recogniser == "pocketsphinx":
        return None
    try:
        return named or models.vosk_model(_Progress("the speech model", notify))
    except models.Unavailable:
        if settings.hearing.recogniser == "vosk":
            raise
        notify(Notice("pocketsphinx"))
        return None


def _recogniser(how: Invocation, vosk: Path | None, notify: Notify) -> Recogniser:
    """A game that has begun goes on, even if its model turns out to be damaged."""
    try:
        return load_vosk(vosk, how.language) if vosk else load_sphinx(how.language)
    except UserError as error:
        notify(Notice("model-broken", str(error)))
        return load_sphinx(how.language)


def _fetch_whisper(settings: Settings, notify: Notify) -> Path | None:
    """The host hears well enough without it, so only a download that was announced is mourned."""
    progress = _Progress("a second speech model", notify)
    try:
        return models.whisper(progress) if settings.hearing.second_opinion else None
    except models.Unavailable as error:
        if progress.told:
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


def _fetch_piper(settings: Settings, notify: Notify) -> Path | None:
    if not _wants_piper(settings):
        return None
    if not models.piper_installed():
        if settings.voice.engine == "piper":
            notify(Notice("no-piper", "Install Sleepover with its piper extra."))
        return None
    try:
        return models.piper_voice(settings.voice.piper_voice, _Progress("my voice", notify))
    except models.Unavailable as error:
        notify(Notice("no-piper", str(error)))
        return None
