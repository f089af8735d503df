"""Whom the judge learns from: a folder's recorded people, and synthetic voices of our own."""

from functools import cache

import numpy as np
import soundfile
import soxr

from assistant.hearing.audio import RATE
from assistant.language.sounds import distance, looked_up, pronounce
from testbed.hearing import corpus, voices
from testbed.shipped import ENGLISH

# None of the players' voices in the tests and the benchmark. A repeat makes one likelier.
_VOICES = (*voices.PIPER, *voices.PIPER, "kal16", "kal16", "en-gb-scotland+m3", "en-029+f2")
# Played faster, a grown-up stands in for a child.
_SPEEDS = (0.9, 1, 1, 1, 1, 1.06, 1.12, 1.2, 1.28)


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
        if recorded and rng.random() < 0.85:
            return any_size(pick(recorded, rng), rng)
        return any_size(voices.say(text, pick(_VOICES, rng)), rng)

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
