"""Whom the networks learn from: a folder's recorded people, and synthetic voices of our own."""

from functools import cache

import numpy as np
import soundfile
import soxr

from assistant.hearing.audio import RATE
from assistant.language.sounds import distance, looked_up, pronounce
from testbed.hearing import corpus, voices
from testbed.shipped import ENGLISH

# None of the voices that calibrate or report. A repeat makes one likelier.
VOICES = (
    *("en_US-ljspeech-medium",) * 4,
    *("en_GB-cori-high", "kal16") * 2,
    *("en-gb-scotland+m3", "en-029+f2"),
)
# Played faster, a grown-up stands in for a child. Slower, a woman stands in for a man.
_SPEEDS = (0.84, 0.92, 1, 1, 1, 1.06, 1.12, 1.2, 1.28, 1.35)
# Each is another take of a short text.
_STRETCHES = (1, 1, 1.15, 1.35)
_WORDS_OF_A_SHORT_TEXT = 3
_RECORDED_SHARE = 0.85


def pick(things, rng):
    return things[rng.integers(len(things))]


class Cast:
    def __init__(self, folder):
        recordings = corpus.split(folder, corpus.FIT)
        self.words = corpus.by_text(recordings, "word")
        self.remarks = corpus.by_text(recordings, "remark")
        self.talk, self.events, self.noises = (
            corpus.sounds(recordings, kind) for kind in ("chatter", "event", "noise")
        )
        self.rooms = [soundfile.read(r.file)[0] for r in recordings if r.kind == "room"]

    def say(self, text, rng):
        recorded = self.words.get(text) or self.remarks.get(text)
        if recorded and rng.random() < _RECORDED_SHARE:
            return any_size(pick(recorded, rng), rng)
        stretch = pick(_STRETCHES, rng) if len(text.split()) <= _WORDS_OF_A_SHORT_TEXT else 1
        return any_size(voices.say(text, pick(VOICES, rng), stretch=stretch), rng)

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
    return [other for other, phones in _everyday() if 0.6 < distance(ours, phones) <= most]


@cache
def _everyday():
    words = (*ENGLISH.everyday_words, *ENGLISH.hearing_hints["rhymes"])
    return [(word, ways[0]) for word in words if (ways := looked_up(word))]
