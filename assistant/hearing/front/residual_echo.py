"""Tells a player's voice from what an echo filter leaves when it slips.

A slip of a fraction of a sample leaves enough for a recogniser to read the host's last word, and
an underrun leaves all of it. The filter still predicts each pitch's strength, if early or late.
"""

from dataclasses import dataclass

import numpy as np

from assistant.hearing.audio import BLOCK, RATE, Samples, frame_spectra

# In samples, by which the echo may come later or earlier than predicted.
LONGEST_SLIP = RATE * 24 // 100
_EARLIEST = 2 * BLOCK
_FRAME = 512
_STEP = 64
_STEPS_A_HOP = 2
_WINDOW = np.hanning(_FRAME).astype(np.float32)
# From 200 Hz to 4 kHz. Above that, a filter loses its hold first.
_BINS = slice(6, 128)


@dataclass(frozen=True)
class Residual:
    """Energies: before and after cancelling, and what no slip of the echo accounts for."""

    heard: float
    rest: float
    unexplained: float


def residual(microphone: Samples, rest: Samples, length: int, ago: int) -> Residual:
    """Of `length` blocks that ended `ago` blocks before both sounds do."""
    start = max(0, len(rest) - (length + ago) * BLOCK - _FRAME // 2)
    end = max(start + _FRAME, len(rest) - max(0, ago - 2) * BLOCK)
    heard, left = (_strengths(s[start:end], _STEP * _STEPS_A_HOP) for s in (microphone, rest))
    echo = np.pad(microphone - rest, (LONGEST_SLIP, _EARLIEST))
    predicted = _strengths(echo[start : end + LONGEST_SLIP + _EARLIEST], _STEP)
    unexplained = min(
        _energy(np.maximum(heard - predicted[slip::_STEPS_A_HOP][: len(heard)], 0))
        for slip in range((LONGEST_SLIP + _EARLIEST) // _STEP + 1)
    )
    return Residual(_energy(heard), _energy(left), unexplained)


def _strengths(sound: Samples, hop: int) -> Samples:
    return np.asarray(np.abs(frame_spectra(sound, _WINDOW, hop)[:, _BINS]), np.float32)


def _energy(strengths: Samples) -> float:
    return float(np.vdot(strengths, strengths))
