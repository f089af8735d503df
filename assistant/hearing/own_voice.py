"""Knows the host's own voice when it comes back, however late and by whatever way.

The canceller needs a steady path that it has had time to learn. This needs neither: it compares the
fine stripes of a voice's harmonics, which survive a room and a wandering delay. Two people share
them for a short word now and then, so a faint likeness counts only while the path is unknown.
"""

import numpy as np
from numpy.typing import NDArray

from assistant.hearing.audio import BLOCK, RATE, Recent, Samples, blocks, frame_spectra
from assistant.hearing.echo_filter import LONGEST_DELAY
from assistant.hearing.segmenter import LEAD_IN, Utterance

_FRAME, _HOP = 1024, 160
_WINDOW = np.hanning(_FRAME).astype(np.float32)
_BINS, _SMOOTH = slice(8, 280), 17
_LONGEST = 3 * RATE
# A player's word seldom reaches the first likeness, and an echo hardly ever misses the second.
# Over a longer sound, chance makes less of a likeness.
_PLAINLY_ALIKE, _FAINTLY_ALIKE, _WORD_SECONDS = 0.65, 0.23, 0.4
# The path is known once this much of the host's sound has had time to come back with no surprise.
_PROOF = blocks(2)


class OwnVoice:
    def __init__(self) -> None:
        self._played = Recent(LONGEST_DELAY + _LONGEST + 2 * RATE)
        self._proof = self._since_proof = 0

    def forget_path(self) -> None:
        self._proof = self._since_proof = 0

    def hear(self, played: Samples) -> None:
        self._played.extend(played)
        self._proof += bool(played.any())
        self._since_proof += self._proof >= _PROOF

    def matches(self, said: Utterance) -> bool:
        likeness = self._likeness(said)
        if likeness > _PLAINLY_ALIKE * min(1, _WORD_SECONDS / said.length) ** 0.5:
            self.forget_path()
        return likeness > _FAINTLY_ALIKE and self._since_proof * BLOCK < LONGEST_DELAY

    def _likeness(self, said: Utterance) -> float:
        """From 0 to 1, with whatever the host played in the seconds before it."""
        end = (LEAD_IN + said.end - said.start) * BLOCK
        sound = said.sound[max(LEAD_IN * BLOCK - _FRAME // 2, end - _LONGEST) : end]
        until = said.end * BLOCK + 2 * BLOCK
        played = self._played.between(until - len(sound) - LONGEST_DELAY, until)
        if not played.any():
            return 0.0
        ours, theirs = _stripes(sound), _stripes(played)
        products = ours @ theirs.T
        delays = len(theirs) - len(ours) + 1
        shared = np.sum([row[n : n + delays] for n, row in enumerate(products)], axis=0)
        energies = np.convolve((theirs**2).sum(axis=1), np.ones(len(ours)), "valid")
        return float((shared / np.sqrt(energies * (ours**2).sum() + 1e-12)).max())


def _stripes(sound: Samples) -> NDArray[np.float32]:
    """A spectrogram less its broad shape, which belongs to the word and the room."""
    spectra = frame_spectra(sound, _WINDOW, _HOP)
    levels = np.sqrt(np.abs(spectra[:, _BINS]))
    sums = np.cumsum(levels, axis=1)
    broad = (sums[:, _SMOOTH:] - sums[:, :-_SMOOTH]) / _SMOOTH
    return np.asarray(levels[:, _SMOOTH // 2 + 1 : -(_SMOOTH // 2)] - broad, np.float32)
