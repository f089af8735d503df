"""The one audio format inside the listener, and a memory of its last few seconds."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Samples = NDArray[np.float32]
Spectra = NDArray[np.complex64]

RATE = 16000
BLOCK = 320

_WINDOW = np.hanning(2 * BLOCK).astype(np.float32)
_HERTZ = np.fft.rfftfreq(2 * BLOCK, 1 / RATE)
# Hum and rumble lie below a voice, and the clatter of dishes above it.
_VOICE = (_HERTZ / np.hypot(_HERTZ, 300)) ** 4 / (1 + (_HERTZ / 4000) ** 2) / (0.75 * BLOCK**2)


def blocks(seconds: float) -> int:
    return round(seconds * RATE / BLOCK)


def seconds(count: float) -> float:
    return count * BLOCK / RATE


def spectrum(sound: NDArray[np.floating], size: int | None = None) -> Spectra:
    """Along the last axis, after padding to that size."""
    size = size or sound.shape[-1]
    # NumPy stays in single precision, and works on several rows at once, only if it has to scale
    # and need not pad. That is up to ten times as quick.
    padded = np.zeros((*sound.shape[:-1], size), np.float32)
    padded[..., : sound.shape[-1]] = sound
    return np.asarray(np.fft.rfft(padded, norm="forward") * np.float32(size), np.complex64)


def voice_power(two_blocks: Samples) -> float:
    heard = spectrum(two_blocks * _WINDOW)
    return float((heard.real**2 + heard.imag**2) @ _VOICE)


def frame_spectra(sound: Samples, window: Samples, hop: int, size: int | None = None) -> Spectra:
    return spectrum(sliding_window_view(sound, len(window))[::hop] * window, size)


class Recent:
    """The last values of an endless series, by their place in the whole series."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._values = np.zeros(2 * size, np.float32)
        self._filled = size
        self.count = 0

    def extend(self, values: Samples | list[float]) -> None:
        if self._filled + len(values) > len(self._values):
            self._values[: self._size] = self.last(self._size)
            self._filled = self._size
        self._values[self._filled : self._filled + len(values)] = values
        self._filled += len(values)
        self.count += len(values)

    def last(self, count: int) -> Samples:
        """A view, with zeros from before the series began."""
        return self._values[self._filled - min(count, self._size) : self._filled]

    def between(self, start: int, end: int) -> Samples:
        tail = self.last(self.count - start)
        return tail[: max(0, len(tail) - (self.count - end))]
