"""Whom the judge learns from: a folder's recorded people, and synthetic voices of our own."""

import hashlib
from functools import cache

import numpy as np
import soundfile
import soxr
from piper import PiperVoice

from assistant.hearing.audio import RATE
from assistant.language.sounds import distance, looked_up, pronounce
from scripts.testbed import models
from scripts.testbed.hearing import corpus, voices
from scripts.testbed.shipped import ENGLISH

_PIPER = ("en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high")
# None of the voices that the tests and the benchmark speak with. A repeat makes one likelier.
_VOICES = (*_PIPER, *_PIPER, "kal16", "kal16", "en-gb-scotland+m3", "en-029+f2")
# Played faster, a grown-up stands in for a child.
_SPEEDS = (0.9, 1, 1, 1, 1, 1.06, 1.12, 1.2, 1.28)


def pick(things, rng):
    return things[rng.integers(len(things))]


class Cast:
    def __init__(self, folder):
        recordings = corpus.for_fitting(folder)
        self.words = corpus.by_text(recordings, "word")
        self.remarks = corpus.by_text(recordings, "remark")
        self.talk, self.events, self.noises = (
            corpus.sounds(recordings, kind) for kind in ("chatter", "event", "noise")
        )
        self.rooms = [soundfile.read(r.file)[0] for r in recordings if r.kind == "room"]

    def say(self, text, rng):
        recorded = self.words.get(text) or self.remarks.get(text)
        if recorded and rng.random() < 0.85:
            return any_size(pick(recorded, rng), rng)
        return any_size(_synthesised(text, pick(_VOICES, rng)), rng)

    def some_word(self, rng):
        """A word with many speakers comes more often, but not in proportion."""
        shares = np.sqrt([len(clips) for clips in self.words.values()])
        return str(rng.choice(list(self.words), p=shares / shares.sum()))


def any_size(sound, rng):
    return soxr.resample(sound, RATE * pick(_SPEEDS, rng), RATE)


@cache
def rhymes(word):
    """Everyday words that differ from it by a sound or two."""
    ours = pronounce(word)[0]
    most = 1 if len(ours) < 4 else 2
    return [
        w
        for w in ENGLISH.everyday_words
        if looked_up(w) and 0.6 < distance(ours, looked_up(w)[0]) <= most
    ]


@cache
def _piper(voice):
    return PiperVoice.load(models.piper_voice(voice))


def _synthesised(text, voice):
    if voice not in _PIPER:
        return voices.say(text, voice)
    # Piper never says a thing the same way twice, so its first way is kept.
    file = models.CACHE / "said" / voice / f"{hashlib.sha256(text.encode()).hexdigest()}.flac"
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        chunks = list(_piper(voice).synthesize(f"{text}."))
        sound = np.concatenate([chunk.audio_float_array for chunk in chunks])
        partial = file.with_suffix(f".{id(sound)}")
        soundfile.write(partial, 0.9 * sound, chunks[0].sample_rate, format="FLAC")
        partial.replace(file)
    return voices.load(file)
