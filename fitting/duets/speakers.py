"""The speakers of the mixtures: synthetic voices and recorded people, in many sizes."""

import pickle
import subprocess
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from multiprocessing import get_context

import numpy as np
import parselmouth
from piper.phonemize_espeak import EspeakPhonemizer

from assistant.hearing.audio import RATE
from fitting.cast import pick
from fitting.duets import kokoro
from testbed import model_cache
from testbed.hearing import corpus, voices

NOISES = ("clink", "oomph", "splash")
# No recorded person says these in the fit, so they show how well synthetic voices stand in.
CONTROL = ("yes", "no")
# Both kinds of voice say these, which teaches the network to look past the difference.
_BRIDGE = ("left", "right", "stop", "go", "one", "five")
WORDS = (*NOISES, *CONTROL, *_BRIDGE)
_OTHERS = (
    *("repeat", "undo", "help", "pause", "score", "rules", "wait", "what", "ready", "three", "um"),
    *(
        "oh",
        "ooh",
        "oops",
        "hmm",
        "mum",
        "room",
        "move",
        "off",
        "enough",
        "thing",
        "quick",
        "glass",
    ),
    *("spider", "sorry", "please", "slow", "shush", "fish", "special", "okay", "cling", "king"),
    *("flash", "crash", "think", "click", "drink", "smash", "clean", "garlic", "roll", "or", "me"),
)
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
# How many voices each source gives, and in how many sizes each of them comes.
_VOICES = {
    "kokoro": 190,
    "en_US-ljspeech-medium": 56,
    "en_GB-cori-high": 34,
    "kal16": 3,
    "espeak": 40,
}
_SIZES = 8
_PITCHES = (85, 420)


@dataclass(frozen=True)
class Speaker:
    # The same for all sizes of a voice.
    origin: int
    said: dict


def everyone(folder):
    """They are kept, as this is the slow part."""
    file = model_cache.CACHE / "duet-speakers.pickle"
    if not file.exists():
        recordings = [r for r in corpus.split(folder, corpus.FIT) if r.kind == "word"]
        named = {name for r in recordings for name in r.speakers if name.startswith("kokoro-")}
        styles = sorted(name.removeprefix("kokoro-") for name in named)
        people = {}
        for each in (r for r in recordings if r.synthetic or r.text not in CONTROL):
            people.setdefault(each.speakers, {})[each.text] = each.sound
        sources = [
            *(name for name, count in _VOICES.items() for _ in range(count)),
            *people.values(),
        ]
        with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
            made = pool.map(partial(_in_all_sizes, styles), range(len(sources)), sources)
            file.write_bytes(pickle.dumps([speaker for sizes in made for speaker in sizes]))
    return pickle.loads(file.read_bytes())


def _in_all_sizes(styles, origin, source):
    rng = np.random.default_rng(origin)
    said = _synthesised(source, styles, rng) if isinstance(source, str) else source
    sizes = [said, *(_resized(said, rng) for _ in range(_SIZES - 1))]
    return [Speaker(origin, {t: clip.astype(np.float16) for t, clip in s.items()}) for s in sizes]


def _synthesised(source, styles, rng):
    texts = (*NOISES, *CONTROL, pick(_BRIDGE, rng), pick(_OTHERS, rng), pick(_OTHERS, rng))
    if source == "kokoro":
        voice, fewer = kokoro.blend(styles, rng), (*texts[:-3], pick(texts[-3:], rng))
        return {text: kokoro.say(_phonemes(text, rng), voice, rng) for text in fewer}
    if source == "espeak":
        voice = f"{pick(_ESPEAK_ACCENTS, rng)}+{pick(_ESPEAK_VOICES, rng)}"
        return {text: _by_espeak(text, voice, rng) for text in texts}
    stretch = round(rng.uniform(0.9, 1.5), 2)
    written = {t: f"[[{_phonemes(t, rng)}]]" if source in voices.PIPER else t for t in texts}
    return {text: voices.say(written[text], source, stretch=stretch) for text in texts}


def _phonemes(text, rng):
    if text in _SAID_LIKE:
        return pick(_SAID_LIKE[text], rng)
    phonemes = "".join(_phonemizer().phonemize("en-us", text)[0])
    vowel = next((each for each in _ACCENTS if f"ˈ{each}" in phonemes), None)  # noqa: RUF001
    if vowel and rng.random() < _ACCENTED:
        return phonemes.replace(vowel, pick(_ACCENTS[vowel], rng), 1)
    return phonemes


_phonemizer = cache(EspeakPhonemizer)


def _by_espeak(text, voice, rng):
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        pace = str(rng.integers(110, 170))
        subprocess.run(["espeak-ng", "-v", voice, "-s", pace, "-w", file.name, text], check=True)
        return voices.load(file.name)


def _resized(said, rng):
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
