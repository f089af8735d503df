"""Takes a loud mains hum out of the sound. Sound without one passes untouched."""

import numpy as np

from assistant.hearing.audio import BLOCK, RATE, Recent, Samples, blocks

_MAINS_HZ = (50, 60)
_MOST_DRIFT_HZ = 1.0
_HARMONICS = np.arange(1, 41)
# Whole cycles of either mains fit this span.
_SPAN = blocks(0.4)
# A hum is followed if it has this share of the power, and at least so much.
_LEAST_SHARE = 0.8
_LEAST_POWER = 1e-5
# Slow enough to leave a voice alone, whose pitch never stays on a harmonic.
_STEP = 0.06
_STEPS_PER_HZ = 200


class _Hum:
    """The loudness and phase of each harmonic, and the frequency as it drifts."""

    def __init__(self, hz: float) -> None:
        self._nominal = self._hz = hz
        self._phase, self._age = 0.0, 0
        self._weights = np.zeros(len(_HARMONICS), complex)

    @property
    def has_stopped(self) -> bool:
        return float(np.sum(abs(self._weights) ** 2)) < _LEAST_POWER / 10

    def taken_from(self, block: Samples) -> Samples:
        phases = self._phase + 2 * np.pi * self._hz / RATE * np.arange(BLOCK + 1)
        waves = np.exp(1j * np.outer(_HARMONICS, phases[:-1]))
        self._phase, self._age = phases[-1] % (2 * np.pi), self._age + 1
        rest: Samples = (block - (self._weights @ waves).real).astype(np.float32)
        error = 2 / BLOCK * (waves.conj() @ rest)
        turning = _HARMONICS * self._weights
        lag = np.vdot(turning, error).imag / (np.vdot(turning, turning).real + 1e-12)
        if self._age > _SPAN:
            self._hz += _STEP**2 / 4 * np.clip(lag, -0.5, 0.5) * RATE / (2 * np.pi * BLOCK)
        self._hz = min(
            max(self._hz, self._nominal - _MOST_DRIFT_HZ), self._nominal + _MOST_DRIFT_HZ
        )
        self._weights += max(_STEP, min(1, 4 / self._age) / 2) * error
        return rest


class HumFilter:
    def __init__(self) -> None:
        self._sound = Recent(_SPAN * BLOCK)
        self._hum: _Hum | None = None

    def clean(self, block: Samples) -> Samples:
        self._sound.extend(block)
        if self._sound.count % (_SPAN * BLOCK) == 0 and (not self._hum or self._hum.has_stopped):
            hz = _mains_in(self._sound.last(_SPAN * BLOCK))
            self._hum = _Hum(hz) if hz else None
        return self._hum.taken_from(block) if self._hum else block


def _mains_in(sound: Samples) -> float | None:
    if sound.var() < _LEAST_POWER:
        return None
    faded = (sound - sound.mean()) * np.hanning(len(sound))
    power = abs(np.fft.rfft(faded)) ** 2
    near = np.convolve(power, np.ones(3), "same")
    for hz in _MAINS_HZ:
        if near[_HARMONICS * hz * len(sound) // RATE].sum() > _LEAST_SHARE * power.sum():
            fine = abs(np.fft.rfft(faded, RATE * _STEPS_PER_HZ)) ** 2
            tried = np.arange(-_STEPS_PER_HZ // 2, _STEPS_PER_HZ // 2) + hz * _STEPS_PER_HZ
            return (
                int(tried[fine[np.outer(tried, _HARMONICS)].sum(axis=1).argmax()]) / _STEPS_PER_HZ
            )
    return None
