"""What the devices heard and played, at their own rates -> paired blocks at the listener's."""

from collections.abc import Iterator

import numpy as np

from assistant.hearing.audio import BLOCK, RATE, Samples

# With separate clocks the played samples may pile up. They must never trail their own echo.
_MOST_BLOCKS_PLAYED_AHEAD = 2


class _Track:
    """Resamples each block as soon as it is whole, 1 ms late. soxr's stream is up to 40 ms late."""

    def __init__(self, rate: int) -> None:
        self._size = round(rate * BLOCK / RATE)
        reach = rate // 1000
        centres = reach + np.arange(BLOCK)[:, None] * self._size / BLOCK
        self._taps = centres.astype(int) + np.arange(1 - reach, reach + 1)
        offsets = self._taps - centres
        cutoff = 0.95 * min(rate, RATE) / rate
        weights = np.sinc(cutoff * offsets) * np.cos(np.pi / 2 * offsets / reach) ** 2
        self._weights = (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32)
        self._overlap = 2 * reach
        self._waiting: Samples = np.zeros(self._overlap, np.float32)

    @property
    def blocks(self) -> int:
        return (len(self._waiting) - self._overlap) // self._size

    def add(self, raw: bytes) -> None:
        self._waiting = np.concatenate([self._waiting, np.frombuffer(raw, np.float32)])

    def take_block(self) -> Samples:
        block: Samples = np.einsum("ij,ij->i", self._waiting[self._taps], self._weights)
        self._waiting = self._waiting[self._size :]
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
        while self._heard.blocks:
            while self._played.blocks - self._heard.blocks > _MOST_BLOCKS_PLAYED_AHEAD:
                self._played.take_block()
            heard = self._heard.take_block()
            yield heard, self._played.take_block() if self._played.blocks else np.zeros_like(heard)
