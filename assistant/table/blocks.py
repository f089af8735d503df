"""What the devices heard and played, at their own rates -> paired blocks at the listener's."""

from collections.abc import Iterator

import numpy as np
import soxr

from assistant.speaking.samples import SILENCE, Samples

RATE = 16000
BLOCK = 320
# With separate clocks the played samples may pile up. They must never trail their own echo.
_MOST_PLAYED_AHEAD = 4 * BLOCK


class _Track:
    def __init__(self, rate: int) -> None:
        self._resampler = soxr.ResampleStream(rate, RATE, 1, quality="MQ")
        self.waiting = SILENCE

    def add(self, raw: bytes) -> None:
        resampled = self._resampler.resample_chunk(np.frombuffer(raw, np.float32))
        self.waiting = np.concatenate([self.waiting, resampled])

    def take_block(self) -> Samples:
        if len(self.waiting) < BLOCK:
            return np.zeros(BLOCK, np.float32)
        block, self.waiting = self.waiting[:BLOCK], self.waiting[BLOCK:]
        return block


class Pairer:
    """The microphone sets the pace."""

    def __init__(self, microphone_rate: int, loudspeaker_rate: int) -> None:
        self._heard = _Track(microphone_rate)
        self._played = _Track(loudspeaker_rate)

    def played(self, raw: bytes) -> None:
        self._played.add(raw)

    def heard(self, raw: bytes) -> Iterator[tuple[Samples, Samples]]:
        self._heard.add(raw)
        while len(self._heard.waiting) >= BLOCK:
            yield self._heard.take_block(), self._played.take_block()
        if len(self._played.waiting) > _MOST_PLAYED_AHEAD:
            self._played.waiting = self._played.waiting[-BLOCK:]


class MuteDetector:
    """A muted or forbidden microphone gives zeros. So does a virtual one while nothing sounds."""

    _BLOCKS_FROM_THE_START = 4 * RATE // BLOCK
    _BLOCKS_UNDER_THE_HOST = 2 * RATE // BLOCK

    def __init__(self) -> None:
        self._has_heard = self._has_told = False
        self._zeros = self._zeros_under_the_host = 0

    def just_found_muted(self, heard: Samples, played: Samples) -> bool:
        """True once at most."""
        if heard.any():
            self._has_heard, self._zeros_under_the_host = True, 0
            return False
        self._zeros += 1
        self._zeros_under_the_host += bool(played.any())
        dead_from_the_start = not self._has_heard and self._zeros > self._BLOCKS_FROM_THE_START
        muted = dead_from_the_start or self._zeros_under_the_host > self._BLOCKS_UNDER_THE_HOST
        if self._has_told or not muted:
            return False
        self._has_told = True
        return True
