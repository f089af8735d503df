"""`sleepover doctor`: tries each part for real, and says how to mend what fails."""

import threading
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from assistant import faults, folders
from assistant.commands.hearing_test import Blocks, listen_for_hello
from assistant.commands.invocation import Invocation
from assistant.devices.soundcard import HOW_TO_UNMUTE, SoundCard
from assistant.errors import UserError
from assistant.hearing.evidence.vosk.model import import_vosk
from assistant.hearing.evidence.whisper.model import import_runtime
from assistant.hearing.models import Models, load_second_opinion, load_sphinx, load_vosk
from assistant.language.language import Language
from assistant.native import LibraryBroken
from assistant.settings.schema import HearingSettings, VoiceSettings
from assistant.speech.cues import cue
from assistant.speech.samples import RATE, Samples
from assistant.speech.synthesiser import Synthesiser
from assistant.storage.downloads import catalogue

_ASKING = "Say hello after this, so that I can test the microphone."


class Finding(NamedTuple):
    part: str
    well: bool
    advice: str = ""

    def __str__(self) -> str:
        return f"{self.part}: {'OK' if self.well else 'problem'}. {self.advice}".strip()


_MICROPHONE = {
    "word": Finding("Microphone", True, "I heard you say hello."),
    "sound": Finding("Microphone", True, "It picks up sound, but I didn't hear the word."),
    "hiss": Finding(
        "Microphone",
        False,
        f"I heard no word, only a steady hiss. It may be muted. {HOW_TO_UNMUTE}",
    ),
    "zeros": Finding("Microphone", False, f"It is muted or not allowed. {HOW_TO_UNMUTE}"),
}


def run(how: Invocation) -> int:
    """0 if all is well, else 1. It downloads nothing."""
    settings, language = how.settings, how.language
    notices: dict[str, str] = {}
    heard = Blocks()
    model, models = _check_model(settings.hearing, how.named_model(), language)
    piper_model, piper = _find_piper(settings.voice)
    with (
        closing(
            Synthesiser(settings.voice, language, notices.__setitem__, piper_model)
        ) as synthesiser,
        closing(
            SoundCard(settings.sound, lambda *block: heard.put(block), notices.__setitem__)
        ) as card,
    ):
        card.volume = settings.voice.volume / 100
        card.start()
        # The knock gives even a microphone with a noise gate something to hear.
        _play(card, cue("knock"))
        microphone = _check_device("microphone", False, notices)
        if card.can_hear:
            _show(_ASKING)
            _play(card, synthesiser.render(_ASKING))
            microphone = _MICROPHONE[listen_for_hello(heard, models)]
        findings = [
            microphone,
            _check_device("loudspeaker", card.can_speak, notices),
            _check_voice(settings.voice, synthesiser, piper, notices),
            model,
            _check_second_opinion(settings.hearing),
        ]
        for finding in findings:
            _show(str(finding))
        for device, names in card.device_names.items():
            _show(f"{device.capitalize()}s on this computer: {'; '.join(names) or 'none'}")
        _show(f"Your settings go in {folders.settings_file()}")
        _show(f"Your own decks go in {folders.decks()}")
        logged = "are" if faults.log_file().exists() else "would be"
        _show(f"Faults {logged} logged in {faults.log_file()}")
        problems = [str(finding) for finding in findings if not finding.well]
        verdict = "Typed play always works." if problems else "All is well."
        if not problems and microphone is _MICROPHONE["sound"]:
            verdict = "I didn't hear you say hello, so try again from your seat. The rest is well."
        _show(verdict)
        if card.can_speak:
            for line in (*problems, verdict):
                _play(card, synthesiser.render(line))
            time.sleep(0.3)  # The device still holds the last syllable.
    return 1 if problems else 0


def _show(line: str) -> None:
    # Names of devices and files come from outside.
    print("".join(c if c.isprintable() else "?" for c in line), flush=True)


def _play(card: SoundCard, samples: Samples) -> None:
    done = threading.Event()
    card.play(samples, RATE, done.set)
    done.wait(len(samples) / RATE + 5)


def _check_device(device: str, works: bool, notices: dict[str, str]) -> Finding:
    if works:
        return Finding(device.capitalize(), True)
    cause = notices.get(f"{device}-lost") or notices.get(f"no-{device}", "")
    mend = f"Plug one in, or name one that is listed in the {device} setting."
    return Finding(device.capitalize(), False, notices.get("no-portaudio", f"{cause} {mend}"))


def _find_piper(settings: VoiceSettings) -> tuple[Path | None, Finding]:
    """Piper's model if it can be used, and what to report if the voice then speaks."""
    if settings.engine == "system":
        return None, Finding("Voice", True, "It is the system's voice.")
    if not catalogue.piper_installed():
        advice = 'For a more natural voice, install Sleepover with its "piper" extra.'
        return None, Finding("Voice", settings.engine == "auto", advice)
    try:
        import_runtime()
        model = catalogue.cached_piper_voice(settings.piper_voice)
    except LibraryBroken as error:
        return None, Finding("Voice", False, f"Piper needs ONNX Runtime. {error}")
    except UserError as error:
        return None, Finding("Voice", False, f"{error} Change the piper_voice setting.")
    if model:
        return model, Finding("Voice", True, f"It is Piper's {model.stem}.")
    advice = "The system's voice speaks until you play online, which downloads Piper's."
    return None, Finding("Voice", settings.engine == "auto", advice)


def _check_voice(
    settings: VoiceSettings,
    synthesiser: Synthesiser,
    if_it_speaks: Finding,
    notices: dict[str, str],
) -> Finding:
    if not settings.enabled:
        return Finding("Voice", True, "It is switched off in your settings.")
    if not len(synthesiser.render("All is well.")):
        return Finding("Voice", False, f"No voice works. {notices.get('voice-missing', '')}")
    if cause := notices.get("voice-fallback"):
        mend = f"Delete the voice from {folders.cache()}, or change the piper_voice setting."
        return Finding("Voice", False, f"{cause.rstrip('.')}. {mend}")
    return if_it_speaks


def _check_model(
    settings: HearingSettings, folder: Path | None, language: Language
) -> tuple[Finding, Models | None]:
    part, folder = "Speech model", folder or catalogue.cached_vosk_model()
    advice = ""
    if settings.recogniser != "pocketsphinx":
        try:
            import_vosk()
            if folder:
                models = Models(language, load_vosk(folder, language))
                return Finding(part, True, f"It is Vosk's, in {folder}."), models
            advice = "Vosk's is not here yet. Play once online, or give its folder with --model."
        except UserError as error:
            advice = str(error)
    try:
        models = Models(language, load_sphinx(language))
    except UserError as error:
        return Finding(part, False, advice or str(error)), None
    if not advice:
        return Finding(part, True, "It is PocketSphinx's. Vosk hears better at a party."), models
    advice += " Until then PocketSphinx listens, which needs a quiet room."
    return Finding(part, False, advice), models


def _check_second_opinion(settings: HearingSettings) -> Finding:
    part, folder = "Second speech model", catalogue.cached_whisper()
    if not settings.second_opinion:
        return Finding(part, True, "It is switched off in your settings.")
    try:
        import_runtime()
        if folder is None:
            return Finding(part, True, "It is not here yet. Play once online, to be heard better.")
        load_second_opinion(folder)
    except LibraryBroken as error:
        return Finding(part, False, str(error))
    except UserError as error:
        return Finding(part, False, f"{error} Delete that folder, and play once online.")
    return Finding(part, True, f"It is Whisper's, in {folder}.")
