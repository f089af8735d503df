"""Simulated rooms: seats at a table, the noise of a party, and a loudspeaker's echo."""

from dataclasses import dataclass
from functools import cache

import numpy as np
import pyroomacoustics
import soxr
from scipy.signal import fftconvolve

from assistant.hearing.audio import BLOCK, RATE
from testbed.hearing import voices

VOICE_LEVEL = 0.04
# Babble repeats after this many samples, which is quicker to make.
LOOP = 40 * RATE
_ROOM = (5.5, 4.2, 2.5)
_SEATS = (0.55, 0.75, 1.0, 0.65, 0.9)


def decibels(gain):
    return 10 ** (gain / 20)


@cache
def response(distance, reverberation=0.4, size=_ROOM):
    absorption, order = pyroomacoustics.inverse_sabine(reverberation, size)
    walls = pyroomacoustics.Material(absorption)
    room = pyroomacoustics.ShoeBox(size, fs=RATE, materials=walls, max_order=min(order, 40))
    angle, microphone = 17 * distance, np.array([0.46 * size[0], 0.52 * size[1], 0.75])
    room.add_source(microphone + distance * np.array([np.cos(angle), np.sin(angle), 0.4]))
    room.add_microphone(microphone)
    room.compute_rir()
    ring = room.rir[0][0]
    return ring[np.abs(ring).argmax() - 16 :]


def from_distance(sound, distance, level=VOICE_LEVEL):
    heard = fftconvolve(sound, response(distance))
    return heard * level / heard[: len(sound)].std()


def from_seat(sound, seat, level=VOICE_LEVEL):
    return from_distance(sound, _SEATS[seat % len(_SEATS)], level)


def babble(talk, length, below, rng, loop=LOOP):
    """Six people talking across the room, `below` decibels under an answer."""
    murmur = np.zeros(loop or length)
    for talker in range(6):
        speech = np.concatenate([talk[i] for i in rng.permutation(len(talk))])
        murmur += from_distance(np.resize(speech, len(murmur)), 1.5 + talker / 15)[: len(murmur)]
    return np.resize(murmur / murmur.std(), length) * VOICE_LEVEL * decibels(-below)


def snatch(talk, length, rng):
    """Some of somebody's talk, which starts and fades out anywhere."""
    while True:
        source = talk[rng.integers(len(talk))]
        piece = source[rng.integers(max(1, len(source) - length)) :][:length]
        if piece.std() > 0.3:
            piece = voices.trimmed(piece)
            return piece * np.minimum(1, np.arange(len(piece))[::-1] / (0.05 * RATE))


def steady_talk(talk, length, rng):
    """One speaker after another, from anywhere in the first one's talk."""
    order = np.concatenate([talk[i] for i in rng.permutation(len(talk))])
    piece = np.resize(order[rng.integers(RATE) :], length)
    return piece * np.minimum(1, np.arange(length)[::-1] / (0.05 * RATE))


def television(talk, length, rng):
    """One voice across the room that never stops, 12 dB under an answer."""
    return from_distance(steady_talk(talk, length, rng), 1.7, VOICE_LEVEL * decibels(-12))[:length]


def add(track, sound, at):
    start = round(at * RATE)
    track[start : start + len(sound)] += sound[: len(track) - start]


def in_blocks(track):
    whole = len(track) // BLOCK * BLOCK
    return np.clip(track[:whole], -1, 1).astype(np.float32).reshape(-1, BLOCK)


@dataclass(frozen=True)
class Loudspeaker:
    delay: float
    # How much faster its clock runs than the microphone's, in parts per million.
    drift: float = 0.0
    # How hard its loudest peak is driven into saturation; 1 flattens that peak by a quarter.
    drive: float = 1.0
    # The share by which its speed goes up and down, as when a sound server chases a latency.
    wander: float = 0.0

    def echo(self, played, level=VOICE_LEVEL):
        """What the microphone gets, at `level` while the host speaks."""
        bent = np.tanh(played * self.drive / np.abs(played).max())
        drifted = soxr.resample(bent, RATE * (1 + self.drift / 1e6), RATE)
        if self.wander:
            now = np.arange(len(drifted))
            speeds = 1 + self.wander * np.sign(np.sin(now / RATE))
            drifted = np.interp(np.cumsum(speeds), now, drifted)
        late = np.pad(fftconvolve(drifted, response(0.4)), (round(self.delay * RATE), RATE))
        heard = late[: len(played)]
        return heard * level / np.sqrt((heard**2).sum() / np.count_nonzero(played))
