"""What the host's sentences and cues sound like under the settings of the moment."""

import numpy as np

from assistant.settings.schema import Settings
from assistant.speech.cues import cue
from assistant.speech.samples import RATE, SILENCE, Samples, change_pitch, level, loudness
from assistant.speech.synthesiser import Synthesiser

_BEDTIME_VOLUME = 0.4
# At this setting a cue is played as it is in its file.
_OWN_CUE_VOLUME = 80
# The breath between two sentences lasts as long as this many words.
_PAUSE_WORDS = 0.6


class ClipRenderer:
    def __init__(self, synthesiser: Synthesiser, settings: Settings) -> None:
        self.synthesiser = synthesiser
        self.configure(settings)

    def configure(self, settings: Settings) -> None:
        self._settings = settings
        self.synthesiser.set_speed(settings.voice.words_per_minute)

    @property
    def volume(self) -> float:
        gain = _gain(self._settings.voice.volume / 100)
        return gain * (_BEDTIME_VOLUME if self._settings.host.bedtime else 1)

    def sentence(self, text: str, pitch: float = 1, *, after_a_pause: bool) -> Samples:
        samples = change_pitch(self.synthesiser.render(text), pitch)
        if not (after_a_pause and len(samples)):
            return samples
        seconds = _PAUSE_WORDS * 60 / self._settings.voice.words_per_minute
        return np.pad(samples, (round(seconds * RATE), 0))

    def cue(self, name: str) -> Samples:
        if not self._settings.sound.cues:
            return SILENCE
        samples, gain = cue(name), _gain(self._settings.sound.cue_volume / _OWN_CUE_VOLUME)
        # The files peak near full scale, so a louder cue has its peaks rounded off.
        return level(samples, gain * loudness(samples)) if gain > 1 else samples * np.float32(gain)


def _gain(volume: float) -> float:
    """Loudness is heard on a curve."""
    return float(volume**1.5)
