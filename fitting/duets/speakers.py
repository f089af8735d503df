"""The speakers of the mixtures: synthetic voices and recorded people, in many sizes."""

import pickle
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context

import numpy as np

from fitting import kokoro
from fitting.any_voice import by_espeak, espeak_voice, phonemes_of, resized
from fitting.cast import pick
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
# How many voices each source gives, and in how many sizes each of them comes.
_VOICES = {
    "kokoro": 190,
    "en_US-ljspeech-medium": 56,
    "en_GB-cori-high": 34,
    "kal16": 3,
    "espeak": 40,
}
_SIZES = 8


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
        styles = kokoro.voices_among(recordings)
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
    sizes = [said, *(resized(said, rng) for _ in range(_SIZES - 1))]
    return [Speaker(origin, {t: clip.astype(np.float16) for t, clip in s.items()}) for s in sizes]


def _synthesised(source, styles, rng):
    texts = (*NOISES, *CONTROL, pick(_BRIDGE, rng), pick(_OTHERS, rng), pick(_OTHERS, rng))
    if source == "kokoro":
        voice, fewer = kokoro.blend(styles, rng), (*texts[:-3], pick(texts[-3:], rng))
        return {text: kokoro.say(phonemes_of(text, rng), voice, rng) for text in fewer}
    if source == "espeak":
        voice = espeak_voice(rng)
        return {text: by_espeak(text, voice, rng) for text in texts}
    stretch = round(rng.uniform(0.9, 1.5), 2)
    written = {t: f"[[{phonemes_of(t, rng)}]]" if source in voices.PIPER else t for t in texts}
    return {text: voices.say(written[text], source, stretch=stretch) for text in texts}
