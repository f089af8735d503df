"""A sound as Whisper takes it in: the logarithm of its power in 80 mel bands, every 10 ms."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from assistant.hearing.audio import RATE, Samples, frame_spectra

_FRAME = 400
HOP = 160
_BANDS = 80
_WINDOW = np.hanning(_FRAME + 1)[:-1].astype(np.float32)
# The adaptation was fitted on sounds of this peak, with so many frames of silence after them.
_PEAK = 1.5
PADDING = 24


def spectrogram(sound: Samples) -> NDArray[np.float32]:
    """It has an even number of frames, two for each of the encoder's positions."""
    gain = _PEAK / max(float(np.abs(sound).max()), 1e-4)
    spectra = frame_spectra(np.pad(gain * sound, _FRAME // 2), _WINDOW, HOP)
    powers = np.pad(_FILTERS @ (np.abs(spectra) ** 2).T, ((0, 0), (0, PADDING + len(spectra) % 2)))
    bels = np.log10(np.maximum(powers, max(powers.max() * 1e-8, 1e-10)))
    return np.asarray((bels + 4) / 4, np.float32)


def mel_filters() -> NDArray[np.float32]:
    """Slaney's scale: linear up to 1 kHz, and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, _BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * step))
    hertz = np.fft.rfftfreq(_FRAME, 1 / RATE)
    triangles = (
        np.interp(hertz, e, [0, 2 / (e[2] - e[0]), 0]) for e in sliding_window_view(edges, 3)
    )
    return np.array(list(triangles), np.float32)


_FILTERS = mel_filters()
