"""Finds utterances by their level, and offers each at every pause in it and when it is over."""

import math
from typing import NamedTuple

import numpy as np

from assistant.hearing.audio import BLOCK, Recent, Samples, blocks, seconds, voice_power
from assistant.hearing.events import Resumed, Utterance
from assistant.hearing.front.clip import (
    CLEAR_DB,
    HIDDEN_END,
    LEAD_IN,
    ONSET_DB,
    SHORTEST,
    Clip,
    held_seconds,
    speech_threshold,
)


class Pauses(NamedTuple):
    """In blocks: that at which a clear utterance is first offered, and that which ends it."""

    first: int = blocks(0.04)
    last: int = blocks(0.36)


USUAL_PAUSES = Pauses()
_MEMORY = blocks(13)
# The noise floor is this percentile of the last seconds' power.
_FLOOR_SPAN = blocks(4)
_FLOOR_PERCENTILE = 35
_LOWEST_FLOOR = 3e-9
# But it is at most so many times the power of the quietest stretch of this length.
_LULL = blocks(0.4)
_MOST_OVER_LULL = 2.0
_SETTLING = blocks(1.5)
# The least peak of an utterance, and the most that babble usually swells to, over the floor.
_FAINTEST_DB = 8.5
_BABBLE_DB = 13.0
# A sound interrupts an utterance that is over if it reaches this share of its decibels.
_INTERRUPTING_SHARE = 0.75


class Segmenter:
    def __init__(self) -> None:
        self._sound, self._powers = Recent(_MEMORY * BLOCK), Recent(_FLOOR_SPAN)
        self._snr_track = Recent(_MEMORY)
        # The open utterance lies between these blocks. Its peak is 0 if none is open.
        self._opened = self._end = 0
        self._peak = 0.0
        self._floor = _LOWEST_FLOOR
        self._offered: Utterance | None = None

    @property
    def now(self) -> int:
        return self._snr_track.count

    @property
    def floor(self) -> float:
        """The power of the room's noise."""
        return self._floor

    @property
    def snr_db(self) -> float:
        """Of the latest block."""
        return float(self._snr_track.last(1)[0])

    @property
    def offered(self) -> Utterance | None:
        """The last one, unless something has been said since."""
        return self._offered

    def feed(
        self, block: Samples, echo: float = 0.0, pauses: Pauses = USUAL_PAUSES
    ) -> Clip | Resumed | None:
        """`echo` is how much of the block's power may be the host's own voice."""
        self._sound.extend(block)
        self._powers.extend([voice_power(self._sound.last(2 * BLOCK))])
        if self.now % 5 == 0:
            self._follow_floor()
        smooth = float(self._powers.last(2).mean())
        snr_db = 10 * math.log10(smooth / (self._floor + echo) + 1e-6)
        self._snr_track.extend([snr_db])
        if echo == math.inf:
            self._close()
        elif snr_db > self._needed():
            self._peak, self._end = max(self._peak, snr_db), self.now
        if self._offered and self._interrupts(self._offered):
            self._offered = None
            return Resumed(self.now)
        pause, longest_gap = self.now - self._end, pauses.last
        first = pauses.first if self._peak > CLEAR_DB else HIDDEN_END
        if not self._peak or pause not in (first, longest_gap):
            return None
        if clip := self._clip(longest_gap):
            self._offered = clip.utterance
        if pause == longest_gap:
            self._close()
        return clip

    def _interrupts(self, said: Utterance) -> bool:
        if said.is_final:
            return self.snr_db > _INTERRUPTING_SHARE * said.snr_db
        return self._end > said.end

    def _clip(self, longest_gap: int) -> Clip | None:
        track = self._snr_track.between(self._end - _MEMORY, self._end)
        loud = np.flatnonzero(track > speech_threshold(self._peak)) + self._end - len(track)
        ours = loud[loud >= self._opened]
        if self._peak < _FAINTEST_DB or not len(ours):
            return None
        start = int(ours[np.diff(ours, prepend=-_MEMORY) > longest_gap][-1])
        if self._end - start < SHORTEST:
            return None
        before = self._snr_track.between(start - blocks(2), start)
        track = self._snr_track.between(start - LEAD_IN, self.now).copy()
        sound = self._sound.between((start - LEAD_IN) * BLOCK, self._sound.count).copy()
        utterance = Utterance(
            start,
            self._end,
            offered_at=self.now,
            is_final=self.now - self._end == longest_gap,
            snr_db=self._peak,
            level_db=self._peak + 10 * math.log10(self._floor),
            quiet_before=seconds(start - int(loud[loud < start].max(initial=start - _MEMORY))),
            under_last_words_db=float(before.max(initial=self._peak)) - self._peak,
            peak=float(np.abs(sound).max()),
            held_seconds=held_seconds(track, self._peak),
        )
        earlier = self._sound.between((start - blocks(2)) * BLOCK, start * BLOCK).copy()
        return Clip(utterance, track, sound, earlier)

    def _close(self) -> None:
        self._peak, self._opened = 0.0, self.now

    def _follow_floor(self) -> None:
        recent, before = self._powers.last(self._powers.count), self._floor
        # Listening may begin with a word, so at first only the quietest moment is the floor.
        rank = len(recent) * _FLOOR_PERCENTILE // 100 if self.now >= _SETTLING else 0
        usual = float(np.partition(recent, rank)[rank])
        # Talk at the table is no floor, however much of it there is: the last lull in it is.
        lull = float(np.convolve(recent, np.ones(_LULL), "valid").min()) / min(_LULL, len(recent))
        self._floor = max(min(usual, _MOST_OVER_LULL * lull), _LOWEST_FLOOR)
        if self.now == _SETTLING:
            rise = 10 * math.log10(self._floor / before)
            self._snr_track.last(self.now)[:] -= rise
            self._peak = self._peak - rise if self._peak - rise > ONSET_DB else 0.0

    def _needed(self) -> float:
        """The ratio at which the next block is speech."""
        # After a pause, a swell in the babble must not pass for more of a faint answer.
        paused = self.now - self._end > HIDDEN_END
        return max(speech_threshold(self._peak), min(0.7 * self._peak, _BABBLE_DB) if paused else 0)
