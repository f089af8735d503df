"""Made-up utterances as the listener cuts them out: a near voice, with the party behind it."""

from collections import Counter

import numpy as np
import soxr

from assistant.hearing.audio import BLOCK, RATE
from assistant.hearing.evidence.whisper.spectrogram import spectrogram
from fitting import kokoro
from fitting.acoustics import DISTANCES, Acoustics, stressed
from fitting.cast import Cast, pick
from fitting.whisper import people, synthetic
from testbed.hearing import corpus, rooms

_PEOPLE = 0.25
# The most lifelike voices come up more often.
_FAVOURED = {"kokoro": 3, "en_GB-cori-high": 2}
_LONGEST = 3.6 * RATE
# Seconds before the first word, and after the last. At a pause, a soft ending may still be to come.
_LEAD = 0.25
_TAIL = (-0.02, 0.34)
# The ranges of the decibels from the voice down to the noise.
_BELOW = ((2, 10), (6, 22), (15, 45))
_KINDS = {"alone": 0.78, "over talk": 0.18, "babble": 0.025, "clatter": 0.015}
# A batch is of texts that lie this close in the order of length, as a share of all.
_ALIKE = 0.03


def _by_length(recordings):
    """Each text with its sound and its share of the examples."""
    made = synthetic.everything(kokoro.voices_among(recordings))
    times = Counter(text.lower() for _, text, _ in made)
    # Each text counts once, or Whisper would learn to hear "flash" as "splash".
    made = [
        (text, sound, _FAVOURED.get(by, 1) / times[text.lower()])
        for by, text, sound in made
        if len(sound) < _LONGEST
    ]
    # One recording holds more long runs than the table says.
    real = [
        (text, sound, len(text.split()) ** -0.7) for text, sound in people.runs_of_words(recordings)
    ]
    said = []
    for ours, share in ((made, 1 - _PEOPLE), (real, _PEOPLE)):
        total = sum(weight for *_, weight in ours)
        said += [(text, sound, share * weight / total) for text, sound, weight in ours]
    return sorted(said, key=lambda each: len(each[1]))


class Mixtures:
    def __init__(self, folder, rng):
        self._rng, self._cast = rng, Cast(folder)
        self._said = _by_length(corpus.split(folder, corpus.FIT))
        self._shares = np.cumsum([share for *_, share in self._said])
        self._acoustics = Acoustics(self._cast, rng)

    def start_from(self, seed):
        self._rng.bit_generator.state = np.random.default_rng(seed).bit_generator.state

    def batch(self, size):
        """Spectrograms as heard, the same of the voice alone, and its texts or None."""
        rng = self._rng
        places = np.abs(rng.random() + rng.uniform(-_ALIKE, _ALIKE, size))
        said = [self._said[n] for n in np.searchsorted(self._shares[:-1], 1 - np.abs(1 - places))]
        speech = np.median([len(sound) for _, sound, _ in said]) / rng.uniform(0.82, 1.3)
        length = int(speech + (_LEAD + rng.uniform(*_TAIL)) * RATE) // BLOCK * BLOCK + BLOCK
        heard, alone, texts = zip(
            *(self._example(*each[:2], speech, length) for each in said), strict=True
        )
        return np.array(heard), np.array(alone), texts

    def _example(self, text, sound, speech, length):
        rng = self._rng
        speed = np.clip(len(sound) / speech * rng.uniform(0.95, 1.05), 0.75, 1.4)
        sound = stressed(soxr.resample(sound.astype(np.float32), RATE * speed, RATE, "LQ"), rng)
        at = max(min(rng.normal(_LEAD, 0.05), (length - len(sound)) / RATE + 0.06), 0.02)
        near, other, *_ = rng.permutation(DISTANCES)
        placed, below = [(sound, at, near, 0)], rng.uniform(*pick(_BELOW, rng))
        match rng.choice(list(_KINDS), p=list(_KINDS.values())):
            case "over talk":
                talk = rooms.snatch(self._cast.talk, length, rng)
                placed.append((talk, max(0, rng.uniform(-0.5, 0.4)), other, -rng.uniform(5, 20)))
                below = max(below, rng.uniform(8, 30))
            case "babble":
                placed, text = [], None
            case "clatter":
                placed, text = [(pick(self._cast.events, rng)[:length], at, near, 0)], None
        heard = self._acoustics.heard(placed, length, below).astype(np.float32)
        if rng.random() < 0.04:
            # The listener blanks what it has already taken.
            heard[: round(rng.uniform(0, at) * RATE)] = 0
        alone = rng.normal(0, 0.01, length).astype(np.float32)
        rooms.add(alone, sound, at)
        return spectrogram(heard).T, spectrogram(alone).T, text
