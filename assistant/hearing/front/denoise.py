"""Turns the room's steady noise down a little. More would cost the recogniser soft consonants."""

import numpy as np

from assistant.hearing.audio import Samples, frame_spectra

_FRAME = 512
_HOP = 128
_WINDOW = np.hanning(_FRAME + 1)[:-1].astype(np.float32)
_OVERLAP_GAIN = float(_WINDOW @ _WINDOW) / _HOP
# No band is turned down by more than 6 dB.
_LEAST_GAIN = 0.5
# How much of a frame's estimate of the speech comes from the frame before.
_INERTIA = 0.9
_QUIET_PERCENTILE = 60


def denoised(sound: Samples, earlier: Samples) -> Samples:
    """A decision-directed Wiener filter. The noise is the quieter part of the `earlier` sound."""
    powers = np.abs(frame_spectra(earlier, _WINDOW, _FRAME // 2)) ** 2
    levels = powers.sum(axis=1)
    noise = powers[levels <= np.percentile(levels, _QUIET_PERCENTILE)].mean(axis=0) + 1e-12
    spectra = frame_spectra(np.pad(sound, _FRAME), _WINDOW, _HOP)
    speech = np.zeros_like(noise)
    for spectrum, over_noise in zip(spectra, np.abs(spectra) ** 2 / noise, strict=True):
        expected = _INERTIA * speech + (1 - _INERTIA) * np.maximum(over_noise - 1, 0)
        gain = np.maximum(expected / (1 + expected), _LEAST_GAIN)
        speech = gain**2 * over_noise
        spectrum *= gain
    clean = np.zeros(len(sound) + 2 * _FRAME, np.float32)
    for index, frame in enumerate(np.fft.irfft(spectra) * _WINDOW / _OVERLAP_GAIN):
        clean[index * _HOP :][:_FRAME] += frame
    return clean[_FRAME:-_FRAME]
