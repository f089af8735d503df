"""Runs the convolutional network that `python -m fitting.duets` writes."""

from functools import cache
from pathlib import Path

import numpy as np

from assistant.hearing.audio import Samples
from assistant.hearing.convolution import Layers, band_powers, spectra, spectrogram

# Beside an output for each word: two speakers said a word each, and they said the same at once.
TWO_VOICES = "two voices"
TWICE = "twice"


class DuetNetwork:
    def __init__(self, file: Path) -> None:
        self._layers = Layers(file)

    def chances(self, sound: Samples) -> dict[str, float]:
        """Of each output, on its own."""
        layers = self._layers
        hidden = layers.by_frame(spectrogram(band_powers(spectra(sound))))
        pooled = np.hstack([hidden.max(axis=0), hidden.mean(axis=0)])[None]
        chances = layers.chances(layers.layer("head", pooled).ravel())
        return dict(zip(layers.outputs, map(float, chances), strict=True))


def network_file(folder: Path) -> Path:
    return folder / "hearing-duets.npz"


@cache
def shipped_network(folder: Path) -> DuetNetwork:
    """Of the language in that folder."""
    return DuetNetwork(network_file(folder))
