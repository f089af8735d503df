"""Chooses the speech models and the voice, and gets their models where they are missing."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from assistant import faults
from assistant.commands.invocation import Invocation
from assistant.devices.listening import Load
from assistant.dialogue.inputs import Notice
from assistant.errors import Unavailable, UserError
from assistant.hearing.models import (
    Models,
    Recogniser,
    SecondOpinion,
    load_second_opinion,
    load_sphinx,
    load_vosk,
)
from assistant.native import LibraryBroken
from assistant.settings.schema import Settings
from assistant.storage.downloads import cache, catalogue

Notify = Callable[[Notice], None]
# Each report cuts into the game.
_PROGRESS_STEP = 10
SECONDS_BETWEEN_REPORTS = 60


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


def load_models(how: Invocation, named: Path | None, notify: Notify) -> Models:
    """For a command that can wait until all is downloaded."""
    settings, language = how.settings, how.language
    try:
        vosk = (named or _download_vosk(notify)) if _wants_vosk(settings) else None
        recogniser = load_vosk(vosk, language) if vosk else load_sphinx(language)
    except (Unavailable, LibraryBroken) as error:
        if settings.hearing.recogniser != "auto":
            raise
        try:
            recogniser = load_sphinx(language)
        except LibraryBroken:
            raise error from None
        notify(_fallback_notice(error))
    return Models(language, recogniser, _second_opinion(_fetch_whisper(settings, notify), notify))


class Equipment:
    """Play starts with what is at hand, and takes up each download as it arrives."""

    def __init__(
        self,
        how: Invocation,
        named: Path | None,
        use_models: Callable[[Load], None],
        use_piper: Callable[[Path], None],
        notify: Notify,
    ) -> None:
        self._settings, self._language, self._notify = how.settings, how.language, notify
        self._use_models, self._use_piper = use_models, use_piper
        self._vosk = (named or catalogue.cached_vosk_model()) if _wants_vosk(how.settings) else None
        self._whisper = catalogue.cached_whisper() if how.settings.hearing.second_opinion else None
        self._lacks_piper = not piper_at_hand(how.settings)
        self._recogniser: Recogniser | None = None
        self._second: SecondOpinion | None = None
        self._loaded = threading.Event()

    def start(self) -> None:
        self._use_models(self._load)
        if cache.forbidden():
            # What is missing is known at once, and is told before the welcome.
            self._get_voice()
            self._get_vosk()
        else:
            threading.Thread(target=self._download, name="downloads", daemon=True).start()

    def _models(self) -> Models | None:
        return Models(self._language, self._recogniser, self._second) if self._recogniser else None

    def _load(self) -> Models | None:
        try:
            # Loading Whisper leaves 20 MB free, which only Vosk's model can fill.
            self._second = _second_opinion(self._whisper, self._notify)
            self._recogniser = self._first_recogniser()
        finally:
            self._loaded.set()
        return self._models()

    def _first_recogniser(self) -> Recogniser | None:
        """A game that has begun goes on, even if a model or its library turns out to be broken."""
        failure = None
        try:
            if self._vosk:
                return load_vosk(self._vosk, self._language)
        except UserError as error:
            failure = error
        try:
            sphinx = load_sphinx(self._language)
        except LibraryBroken as error:
            if failure or not _wants_vosk(self._settings):
                self._notify(Notice("no-hearing", str(failure or error)))
            elif not cache.forbidden():
                self._notify(Notice("no-hearing-yet"))
            return None
        if failure:
            self._notify(_fallback_notice(failure))
        return sphinx

    def _download(self) -> None:
        for get in (self._get_vosk, self._get_voice, self._get_whisper):
            try:
                get()
            except Exception as error:  # One download's fault must not cost the others.
                faults.record("a download", error)

    def _get_vosk(self) -> None:
        if self._vosk or not _wants_vosk(self._settings):
            return
        try:
            recogniser = load_vosk(_download_vosk(self._notify), self._language)
        except UserError as error:
            self._loaded.wait()
            deaf = Notice("no-hearing", str(error))
            self._notify(_fallback_notice(error) if self._recogniser else deaf)
            return
        self._loaded.wait()
        news = "hearing-better" if self._recogniser else "hearing-back"
        self._recogniser = recogniser
        self._use_models(self._models)
        self._notify(Notice(news))

    def _get_voice(self) -> None:
        if self._lacks_piper and (voice := _fetch_piper(self._settings, self._notify)):
            self._use_piper(voice)
            self._notify(Notice("new-voice"))

    def _get_whisper(self) -> None:
        folder = None if self._whisper else _fetch_whisper(self._settings, self._notify)
        if second := _second_opinion(folder, self._notify):
            self._loaded.wait()
            self._second = second
            self._use_models(self._models)
            self._notify(Notice("downloads-done"))


def _wants_vosk(settings: Settings) -> bool:
    return settings.hearing.recogniser != "pocketsphinx"


def _download_vosk(notify: Notify) -> Path:
    return catalogue.vosk_model(_Progress("the speech model", notify))


def _fallback_notice(error: UserError) -> Notice:
    return Notice("pocketsphinx" if isinstance(error, Unavailable) else "model-broken", str(error))


def _fetch_whisper(settings: Settings, notify: Notify) -> Path | None:
    """The host hears well enough without it, so a failure is told only if the download was."""
    progress = _Progress("a second speech model", notify)
    try:
        return catalogue.whisper(progress) if settings.hearing.second_opinion else None
    except Unavailable as error:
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
    if not (_wants_piper(settings) and catalogue.piper_installed()):
        return None
    try:
        return catalogue.cached_piper_voice(settings.voice.piper_voice)
    except Unavailable:
        return None


def _fetch_piper(settings: Settings, notify: Notify) -> Path | None:
    if not _wants_piper(settings):
        return None
    if not catalogue.piper_installed():
        if settings.voice.engine == "piper":
            notify(Notice("no-piper", "Install Sleepover with its piper extra."))
        return None
    try:
        return catalogue.piper_voice(settings.voice.piper_voice, _Progress("my voice", notify))
    except Unavailable as error:
        notify(Notice("no-piper", str(error)))
        return None
