"""Makes many speakers out of a few: other accents, and anyone's size."""

import subprocess
import tempfile
from functools import cache

import numpy as np
import parselmouth
from piper.phonemize_espeak import EspeakPhonemizer

from assistant.hearing.audio import RATE
from fitting.cast import pick
from testbed.hearing import voices

_SAID_LIKE = {"oomph": ("ˈuːmf", "ˈʊmf", "ˈumf")}  # noqa: RUF001
# What a vowel becomes in other accents, or when it is drawn out.
_ACCENTS = {
    "ɪ": ("i", "iː", "ɪː", "e"),  # noqa: RUF001
    "æ": ("a", "ɛ", "ɑ", "æː"),  # noqa: RUF001
    "ɛ": ("e", "æ", "ɛː"),
    "oʊ": ("əʊ", "oː", "ɔ", "ʌʊ"),  # noqa: RUF001
}
_ACCENTED = 0.5
_ESPEAK_ACCENTS = ("en-gb-scotland", "en-029", "en-gb-x-rp", "en-gb-x-gbclan", "en-us-nyc")
_ESPEAK_VOICES = ("m1", "m2", "m3", "m4", "m7", "f1", "f2", "f4", "f5", "klatt", "klatt2", "klatt3")
_PITCHES = (85, 420)


def phonemes_of(text, rng):
    if text in _SAID_LIKE:
        return pick(_SAID_LIKE[text], rng)
    phonemes = " ".join(map("".join, _phonemizer().phonemize("en-us", text)))
    vowel = next((each for each in _ACCENTS if f"ˈ{each}" in phonemes), None)  # noqa: RUF001
    if vowel and rng.random() < _ACCENTED:
        return phonemes.replace(vowel, pick(_ACCENTS[vowel], rng), 1)
    return phonemes


_phonemizer = cache(EspeakPhonemizer)


def espeak_voice(rng):
    return f"{pick(_ESPEAK_ACCENTS, rng)}+{pick(_ESPEAK_VOICES, rng)}"


def by_espeak(text, voice, rng):
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        pace = str(rng.integers(110, 170))
        subprocess.run(["espeak-ng", "-v", voice, "-s", pace, "-w", file.name, text], check=True)
        return voices.load(file.name)


def resized(said, rng):
    """Anyone from a big man to a small child, who may sing the word out and draw it out."""
    height = rng.random()
    pitch = _PITCHES[0] * (_PITCHES[1] / _PITCHES[0]) ** height
    formants = 0.88 + 0.4 * height + rng.normal(0, 0.06)

    def changed(clip):
        sound = parselmouth.Sound(np.pad(clip.astype(float), RATE // 10), RATE)
        melody, length = rng.uniform(0.3, 1.4), np.exp(rng.uniform(-0.15, 0.45))
        how = formants, pitch * rng.uniform(0.93, 1.07), melody, length
        try:
            sound = parselmouth.praat.call(sound, "Change gender", 70, 500, *how)
        except parselmouth.PraatError:  # The melody would fall below 0 Hz.
            sound = parselmouth.praat.call(sound, "Change gender", 70, 500, *how[:2], 0, length)
        return voices.trimmed(sound.values[0])

    return {text: changed(clip) for text, clip in said.items()}
