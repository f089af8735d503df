"""Texts in synthetic voices of every size. They are kept, as this is slow."""

import pickle
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

import numpy as np
import soxr

from assistant.hearing.audio import RATE
from fitting import kokoro
from fitting.any_voice import by_espeak, espeak_voice, phonemes_of, resized
from fitting.whisper.texts import some_text
from testbed import model_cache
from testbed.hearing import voices

# How many texts each source says in a batch. The better voices are far slower.
_SAID_BY = {
    "kokoro": 45,
    "en_US-ljspeech-medium": 150,
    "en_GB-cori-high": 10,
    "kal16": 30,
    "espeak": 35,
}
_BATCHES = 32
_RESIZED = 0.6


def everything(styles):
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        return [
            each for said in pool.map(partial(_batch, styles), range(_BATCHES)) for each in said
        ]


def _batch(styles, seed):
    """Each is a source, a text and its sound."""
    file = model_cache.CACHE / "whisper-speech" / f"{seed}.pickle"
    if not file.exists():
        rng = np.random.default_rng(seed)
        sources = [source for source, count in _SAID_BY.items() for _ in range(count)]
        said = [
            (source, text, _say(text, source, styles, rng))
            for source in sources
            for text in [some_text(rng)]
        ]
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(pickle.dumps(said))
    return pickle.loads(file.read_bytes())


def _say(text, source, styles, rng):
    if source == "kokoro":
        return kokoro.say(phonemes_of(text, rng), kokoro.blend(styles, rng), rng).astype(np.float16)
    if source == "espeak":
        sound = by_espeak(text, espeak_voice(rng), rng)
    else:
        written = f"[[{phonemes_of(text, rng)}]]" if source in voices.PIPER else text
        sound, rate = voices.afresh(written, source, round(rng.uniform(0.85, 1.4), 2))
        sound = voices.trimmed(soxr.resample(sound.astype(np.float32), rate, RATE))
    return (resized({text: sound}, rng)[text] if rng.random() < _RESIZED else sound).astype(
        np.float16
    )
