"""Made-up moments of a duel: two voices, one, or none, in a noisy room."""

from collections import defaultdict

import numpy as np
import soxr

from assistant.hearing.audio import BLOCK, RATE, blocks
from assistant.hearing.convolution import band_powers, spectra, spectrogram
from assistant.hearing.evidence.duet.network import TWICE, TWO_VOICES
from fitting.acoustics import DISTANCES, Acoustics, contour, stressed
from fitting.cast import Cast, pick
from fitting.duets.speakers import CONTROL, NOISES, WORDS, everyone
from testbed.hearing import rooms

OUTPUTS = (*WORDS, TWO_VOICES, TWICE)

# To interrupt is to talk, laugh or clatter as loudly as the one who answers.
_KINDS = {"pair": 0.56, "alone": 0.13, "interrupted": 0.14, "again": 0.13, "no word": 0.04}
# Seconds between two who both come in on the count.
_IN_STEP = 0.27
# A batch's length in blocks, and the ranges of the seconds by which its second voice is late.
_LENGTHS = ((66, (0, _IN_STEP)),) * 5 + ((82, (0, 0.6)),) * 2 + ((124, (0.3, 1.3)),)
# Seconds before the first word. They vary widely, or a late end would pass for a second voice.
_LEAD = (0, 0.45)
# How much a word's pace varies, in nepers.
_PACE = 0.3


def _overlap(said):
    """A late voice that agrees can't be told from one child's "splash, splash"."""
    (_, first, start), (*_, second) = said
    return second - start < max(_IN_STEP, len(first) / RATE / 2)


def _by_frame(said, labels, frames):
    """A word counts while it lasts, and so does the second speaker."""
    found = np.zeros((frames, len(OUTPUTS)))
    for turn, (text, clip, at) in enumerate(said):
        during = found[blocks(at) : blocks(at + len(clip) / RATE)]
        during[:, : len(WORDS)] += [word == text for word in WORDS]
        during[:, len(WORDS) :] = np.multiply(turn, labels[len(WORDS) :])
    return found.clip(0, 1)


class Mixtures:
    def __init__(self, folder, rng):
        self._rng, self._cast, self._saying = rng, Cast(folder), defaultdict(list)
        for speaker in everyone(folder):
            for text in speaker.said:
                self._saying[text].append(speaker)
        origins = {text: len({s.origin for s in ours}) for text, ours in self._saying.items()}
        bridge = [word for word in WORDS if word not in (*NOISES, *CONTROL)]
        others = [text for text, count in origins.items() if text not in WORDS and count > 1]
        self._families = (*[NOISES] * 7, *[CONTROL] * 2, bridge, bridge, others)
        self._any = [*self._saying]
        self._talk = [*self._cast.talk, *(c for said in self._cast.remarks.values() for c in said)]
        self._acoustics = Acoustics(self._cast, rng)

    def batch(self, size):
        length, lateness = pick(_LENGTHS, self._rng)
        made = [self._example(length * BLOCK, lateness) for _ in range(size)]
        return tuple(np.array(each, np.float32) for each in zip(*made, strict=True))

    def _example(self, length, lateness):
        rng = self._rng
        kind = rng.choice(list(_KINDS), p=list(_KINDS.values()))
        said = [] if kind == "no word" else self._words(kind, lateness, length / RATE)
        texts = [text for text, *_ in said]
        labels = [*(word in texts for word in WORDS), kind == "pair"]
        labels.append(kind == "pair" and texts[0] == texts[1] and _overlap(said))
        seats = rng.permutation(DISTANCES)
        placed = [
            (clip, at, seats[n * (kind == "pair")], np.clip(rng.normal(0, 2.2), -5, 5))
            for n, (_, clip, at) in enumerate(said)
        ]
        if kind == "interrupted":
            at = max(said[0][2] + rng.uniform(-0.4, 0.3), 0)
            placed.append((self._other_sound(), at, seats[2], rng.uniform(-7, 2)))
        elif not said or rng.random() < 0.14:
            gain = rng.uniform(-18, -5) if said else 0
            placed.append(
                (self._other_sound(), rng.uniform(0, 0.8 if said else 0.2), seats[2], gain)
            )
        sound = self._acoustics.heard(placed, length, rng.triangular(6, 20, 45))
        picture = spectrogram(band_powers(spectra(sound)))
        paced = self._at_another_pace(len(picture))
        return picture[paced], labels, _by_frame(said, labels, len(picture))[paced]

    def _at_another_pace(self, frames):
        """The frames to show. Some of its sounds get longer, and the rest shorter."""
        pace = np.exp(contour(frames, frames // blocks(0.16), _PACE, self._rng)).cumsum()
        return np.rint((pace - pace[0]) / (pace[-1] - pace[0]) * (frames - 1)).astype(int)

    def _words(self, kind, lateness, seconds):
        """Each text, its sound and when it starts."""
        rng, family = self._rng, pick(self._families, self._rng)
        text, start = pick(family, rng), rng.uniform(*_LEAD)
        speaker = pick(self._saying[text], rng)
        said = [(text, self._take(speaker, text), start)]
        if kind == "pair":
            if rng.random() < 0.55:
                text = pick(family if rng.random() < 0.75 else self._any, rng)
            others = (pick(self._saying[text], rng) for _ in range(100))
            other = next((each for each in others if each.origin != speaker.origin), speaker)
            said.append((text, self._take(other, text), start + rng.uniform(*lateness)))
        if kind == "again":
            text = text if rng.random() < 0.6 else pick([*speaker.said], rng)
            first = said[0][1]
            at = len(first) / RATE + rng.triangular(-0.1, -0.05, 0.4)
            start = min(start, max(seconds - at - 0.45, 0))
            said = [(said[0][0], first, start)]
            if start + at < seconds - 0.25:
                said.append((text, self._take(speaker, text), start + at))
        return said

    def _take(self, speaker, text):
        clip, rng = speaker.said[text].astype(np.float32), self._rng
        clip = soxr.resample(clip, RATE * rng.uniform(0.94, 1.06), RATE, "QQ")
        return stressed(clip, rng)

    def _other_sound(self):
        rng = self._rng
        if rng.random() < 0.25:
            return pick(self._cast.events, rng)[: 2 * RATE]
        return rooms.snatch(self._talk, round(RATE * rng.triangular(0.25, 0.4, 2)), rng)
