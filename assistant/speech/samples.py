"""Trimming, levelling and changing the speed or pitch of mono sound."""

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 22050
SILENCE: Samples = np.zeros(0, np.float32)
# The RMS of the sounding parts of speech and cues: 19 dB below full scale.
LOUDNESS = 0.11


def _frame_levels(samples: Samples, size: int) -> Samples:
    frames = np.pad(samples, (0, -len(samples) % size)).reshape(-1, size)
    levels: Samples = np.sqrt(np.mean(frames**2, axis=1))
    return levels


def trim(samples: Samples, rate: int) -> Samples:
    """Without the silence at either end. A soft final "f" is not silence."""
    if not samples.any():
        return SILENCE
    size = rate // 200
    levels = _frame_levels(samples, size)
    sounding = np.flatnonzero(levels > levels.max() / 150)
    kept = samples[max(sounding[0] - 1, 0) * size : (sounding[-1] + 2) * size].copy()
    fade = np.linspace(0, 1, min(size // 2, len(kept)), dtype=np.float32)
    kept[: len(fade)] *= fade
    kept[-len(fade) :] *= fade[::-1]
    return kept


def loudness(samples: Samples) -> float:
    """RMS over the 50 ms stretches that are within 15 dB of the loudest."""
    levels = _frame_levels(samples, RATE // 20)
    return float(np.sqrt(np.mean(levels[levels >= levels.max() * 0.18] ** 2)))


def level(samples: Samples, target: float = LOUDNESS) -> Samples:
    """At the target loudness, with the rare peak rounded off below full scale."""
    if not samples.any():
        return samples
    scaled = samples * (target / loudness(samples))
    over = np.maximum(np.abs(scaled) - 0.7, 0)
    rounded: Samples = scaled - np.sign(scaled) * (over - 0.28 * np.tanh(over / 0.28))
    return rounded.astype(np.float32)


def change_speed(samples: Samples, factor: float) -> Samples:
    """At the same pitch: overlap-add of the pieces that best continue the wave (WSOLA)."""
    if factor == 1:
        return samples
    hop, reach = RATE // 100, RATE // 160
    window = np.hanning(2 * hop + 1)[:-1].astype(np.float32)
    source = np.pad(samples, (reach, 4 * hop + 2 * reach))
    pieces = int(len(samples) / factor / hop) + 1
    result = np.zeros((pieces + 1) * hop, np.float32)
    follows = reach
    for piece in range(pieces):
        earliest = int(piece * hop * factor)
        candidates = source[earliest : earliest + 2 * (reach + hop)]
        fit = np.correlate(candidates, source[follows : follows + 2 * hop])
        start = earliest + int(fit.argmax())
        result[piece * hop : (piece + 2) * hop] += window * source[start : start + 2 * hop]
        follows = start + hop
    return result


def change_pitch(samples: Samples, factor: float) -> Samples:
    """At the same speed, as from a smaller or a bigger throat."""
    if factor == 1 or not len(samples):
        return samples
    return level(change_speed(soxr.resample(samples, RATE * factor, RATE), 1 / factor))
