"""Finds utterances by their level: against the room's floor, and against their own peak."""

from dataclasses import dataclass

import numpy as np

from assistant.hearing.audio import BLOCK, RATE, Recent, Samples, blocks, seconds

_MEMORY = blocks(12)
_FLOOR_SPAN = blocks(4)
_FLOOR_PERCENTILE = 35
_SILENCE_DB = -85.0
_ONSET_DB = 5.0
# Speech goes on while it stays within this far of its peak, and this share of its height.
_DEPTH_DB, _HEIGHT_SHARE, _LEAST_DB = 18.0, 0.45, 3.5
_GAP = blocks(0.36)
_LONGEST_PAUSE = blocks(0.6)

_WINDOW = np.hanning(2 * BLOCK).astype(np.float32)
_HERTZ = np.fft.rfftfreq(2 * BLOCK, 1 / RATE)
# Hum and rumble lie below a voice, and the clatter of dishes above it.
_VOICE = (_HERTZ / np.hypot(_HERTZ, 300)) ** 4 / (1 + (_HERTZ / 4000) ** 2) / (0.75 * BLOCK**2)


def voice_power(two_blocks: Samples) -> float:
    spectrum = np.fft.rfft(two_blocks * _WINDOW)
    return float((spectrum.real**2 + spectrum.imag**2) @ _VOICE)


@dataclass(frozen=True)
class Utterance:
    """`start` and `end` count blocks since listening began."""

    start: int
    end: int
    # Decibels from the floor to its peak.
    height: float
    # Seconds since anything nearly as loud.
    calm_before: float
    # The share of the seconds before it that were nearly as loud.
    busy_before: float

    @property
    def length(self) -> float:
        return seconds(self.end - self.start)


class Segmenter:
    def __init__(self) -> None:
        self._levels = Recent(_MEMORY)
        self._heights = Recent(_MEMORY)
        self._floor = 0.0
        self._peak = 0.0
        self._end = 0

    @property
    def now(self) -> int:
        return self._heights.count

    @property
    def pause(self) -> int | None:
        """Blocks since the open utterance was last loud, or None if none is open."""
        return self.now - self._end if self._peak else None

    def feed(self, power: float, echo: float = 0.0) -> None:
        """Takes one block's power, and how much of it may be the host's own voice."""
        self._levels.extend([power])
        if self.now % 5 == 0 or self.now < 25:
            recent = self._levels.last(min(self._levels.count, _FLOOR_SPAN))
            rank = len(recent) * _FLOOR_PERCENTILE // 100
            self._floor = max(float(np.partition(recent, rank)[rank]), 10 ** (_SILENCE_DB / 10))
        smooth = float(self._levels.last(2).mean())
        height = 10 * float(np.log10(smooth / (self._floor + echo) + 1e-6))
        self._heights.extend([height])
        if self._peak and self.now - self._end > _LONGEST_PAUSE:
            self._peak = 0.0
        if height > (self._threshold() if self._peak else _ONSET_DB):
            self._peak, self._end = max(self._peak, height), self.now

    def utterance(self) -> Utterance:
        heights = self._heights.between(self._end - _MEMORY, self._end)
        loud = np.flatnonzero(heights > self._threshold())
        gaps = np.flatnonzero(np.diff(loud) > _GAP)
        first = gaps[-1] + 1 if len(gaps) else 0
        start = int(loud[first])
        calm = start - int(loud[first - 1]) if first else start
        busy = np.count_nonzero(loud[:first] > start - blocks(4)) / blocks(4)
        return Utterance(
            self._end - len(heights) + start, self._end, self._peak, seconds(calm), float(busy)
        )

    def _threshold(self) -> float:
        return max(self._peak - _DEPTH_DB, self._peak * _HEIGHT_SHARE, _LEAST_DB)
