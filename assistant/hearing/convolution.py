"""The spectrogram and the layers that the listener's two convolutional networks share."""

from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from assistant.hearing.audio import BLOCK, Samples, Spectra, frame_spectra

Floats = NDArray[np.float32]

WINDOW = np.hanning(768).astype(np.float32)
FFT = 1024
# Up to 2.6 kHz each bin is kept, as two voices show there as two sets of harmonics.
_FINE = slice(4, 164)
_COARSE = slice(164, 484)
_BINS_A_BAND = 10
_RANGE_DB = 60
# The band that each bin is in, or is nearest to.
BAND_OF_BIN = np.pad(
    np.arange(192).repeat([1] * 160 + [_BINS_A_BAND] * 32),
    (_FINE.start, FFT // 2 + 1 - _COARSE.stop),
    "edge",
)


def spectra(sound: Samples) -> Spectra:
    """One frame for each block."""
    return frame_spectra(sound, WINDOW, BLOCK, FFT)


def band_powers(frames: Spectra) -> Floats:
    power = frames.real**2 + frames.imag**2
    bands = power[:, _COARSE].reshape(len(power), -1, _BINS_A_BAND).sum(axis=2)
    return np.asarray(np.hstack([power[:, _FINE], bands]) + 1e-12, np.float32)


def spectrogram(powers: Floats) -> Floats:
    """By frame and band, from 1 at its peak down to 0."""
    decibels = 10 * np.log10(powers / powers.max() + 10 ** (-_RANGE_DB / 10))
    return np.asarray(1 + decibels / _RANGE_DB, np.float32)


class Layers:
    """As `fitting/convolution.py` saves them."""

    def __init__(self, file: Path) -> None:
        with np.load(file) as stored:
            self.outputs = [*map(str, stored["outputs"])]
            names = [name for name in stored.files if name != "outputs"]
            self._arrays = {name: _channels_last(stored[name]) for name in names}

    def by_frame(self, picture: Floats) -> Floats:
        """What it makes of each frame of a spectrogram, as (frame, 1, channel)."""
        image = 3 * picture[..., None] - 1
        image = self.layer("bands-1", self.layer("bands-0", image, stride=4), stride=2)
        hidden = self.layer("frames", image.reshape(len(image), 1, -1))
        for depth in range(sum(name.startswith("context") for name in self._arrays) // 2):
            hidden = hidden + self.layer(f"context-{depth}", hidden, dilation=2**depth)
        return hidden

    def layer(self, name: str, image: Floats, *, stride: int = 1, dilation: int = 1) -> Floats:
        """A convolution and ReLU on (frame, band, channel), strided in bands, dilated in frames."""
        weights = self._arrays[name]
        frames, bands, *_ = weights.shape
        reach, margin = frames // 2 * dilation, (bands - stride + 1) // 2
        padded = np.pad(image, ((reach, reach), (margin, margin), (0, 0)))
        windows = sliding_window_view(padded, (2 * reach + 1, bands, image.shape[2]))
        sums = np.tensordot(windows[:, ::stride, 0, ::dilation], weights, 3)
        return np.asarray(np.maximum(sums + self._arrays[f"{name}-bias"], 0), np.float32)

    def chances(self, hidden: Floats) -> Floats:
        """The last layer, on the last axis. Each output has a chance of its own."""
        log_odds = hidden @ self._arrays["last"].T + self._arrays["last-bias"]
        return np.asarray(0.5 + np.tanh(log_odds / 2) / 2, np.float32)


def _channels_last(stored: Floats) -> Floats:
    """A kernel as (frame, band, input, output), so that its windows are quick to copy."""
    return np.ascontiguousarray(stored.transpose(2, 3, 1, 0) if stored.ndim == 4 else stored, "f")
