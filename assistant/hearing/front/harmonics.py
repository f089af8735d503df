"""Compares what was heard with what was played, by the fine stripes of a voice's harmonics.

They survive a room and a wandering delay. Arrays "by delay" start with the longest delay.
"""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from assistant.hearing.audio import BLOCK, Recent, Samples, frame_spectra
from assistant.hearing.front.echo_filter import LONGEST_DELAY

FRAME = 1024
_HOP = 160
_WINDOW = np.hanning(FRAME).astype(np.float32)
_BINS = slice(8, 280)
_SMOOTHING_BINS = 17
# The played samples may be noted this much after their own echo.
_EARLIEST = 2 * BLOCK
DELAYS = (LONGEST_DELAY + _EARLIEST) // _HOP + 1
# A delay carries an echo if a phrase is this alike there, on average.
_ECHO_LIKENESS = 0.3
_HALF_A_PHRASE_FRAMES = 75
# Less speech than this can be alike by chance, so it counts for less.
_LEAST_SPEECH_FRAMES = 15
_SYLLABLE_FRAMES = 15

Frames = NDArray[np.float32]
Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class Comparison:
    """One sound against all that was played in the seconds before it."""

    # By the sound's frame and by delay. Over all frames they add up to a likeness of at most 1.
    shares: Frames

    def likeness(self, left_out: Flags | None = None) -> Frames:
        """By delay. `left_out` marks played frames, from the earliest that it was compared with."""
        if left_out is None:
            return np.asarray(self.shares.sum(axis=0))
        flags = np.pad(left_out, (0, len(self.shares) + DELAYS))
        counted = ~sliding_window_view(flags, DELAYS)[: len(self.shares)]
        return np.asarray((self.shares * counted).sum(axis=0))


@dataclass(frozen=True)
class Echoes:
    # The delays at which the host's voice has lately come back.
    delays: Flags
    # The played frames that have come back, in the order that a `Comparison` takes them.
    returned: Flags


def compare(sound: Samples, played: Recent, start: int) -> Comparison | None:
    """`sound` began at sample `start`. None if nothing was played."""
    before = _played_before(played, start, start + len(sound))
    if not before.any():
        return None
    ours, theirs = _fine_structure(sound), _fine_structure(before)
    energies = sliding_window_view(_energies(theirs), DELAYS).sum(axis=0)
    return Comparison(_products(ours, theirs) / np.sqrt(energies * _energies(ours).sum() + 1e-12))


def find_echoes(microphone: Recent, played: Recent, now: int) -> Echoes:
    """In the seconds before sample `now`."""
    start, end = now - LONGEST_DELAY, now + FRAME // 2
    heard = _fine_structure(microphone.between(start, end))
    theirs = _fine_structure(_played_before(played, start, end))
    # Each frame counts by how loud the host was, however loud the table was.
    weights = sliding_window_view(np.sqrt(_energies(theirs)), DELAYS)
    alike = _products(heard / np.sqrt(_energies(heard) + 1e-12)[:, None], theirs)

    def mean_likeness(before: int, after: int, least_weight: float) -> Frames:
        weight = _sums(weights, before, after) + least_weight + 1e-6
        return np.asarray(_sums(alike, before, after) / weight, np.float32)

    half = _HALF_A_PHRASE_FRAMES
    in_phrase = mean_likeness(half, half, _LEAST_SPEECH_FRAMES * float(weights.max()) / 2)
    frames, best = np.arange(len(heard)), in_phrase.argmax(axis=1)
    # A delay can jump in mid-phrase, so each moment must be alike with what follows it, too.
    in_syllable = mean_likeness(0, _SYLLABLE_FRAMES, 0)
    echoed = np.minimum(in_phrase, in_syllable)[frames, best] > _ECHO_LIKENESS
    delays, returned = np.zeros(DELAYS, bool), np.zeros(len(theirs), bool)
    delays[best[echoed]] = returned[(frames + best)[echoed]] = True
    return Echoes(delays, returned[LONGEST_DELAY // _HOP :])


def _played_before(played: Recent, start: int, end: int) -> Samples:
    """All that may have reached the microphone between those samples."""
    return played.between(start - LONGEST_DELAY, end + _EARLIEST)


def _products(heard: Frames, played: Frames) -> Frames:
    """By heard frame and by delay."""
    return np.array([row[n : n + DELAYS] for n, row in enumerate(heard @ played.T)])


def _sums(frames: Frames, before: int, after: int) -> Frames:
    """Over each frame and its neighbours."""
    totals = np.cumsum(np.pad(frames, [(before + 1, after), (0, 0)]), axis=0)
    return np.asarray(totals[before + after + 1 :] - totals[: len(frames)])


def _energies(stripes: Frames) -> Frames:
    return np.asarray(np.einsum("ij,ij->i", stripes, stripes))


def _fine_structure(sound: Samples) -> Frames:
    """A spectrogram less its broad shape, which belongs to the word and the room."""
    spectra = frame_spectra(sound, _WINDOW, _HOP)
    levels = np.sqrt(np.abs(spectra[:, _BINS]))
    sums = np.cumsum(levels, axis=1)
    broad = (sums[:, _SMOOTHING_BINS:] - sums[:, :-_SMOOTHING_BINS]) / _SMOOTHING_BINS
    reach = _SMOOTHING_BINS // 2
    return np.asarray(levels[:, reach + 1 : -reach] - broad, np.float32)
