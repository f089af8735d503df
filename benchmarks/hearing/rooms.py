"""Simulated rooms: seats at a table, the noise of a party, and a loudspeaker's echo."""

from dataclasses import dataclass
from functools import cache

import numpy as np
import pyroomacoustics
import soxr
from scipy.signal import fftconvolve

from assistant.hearing.audio import BLOCK, RATE

VOICE_LEVEL = 0.04
# Babble repeats after this many samples, which is quicker to make.
LOOP = 40 * RATE
_ROOM, _MICROPHONE = (5.5, 4.2, 2.5), np.array([2.5, 2.2, 0.75])
_SEATS = (0.55, 0.75, 1.0, 0.65, 0.9)


def decibels(gain):
    return 10 ** (gain / 20)


@cache
def _response(distance, reverberation=0.4):
    absorption, _ = pyroomacoustics.inverse_sabine(reverberation, _ROOM)
    walls = pyroomacoustics.Material(absorption)
    room = pyroomacoustics.ShoeBox(_ROOM, fs=RATE, materials=walls, max_order=28)
    angle = 17 * distance
    room.add_source(_MICROPHONE + distance * np.array([np.cos(angle), np.sin(angle), 0.4]))
    room.add_microphone(_MICROPHONE)
    room.compute_rir()
    response = room.rir[0][0]
    return response[np.abs(response).argmax() - 16 :]


def from_distance(sound, distance, level=VOICE_LEVEL):
    heard = fftconvolve(sound, _response(distance))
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

    def echo(self, played, level=VOICE_LEVEL):
        """What the microphone gets, at `level` while the host speaks."""
        bent = np.tanh(played * self.drive / np.abs(played).max())
        drifted = soxr.resample(bent, RATE * (1 + self.drift / 1e6), RATE)
        late = np.pad(fftconvolve(drifted, _response(0.4)), (round(self.delay * RATE), RATE))
        heard = late[: len(played)]
        return heard * level / np.sqrt((heard**2).sum() / np.count_nonzero(played))
