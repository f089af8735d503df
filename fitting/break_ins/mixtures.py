"""Made-up moments in which somebody is talking, and a nearer voice may break in."""

import numpy as np
from scipy.signal import fftconvolve

from assistant.hearing.audio import RATE, blocks
from assistant.hearing.convolution import FFT, WINDOW, band_powers, spectra, spectrogram
from assistant.hearing.front.break_ins import VIEW
from fitting.cast import VOICES, Cast, any_size, pick
from fitting.sayings import lines
from testbed.hearing import rooms, texts, voices

# Sounds are put in a room and transformed once, and then mixed as spectra, which is far quicker.
# A stock has so many of each kind, and lasts for so many mixtures.
_TALKS = 500
_VOICES = 1500
_NOISES = 12
_STOCK_LIFE = 16_000
_SIZES = ((4, 3.5, 2.4), (5.8, 4.6, 2.7), (7, 5, 3))
_REVERBERATION = (0.2, 0.3, 0.4, 0.5, 0.65)
_NEAR = (0.4, 0.5, 0.6, 0.72, 0.85, 1.0, 1.15)
_ANYWHERE = (*_NEAR, 1.3, 1.6, 1.8)
_HERTZ = np.linspace(0, RATE / 2, FFT // 2 + 1)
_TAIL = RATE // 3


def _some_talk():
    return lines("talk.txt")[::4]


class Mixtures:
    def __init__(self, folder, rng):
        self._rng, self._cast, self._made = rng, Cast(folder), 0
        remarks = [clip for said in self._cast.remarks.values() for clip in said]
        self._short_remarks = [clip for clip in remarks if len(clip) < 1.8 * RATE]
        self._long_remarks = [clip for clip in remarks if len(clip) > 2 * RATE]
        self._answers = [text for said in texts.ANSWERS.values() for text in said]

    def batch(self, size):
        """Spectrograms, whether the voice is speaking in each frame, and its share of each band."""
        if self._made % _STOCK_LIFE < size:
            self._restock()
        self._made += size
        made = [self._example() for _ in range(size)]
        return tuple(np.array(each, np.float32) for each in zip(*made, strict=True))

    def _restock(self):
        rng = self._rng
        self._talks = [self._in_a_room(self._talk(), _ANYWHERE)[0] for _ in range(_TALKS)]
        self._voices = [self._in_a_room(self._voice(), _NEAR) for _ in range(_VOICES)]
        events = (any_size(event[: 2 * RATE], rng) for event in self._cast.events)
        self._events = [self._in_a_room(event, _ANYWHERE)[0] for event in events]
        length = 10 * RATE
        noises = [rooms.babble(self._cast.talk, length, 0, rng, None) for _ in range(_NOISES)]
        noises += [np.resize(noise, length) for noise in self._cast.noises]
        self._noises = [spectra(np.float32(noise / noise.std())) for noise in noises]

    def _talk(self):
        rng, chance = self._rng, self._rng.random()
        if chance < 0.15:
            voice, some = pick(VOICES, rng), rng.choice(_some_talk(), 4)
            return any_size(np.concatenate([voices.say(str(text), voice) for text in some]), rng)
        clip = pick(self._cast.talk if chance < 0.7 else self._long_remarks, rng)
        return any_size(clip[rng.integers(max(1, len(clip) - 7 * RATE)) :][: 7 * RATE], rng)

    def _voice(self):
        rng, cast, chance = self._rng, self._cast, self._rng.random()
        if chance < 0.52:
            return cast.say(cast.some_word(rng), rng)
        if chance < 0.72:
            return cast.say(pick(self._answers, rng), rng)
        if chance < 0.8:
            return cast.say(pick(_some_talk(), rng), rng)[: 2 * RATE]
        if chance < 0.88:
            return any_size(pick(self._short_remarks, rng), rng)
        # Without these, it would learn to tell the words' recordings from the talk's.
        return any_size(rooms.snatch(cast.talk, round(RATE * rng.uniform(0.35, 1.3)), rng), rng)

    def _in_a_room(self, clip, distances):
        """Its spectra at unit level, and for how many frames it is spoken."""
        rng = self._rng
        ring = rooms.response(pick(distances, rng), pick(_REVERBERATION, rng), pick(_SIZES, rng))
        heard = fftconvolve(clip, ring[: _TAIL if rng.random() < 0.94 else 20])
        heard = np.pad(heard / heard[: len(clip)].std(), len(WINDOW) // 2)
        return spectra(np.float32(heard)), blocks(len(clip) / RATE)

    def _example(self):
        rng, chance = self._rng, self._rng.random()
        noise = pick(self._noises, rng)
        others = noise[rng.integers(len(noise) - VIEW) :][:VIEW] * self._colour(
            -rng.triangular(2, 24, 40)
        )
        if chance < 0.92:
            others += self._placed(self._talks, 0)
        if chance < 0.2:
            others += self._placed(self._talks, rng.uniform(-16, -3))
        if rng.random() < 0.08:
            others += self._placed(self._events, rng.uniform(-8, 8))
        ours, speaking = np.zeros_like(others), np.zeros(VIEW)
        if rng.random() < 0.6:
            voice, length = pick(self._voices, rng)
            at = rng.integers(blocks(0.2), max(VIEW - length - blocks(0.1), blocks(0.3)))
            voice = voice[: VIEW - at]
            ours[at : at + len(voice)] = voice * self._colour(rng.triangular(-1, 5, 20))
            speaking[at + 1 : at + length] = 1
        powers, rest = band_powers(ours), band_powers(others)
        shares = np.sqrt((powers - 1e-12).clip(0) / (powers + rest))
        return spectrogram(band_powers(ours + others)), speaking, shares

    def _placed(self, sounds, gain):
        """Someone may start or stop at any time, and may stress a word without being another."""
        rng, talk = self._rng, pick(sounds, self._rng)
        padded = np.pad(talk, ((VIEW // 2,) * 2, (0, 0)))
        piece = padded[rng.integers(len(talk)) :][:VIEW] * self._colour(gain)
        if rng.random() < 0.25:
            distance = (np.arange(VIEW) - rng.integers(VIEW)) / rng.uniform(6, 15)
            stress = rooms.decibels(rng.uniform(2, 7) * np.exp(-(distance**2)))
            piece *= np.float32(stress)[:, None]
        return piece

    def _colour(self, gain):
        corners = (0, 200, 500, 1200, 2500, 5000, 8000)
        ripple = np.interp(_HERTZ, corners, self._rng.normal(0, (6, 3, 2, 2, 3, 4, 7)))
        return np.float32(rooms.decibels(gain + ripple))
