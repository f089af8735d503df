"""Any room and any microphone, quickly enough to make each example of a fit afresh."""

from functools import cache, lru_cache
from itertools import product

import numpy as np
from scipy.fft import irfft, next_fast_len, rfft
from scipy.signal import fftconvolve

from assistant.hearing.audio import RATE
from fitting.cast import pick
from testbed.hearing import rooms

ROOM_SIZES = ((4, 3.5, 2.4), (5.8, 4.6, 2.7), (7, 5, 3))
_ROOMS = [*product((0.2, 0.3, 0.4, 0.5, 0.65), ROOM_SIZES)]
DISTANCES = (0.4, 0.5, 0.6, 0.72, 0.85, 1.0, 1.15, 1.3)
_TAIL = RATE // 2
# How much a word's loudness varies over time, and over pitch.
_STRESS_DB = 4
_TIMBRE_DB = 4
_RIPPLE_HERTZ = np.array([0, 200, 500, 1200, 2500, 4000, 5500, 8000])
_MURMURS = 5


@cache
def _ring(room, distance):
    ring = rooms.response(distance, *room)[:_TAIL]
    return (ring / np.linalg.norm(ring)).astype(np.float32)


@lru_cache(maxsize=len(_ROOMS) * len(DISTANCES))
def _response(room, distance, length):
    return rfft(_ring(room, distance), length)


def contour(length, knots, spread, rng):
    places = np.linspace(0, length, knots)
    return np.interp(np.arange(length), places, rng.normal(0, spread, knots)).astype(np.float32)


def stressed(clip, rng):
    """People differ most in how loud each sound of a word is, beside its vowel."""
    clip = clip * rooms.decibels(contour(len(clip), 6, _STRESS_DB, rng))
    return clip / clip.std()


def _ripple(bins, spread_db, rng):
    """A gain for each bin. On average it is 1 where a voice is strongest."""
    gains = rooms.decibels(rng.normal(0, spread_db, len(_RIPPLE_HERTZ)))
    places = _RIPPLE_HERTZ * 2 * bins / RATE
    return np.interp(np.arange(bins), places, gains / gains[1:4].mean()).astype(np.float32)


class Acoustics:
    def __init__(self, cast, rng):
        self._rng = rng
        babble = (rooms.babble(cast.talk, rooms.LOOP, 0, rng) for _ in range(_MURMURS))
        voice = fftconvolve(np.concatenate(cast.talk)[: 3 * rooms.LOOP], rooms.response(1.8))
        backgrounds = (*babble, voice, *cast.noises, rng.normal(size=rooms.LOOP))
        self._backgrounds = [(each / each.std()).astype(np.float32) for each in backgrounds]

    def heard(self, placed, length, below):
        """Each clip is `placed` at a time, a distance and a gain, with the noise so far `below`."""
        rng, room, size = self._rng, pick(_ROOMS, self._rng), next_fast_len(length + _TAIL, True)
        mix, is_dry = 0, rng.random() < 0.08
        for clip, at, distance, gain in placed:
            track = np.zeros(length, np.float32)
            rooms.add(track, clip * rooms.decibels(gain), at)
            voice = rfft(track, size) * _ripple(size // 2 + 1, _TIMBRE_DB, rng)
            mix = mix + voice * (1 if is_dry else _response(room, distance, size))
        background = pick(self._backgrounds, rng)
        noise = np.resize(background[rng.integers(max(1, len(background) - size)) :][:size], size)
        mix += rfft(noise) * rooms.decibels(-below)
        sound = irfft(mix * self._microphone(len(mix)), size)[:length]
        limit = np.abs(sound).max() * (rng.uniform(0.25, 1) if rng.random() < 0.12 else 1)
        return sound.clip(-limit, limit)

    def _microphone(self, bins):
        rng, hertz = self._rng, np.linspace(1, RATE / 2, bins, dtype=np.float32)
        low, high = pick((30, 80, 150, 280), rng), pick((9000, 9000, 7000, 4500), rng)
        band = (1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 8)
        return _ripple(bins, 3, rng) / np.sqrt(band)
