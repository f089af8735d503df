"""A sound as Whisper takes it in: the logarithm of its power in 80 mel bands, every 10 ms."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from assistant.hearing.audio import RATE, Samples, frame_spectra

_FRAME = 400
HOP = 160
_BANDS = 80
_WINDOW = np.hanning(_FRAME + 1)[:-1].astype(np.float32)
# Whisper makes out a distant voice best when it is this loud, and ten decibels brighter.
_PEAK = 1.5
_BRIGHTER = np.logspace(-0.5, 0.5, _BANDS)[:, None]
# The noise is in the quietest third of what came before. Its swells are measured in patches of
# bands and frames, and covered by this many times their size.
_LULL_FRAMES = 9
_LULL_PERCENTILE = 35
_PATCH = (3, 5)
_COVER = 1.5


def spectrogram(sound: Samples, earlier: Samples, frames: int) -> NDArray[np.float32]:
    """Whisper listens to the voices across the room too. A steady noise that covers their swells,
    as the `earlier` sound has them, hides them from it far better than turning them down does."""
    gain = _PEAK / max(float(np.abs(sound).max()), 1e-4)
    powers = (_powers(sound) + _COVER * _swells(earlier)) * _BRIGHTER * gain**2
    powers = np.pad(powers, ((0, 0), (0, frames - powers.shape[1])))
    bels = np.log10(np.maximum(powers, max(powers.max() * 1e-8, 1e-10)))
    return np.asarray((bels + 4) / 4, np.float32)


def _swells(sound: Samples) -> NDArray[np.float32]:
    """How much each band's noise comes and goes. A tap or a fan has little of that."""
    powers = _powers(sound)
    levels = np.convolve(powers.sum(axis=0), np.ones(_LULL_FRAMES), "same")
    padded = np.pad(powers, [(size // 2, size // 2) for size in _PATCH], "edge")
    patches = sliding_window_view(padded, _PATCH).mean(axis=(2, 3))
    lulls = patches[:, levels <= np.percentile(levels, _LULL_PERCENTILE)]
    return np.asarray(lulls.std(axis=1, keepdims=True))


def _powers(sound: Samples) -> NDArray[np.float32]:
    spectra = frame_spectra(np.pad(sound, _FRAME // 2), _WINDOW, HOP)
    return np.asarray(_FILTERS @ (np.abs(spectra) ** 2).T)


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
