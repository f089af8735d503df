"""Finds utterances by their level, and offers each for a look whenever its speaker pauses."""

import math
import statistics
from collections import deque
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import soxr

from assistant.engine.words import Measured
from assistant.hearing.audio import BLOCK, RATE, Recent, Samples, blocks, seconds, voice_power
from assistant.hearing.front.denoise import denoised

_MEMORY = blocks(13)
# What a recogniser gets to hear before an utterance: soft first sounds hide under the floor.
LEAD_IN = blocks(0.4)
# A longer pause than this ends an utterance.
LONGEST_GAP = blocks(0.36)
# It is also offered at an earlier pause. Noise hides the end of a word, so that depends on whether
# it stands clear.
_CLEAR_PAUSE, _NOISY_PAUSE, _CLEAR_DB = blocks(0.04), blocks(0.2), 27.0
_FLOOR_SPAN, _FLOOR_PERCENTILE, _LOWEST_FLOOR = blocks(4), 35, 3e-9
_LULL, _MOST_OVER_LULL = blocks(0.4), 2.0
_SETTLING = blocks(1.5)
_ONSET_DB, _FAINTEST_DB, _BABBLE_DB, _SHORTEST = 7.0, 8.5, 13.0, blocks(0.08)
# Speech goes on while it stays within this far of its peak, and this share of its snr_db.
_DEPTH_DB, _SNR_SHARE = 18.0, 0.45
_HELD_DB = 10.0
# A voice at the table stands this far over the floor, and a new speaker follows this much calm.
_NEAR_DB, _CALM_SECONDS = 18.0, 1.0


@dataclass(frozen=True)
class Utterance:
    """Times count blocks since listening began. Heights are decibels over the floor."""

    start: int
    end: int
    # The quiet since its end, and whether that is long enough for it to be over.
    pause: int
    over: bool
    snr_db: float
    # The same peak on the microphone's own scale.
    level: float
    # Seconds since anything nearly as loud.
    quiet_before: float
    # How far it lies under the last words before it, and under this table's usual answer.
    under_last_words: float
    under_answers: float | None
    # From the lead-in until now: every block's snr_db, and the sound.
    snr_track: Samples
    sound: Samples
    # The two seconds before it.
    earlier: Samples
    # It came on the heels of what was taken: "yes, yes", or "no wait, splash".
    trailing: bool = False
    # The host was still speaking when it ended.
    over_host: bool = False

    @property
    def length(self) -> float:
        return seconds(self.end - self.start)

    @property
    def is_near(self) -> bool:
        return self.snr_db > _NEAR_DB

    @property
    def stands_apart(self) -> bool:
        return self.is_near and self.quiet_before > _CALM_SECONDS

    @property
    def under_players(self) -> float:
        return max(self.under_last_words, self.under_answers or 0.0)

    @property
    def measured(self) -> Measured:
        """A sentence has dips between its words, and a word that is drawn out has none."""
        dips = np.flatnonzero(
            np.pad(self.snr_track, 1, constant_values=-99) < self.snr_db - _HELD_DB
        )
        return Measured(self.level, seconds(int(np.diff(dips).max(initial=1)) - 1))

    @cached_property
    def cleaned(self) -> Samples:
        return self.sound if self.snr_db > _CLEAR_DB else denoised(self.sound, self.earlier)

    def slowed(self, factor: float) -> "Utterance":
        """As a bigger, slower speaker would have said it."""
        speech = self.end - self.start
        first, last = round(LEAD_IN - LEAD_IN / factor), LEAD_IN + speech + _NOISY_PAUSE
        sound, earlier = (
            soxr.resample(part, RATE, RATE * factor)
            for part in (self.sound[first * BLOCK : last * BLOCK], self.earlier)
        )
        snr_track = self.snr_track[
            np.arange(first, min(last, len(self.snr_track)), 1 / factor).astype(int)
        ]
        start = self.end - round(speech * factor)
        return replace(self, start=start, snr_track=snr_track, sound=sound, earlier=earlier)


class Segmenter:
    def __init__(self) -> None:
        self._sound, self._powers = Recent(_MEMORY * BLOCK), Recent(_FLOOR_SPAN)
        self._snr_track = Recent(_MEMORY)
        # The open utterance lies between these blocks. Its peak is 0 if none is open.
        self._opened = self._end = 0
        self._peak = 0.0
        self.taken_until, self._taken_peak = -_MEMORY, 0.0
        self._answer_levels: deque[float] = deque(maxlen=8)
        self.floor = _LOWEST_FLOOR

    @property
    def now(self) -> int:
        return self._snr_track.count

    @property
    def snr_db(self) -> float:
        """Of the latest block."""
        return float(self._snr_track.last(1)[0])

    def feed(
        self, block: Samples, echo: float = 0.0, longest_gap: int = LONGEST_GAP
    ) -> Utterance | None:
        """`echo` is how much of the block's power may be the host's own voice."""
        self._sound.extend(block)
        self._powers.extend([voice_power(self._sound.last(2 * BLOCK))])
        if self.now % 5 == 0:
            self._follow_floor()
        smooth = float(self._powers.last(2).mean())
        snr_db = 10 * math.log10(smooth / (self.floor + echo) + 1e-6)
        self._snr_track.extend([snr_db])
        if echo == math.inf:
            self._close()
        elif snr_db > self._needed():
            self._peak, self._end = max(self._peak, snr_db), self.now
        pause = self.now - self._end
        first = _CLEAR_PAUSE if self._peak > _CLEAR_DB else _NOISY_PAUSE
        if not self._peak or pause not in (first, longest_gap):
            return None
        said = self._utterance(longest_gap)
        if pause == longest_gap:
            self._close()
        return said

    def interrupted(self, said: Utterance) -> bool:
        """Whether it has gone on or, once it is over, anyone else has spoken."""
        if not said.over:
            return self._end > said.end
        return bool((self._snr_track.between(said.end, self.now) > 0.75 * said.snr_db).any())

    def take(self, said: Utterance) -> None:
        """It was said to the host, and so shows how loud the players are."""
        self._answer_levels.append(self._level(said.snr_db))
        self.taken_until, self._taken_peak = said.end, said.snr_db
        self._close()

    def _utterance(self, longest_gap: int) -> Utterance | None:
        snr_track = self._snr_track.between(self._end - _MEMORY, self._end)
        loud = np.flatnonzero(snr_track > self._threshold()) + self._end - len(snr_track)
        ours = loud[loud >= self._opened]
        if self._peak < _FAINTEST_DB or not len(ours):
            return None
        start = int(ours[np.diff(ours, prepend=-_MEMORY) > longest_gap][-1])
        levels, pause = self._answer_levels, self.now - self._end
        trailing = start - self.taken_until <= longest_gap and self._peak < self._taken_peak + 5
        if trailing and pause < longest_gap:
            return None
        if trailing:
            self.taken_until = self._end
        if self._end - start < _SHORTEST:
            return None
        before = self._snr_track.between(start - blocks(2), start)
        sound = self._sound.between((start - LEAD_IN) * BLOCK, self._sound.count).copy()
        # The end of what was taken would pass for a first word.
        sound[: (LEAD_IN - _SHORTEST) * BLOCK if trailing else 0] = 0
        return Utterance(
            start,
            self._end,
            pause,
            over=pause == longest_gap,
            snr_db=self._peak,
            level=self._level(self._peak),
            quiet_before=seconds(start - int(loud[loud < start].max(initial=start - _MEMORY))),
            under_last_words=float(before.max(initial=self._peak)) - self._peak,
            under_answers=statistics.median(levels) - self._level(self._peak) if levels else None,
            snr_track=self._snr_track.between(start - LEAD_IN, self.now).copy(),
            sound=sound,
            earlier=self._sound.between((start - blocks(2)) * BLOCK, start * BLOCK).copy(),
            trailing=trailing,
        )

    def _close(self) -> None:
        self._peak, self._opened = 0.0, self.now

    def _level(self, snr_db: float) -> float:
        return snr_db + 10 * math.log10(self.floor)

    def _follow_floor(self) -> None:
        recent, before = self._powers.last(self._powers.count), self.floor
        # Listening may begin with a word, so at first only the quietest moment is the floor.
        rank = len(recent) * _FLOOR_PERCENTILE // 100 if self.now >= _SETTLING else 0
        usual = float(np.partition(recent, rank)[rank])
        # Talk at the table is no floor, however much of it there is: the last lull in it is.
        lull = float(np.convolve(recent, np.ones(_LULL), "valid").min()) / min(_LULL, len(recent))
        self.floor = max(min(usual, _MOST_OVER_LULL * lull), _LOWEST_FLOOR)
        if self.now == _SETTLING:
            rise = 10 * math.log10(self.floor / before)
            self._snr_track.last(self.now)[:] -= rise
            self._peak = self._peak - rise if self._peak - rise > _ONSET_DB else 0.0

    def _needed(self) -> float:
        """The snr_db at which the next block is speech."""
        # After a pause, a swell in the babble must not pass for more of a faint answer.
        paused = self.now - self._end > _NOISY_PAUSE
        return max(self._threshold(), min(0.7 * self._peak, _BABBLE_DB) if paused else 0)

    def _threshold(self) -> float:
        return max(self._peak - _DEPTH_DB, self._peak * _SNR_SHARE, _ONSET_DB)
