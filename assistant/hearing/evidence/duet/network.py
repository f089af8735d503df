"""Runs the convolutional network that `python -m fitting.duets` writes."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from assistant.hearing.audio import BLOCK, Samples

# Beside an output for each word: two speakers said a word each, and they said the same.
TWO_VOICES = "two voices"
TWICE = "twice"

_WINDOW = np.hanning(768).astype(np.float32)
_FFT = 1024
# Up to 2.6 kHz each bin is kept, as two voices show there as two sets of harmonics.
_FINE = slice(4, 164)
_COARSE = slice(164, 484)
_BINS_A_BAND = 10
_RANGE_DB = 60


def spectrogram(sound: Samples) -> NDArray[np.float32]:
    """By frame and band, from 1 at its peak down to 0."""
    frames = sliding_window_view(sound, len(_WINDOW))[::BLOCK]
    power = np.abs(np.fft.rfft(frames * _WINDOW, _FFT)) ** 2
    bands = power[:, _COARSE].reshape(len(power), -1, _BINS_A_BAND).sum(axis=2)
    power = np.hstack([power[:, _FINE], bands]) + 1e-12
    decibels = 10 * np.log10(power / power.max() + 10 ** (-_RANGE_DB / 10))
    return np.asarray(1 + decibels / _RANGE_DB, np.float32)


class DuetNetwork:
    def __init__(self, file: Path) -> None:
        with np.load(file) as stored:
            self._outputs = [*map(str, stored["outputs"])]
            self._arrays = {name: stored[name] for name in stored.files}

    def chances(self, sound: Samples) -> dict[str, float]:
        """Of each output, on its own."""
        image = 3 * spectrogram(sound)[..., None] - 1
        image = self._layer("bands-1", self._layer("bands-0", image, stride=4), stride=2)
        hidden = self._layer("frames", image.reshape(len(image), 1, -1))
        for depth in range(sum(name.startswith("context") for name in self._arrays) // 2):
            hidden = hidden + self._layer(f"context-{depth}", hidden, dilation=2**depth)
        pooled = np.hstack([hidden.max(axis=0), hidden.mean(axis=0)])[None]
        last = self._layer("head", pooled).ravel()
        log_odds = self._arrays["last"] @ last + self._arrays["last-bias"]
        return dict(zip(self._outputs, map(float, 0.5 + np.tanh(log_odds / 2) / 2), strict=True))

    def _layer(
        self, name: str, image: NDArray[np.float32], *, stride: int = 1, dilation: int = 1
    ) -> NDArray[np.float32]:
        """A convolution and ReLU on (frame, band, channel), strided in bands, dilated in frames."""
        weights = self._arrays[name].astype(np.float32)
        *_, frames, bands = weights.shape
        reach, margin = frames // 2 * dilation, (bands - stride + 1) // 2
        padded = np.pad(image, ((reach, reach), (margin, margin), (0, 0)))
        windows = sliding_window_view(padded, (2 * reach + 1, bands), (0, 1))
        sums = np.tensordot(windows[:, ::stride, :, ::dilation], weights, ((2, 3, 4), (1, 2, 3)))
        return np.asarray(np.maximum(sums + self._arrays[f"{name}-bias"], 0), np.float32)


def network_file(folder: Path) -> Path:
    return folder / "hearing-duets.npz"


@cache
def shipped_network(folder: Path) -> DuetNetwork:
    """Of the language in that folder."""
    return DuetNetwork(network_file(folder))
