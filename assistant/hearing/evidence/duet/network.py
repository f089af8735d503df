"""Runs the convolutional network that `python -m fitting.duets` writes."""

from functools import cache
from pathlib import Path

import numpy as np
import soxr

from assistant.hearing.audio import RATE, Samples
from assistant.hearing.convolution import Floats, Layers, band_powers, spectra, spectrogram

# Beside an output for each word: two speakers said a word each, and they said the same at once.
TWO_VOICES = "two voices"
TWICE = "twice"

# It hears a sound at each of these speeds, since its mistakes seldom survive a change of pitch.
_SPEEDS = (0.87, 0.93, 1.0, 1.07, 1.15)


class DuetNetwork:
    def __init__(self, file: Path) -> None:
        self._layers = Layers(file)

    def chances(self, sound: Samples) -> dict[str, float]:
        """Of each output, on its own."""
        heads = [self._head(soxr.resample(sound, RATE * speed, RATE)) for speed in _SPEEDS]
        # The last layer is linear, so this is the mean of their log-odds.
        chances = self._layers.chances(np.mean(heads, axis=0))
        return dict(zip(self._layers.outputs, map(float, chances), strict=True))

    def _head(self, sound: Samples) -> Floats:
        hidden = self._layers.by_frame(spectrogram(band_powers(spectra(sound))))
        pooled = np.hstack([hidden.max(axis=0), hidden.mean(axis=0)])[None]
        return self._layers.layer("head", pooled).ravel()


def network_file(folder: Path) -> Path:
    return folder / "hearing-duets.npz"


@cache
def shipped_network(folder: Path) -> DuetNetwork:
    """Of the language in that folder."""
    return DuetNetwork(network_file(folder))
