"""A linear model of the way from loudspeaker to microphone, and how long that way takes.

WebRTC's canceller also mutes whoever speaks over the echo, and Speex's loses its hold when the two
clocks drift. This one only subtracts, and follows the drift: it is a partitioned Kalman filter in
the frequency domain, with a phase-locked loop on its delay.
"""

from functools import cache

import numpy as np

from assistant.hearing.audio import BLOCK, RATE, Recent, Samples, spectrum

# Three seconds through a television, and half of one through the computer.
LONGEST_DELAY = 7 * RATE // 2
PARTS = 16
# The filter starts this many samples before the loudest arrival.
_HEADROOM = 96
# The share of the echo path that is taken to stay the same from block to block.
_STEADINESS = 0.9995
# Of the phase-locked loop.
_PHASE_GAIN = 0.3
_DRIFT_GAIN = 0.01
# In samples a block.
_MOST_DRIFT = BLOCK * 1e-3
_TURN = np.linspace(0, np.pi, BLOCK + 1, dtype=np.float32)
# A delay stands out if its correlation is this many times the root mean square of all.
_CLEAR_PEAK = 9.0


@cache
def _fade(length: int) -> Samples:
    return np.asarray(np.minimum(1, np.hanning(length) * 50), np.float32)


def find_delay(microphone: Samples, played: Samples) -> int | None:
    """The lag of the echo in samples, if it stands out. Both end now; `played` starts earlier."""
    faded = microphone * _fade(len(microphone))
    cross = spectrum(played) * spectrum(faded, len(played)).conj()
    strength = np.abs(cross)
    whitened = cross / (strength + 1e-3 * strength.mean() + 1e-20)
    match = np.abs(np.fft.irfft(whitened)[len(played) - len(microphone) :: -1])
    return int(match.argmax()) if match.max() > _CLEAR_PEAK * np.sqrt(np.mean(match**2)) else None


class EchoFilter:
    def __init__(self, delay: int, coupling: float, drift: float = 0.0) -> None:
        """`coupling` is a first guess at the echo's power for a unit of power played."""
        self.drift = drift
        self.delay = float(delay - _HEADROOM)
        self._played = np.zeros((PARTS, BLOCK + 1), np.complex64)
        self._weights = np.zeros_like(self._played)
        fading = coupling * 0.5 ** np.arange(PARTS, dtype=np.float32)
        self._covariance = np.repeat(fading[:, None], BLOCK + 1, axis=1)
        self._least_covariance = self._covariance * 1e-3
        self._noise = np.zeros(BLOCK + 1, np.float32)

    def predict(self, microphone: Samples, played: Recent, end: int) -> Samples:
        """The echo in the block that ends at sample `end`. Learns from the block afterwards."""
        self.delay = min(max(self.delay + self.drift, -_HEADROOM), LONGEST_DELAY)
        whole = round(self.delay)
        source = played.between(end - whole - 2 * BLOCK, end - whole)
        self._played[1:] = self._played[:-1]
        self._played[0] = spectrum(source, 2 * BLOCK) * np.exp(-1j * _TURN * (self.delay - whole))
        if not self._played.any():
            return np.zeros(BLOCK, np.float32)
        echo = np.fft.irfft((self._weights * self._played).sum(axis=0))[BLOCK:].astype(np.float32)
        self._learn(echo, microphone - echo)
        return echo

    def _learn(self, echo: Samples, rest: Samples) -> None:
        padded = np.zeros((2, 2 * BLOCK), np.float32)
        padded[:, BLOCK:] = echo, rest
        predicted, error = spectrum(padded)
        power = self._played.real**2 + self._played.imag**2
        self._noise += 0.5 * (error.real**2 + error.imag**2 - self._noise)
        expected = 0.5 * (self._covariance * power).sum(axis=0) + self._noise + 1e-10
        step = 0.5 * self._covariance / expected
        taps = np.fft.irfft(self._weights + 2 * step * self._played.conj() * error)
        self._weights[:] = spectrum(taps[:, :BLOCK], 2 * BLOCK)
        self._covariance *= _STEADINESS * (1 - 0.5 * step * power)
        self._covariance += (1 - _STEADINESS) * (
            np.abs(self._weights) ** 2 + self._least_covariance
        )

        # An echo that comes a little late leaves an error shaped like its own slope.
        slope = -1j * _TURN * predicted
        sureness = float((np.abs(slope) ** 2 / expected).sum())
        late = float(((error * slope.conj()).real / expected).sum()) / (sureness + 100)
        self.delay += _PHASE_GAIN * late
        self.drift = min(max(self.drift + _DRIFT_GAIN * late, -_MOST_DRIFT), _MOST_DRIFT)
