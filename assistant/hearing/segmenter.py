"""Finds utterances by their level: against the room's floor, and against their own peak."""

import math
import statistics
from collections import deque
from dataclasses import dataclass

import numpy as np

from assistant.hearing.audio import BLOCK, RATE, Recent, Samples, blocks, seconds

MEMORY = blocks(13)
# What a recogniser gets to hear before an utterance: soft first sounds hide under the floor.
LEAD_IN = blocks(0.4)
_FLOOR_SPAN, _FLOOR_PERCENTILE, _LOWEST_FLOOR = blocks(4), 35, 3e-9
_SETTLING = blocks(1.5)
_TALK_SPAN = blocks(10)
_ONSET_DB, _BABBLE_DB = 5.0, 13.0
# Speech goes on while it stays within this far of its peak, and this share of its height.
_DEPTH_DB, _HEIGHT_SHARE, _LEAST_DB = 18.0, 0.45, 3.5

_WINDOW = np.hanning(2 * BLOCK).astype(np.float32)
_HERTZ = np.fft.rfftfreq(2 * BLOCK, 1 / RATE)
# Hum and rumble lie below a voice, and the clatter of dishes above it.
_VOICE = (_HERTZ / np.hypot(_HERTZ, 300)) ** 4 / (1 + (_HERTZ / 4000) ** 2) / (0.75 * BLOCK**2)


def voice_power(two_blocks: Samples) -> float:
    spectrum = np.fft.rfft(two_blocks * _WINDOW)
    return float((spectrum.real**2 + spectrum.imag**2) @ _VOICE)


@dataclass(frozen=True)
class Utterance:
    """`start` and `end` count blocks since listening began. Heights are decibels over the floor."""

    start: int
    end: int
    height: float
    # Seconds since anything nearly as loud, and the share of the last ten that were.
    calm_before: float
    talk_before: float
    # The height that a fifth of those ten seconds reached.
    bustle: float
    # How far it lies under the usual level of this table's answers, once there are any.
    under_answers: float
    # Every block's height, from the lead-in until now.
    heights: Samples

    @property
    def length(self) -> float:
        return seconds(self.end - self.start)


class Segmenter:
    def __init__(self) -> None:
        self._powers = Recent(_FLOOR_SPAN)
        self._heights = Recent(MEMORY)
        self._end = self._start = 0
        self._answered_until, self._answered_peak = -MEMORY, 0.0
        self._answer_levels: deque[float] = deque(maxlen=8)
        self.floor = _LOWEST_FLOOR
        # The open utterance's greatest height, or 0 if none is open.
        self.peak = 0.0

    @property
    def now(self) -> int:
        return self._heights.count

    @property
    def pause(self) -> int | None:
        """Blocks since the open utterance was last loud, or None if none is open."""
        return self.now - self._end if self.peak else None

    def feed(self, power: float, echo: float = 0.0) -> None:
        """Takes one block's power, and how much of it may be the host's own voice."""
        self._powers.extend([power])
        if self.now % 5 == 0:
            self._follow_floor()
        smooth = float(self._powers.last(2).mean())
        height = 10 * math.log10(smooth / (self.floor + echo) + 1e-6)
        self._heights.extend([height])
        if echo == math.inf:
            self._forget(self.now - blocks(0.6))
            self.peak = 0.0
        elif height > self._needed():
            self.peak, self._end = max(self.peak, height), self.now

    def utterance(self, longest_gap: int) -> Utterance | None:
        """The open utterance, unless it is the tail of an answered one: "shut... the door"."""
        heights = self._heights.between(self._end - MEMORY, self._end)
        loud = np.flatnonzero(heights > self._threshold()) + self._end - len(heights)
        if not len(loud):
            return None
        gaps = np.flatnonzero(np.diff(loud) > longest_gap)
        first = gaps[-1] + 1 if len(gaps) else 0
        start = self._start = int(loud[first])
        if start - self._answered_until <= longest_gap and self.peak < self._answered_peak + 5:
            self._forget(start)
            self._answered_until, self.peak = self._end, 0.0
            return None
        before = self._heights.between(start - blocks(11), start - blocks(0.1))
        usual = statistics.median_low(self._answer_levels or [-math.inf])
        return Utterance(
            start,
            self._end,
            self.peak,
            calm_before=seconds(start - int(loud[first - 1]) if first else MEMORY),
            talk_before=np.count_nonzero(loud[:first] > start - _TALK_SPAN) / _TALK_SPAN,
            bustle=float(np.percentile(before, 80)) if len(before) else 0.0,
            under_answers=usual - self._level(self.peak),
            heights=self._heights.between(start - LEAD_IN, self.now).copy(),
        )

    def close(self, *, answered: bool, taken: bool) -> None:
        """What was said to the host is no table talk afterwards, and shows how loud players are."""
        if taken:
            self._answer_levels.append(self._level(self.peak))
        if answered:
            self._answered_until, self._answered_peak = self._end, self.peak
            self._forget(self._start)
        self.peak = 0.0

    def _level(self, height: float) -> float:
        return height + 10 * math.log10(self.floor)

    def _follow_floor(self) -> None:
        recent, before = self._powers.last(self._powers.count), self.floor
        # Listening may begin with a word, so at first only the quietest moment is the floor.
        rank = len(recent) * _FLOOR_PERCENTILE // 100 if self.now >= _SETTLING else 0
        self.floor = max(float(np.partition(recent, rank)[rank]), _LOWEST_FLOOR)
        if self.now == _SETTLING:
            rise = 10 * math.log10(self.floor / before)
            self._heights.last(self.now)[:] -= rise
            self.peak = self.peak - rise if self.peak - rise > _ONSET_DB else 0.0

    def _forget(self, since: int) -> None:
        self._heights.between(since, self.now)[:] = 0

    def _needed(self) -> float:
        """The height at which the next block is speech."""
        if not self.peak:
            return _ONSET_DB
        # After a pause, a swell in the babble must not pass for more of a faint answer.
        resuming = min(0.7 * self.peak, _BABBLE_DB) if self.now - self._end > blocks(0.2) else 0
        return max(self._threshold(), resuming)

    def _threshold(self) -> float:
        return max(self.peak - _DEPTH_DB, self.peak * _HEIGHT_SHARE, _LEAST_DB)
