"""An utterance together with its sound."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import soxr

from assistant.hearing.audio import BLOCK, RATE, Samples, blocks, seconds
from assistant.hearing.events import Utterance
from assistant.hearing.front.denoise import denoised

# What a recogniser gets to hear before an utterance: soft first sounds hide under the noise.
LEAD_IN = blocks(0.4)
SHORTEST = blocks(0.08)
# Over this signal-to-noise ratio, the noise hides nothing of a word.
CLEAR_DB = 27.0
# Under it, the noise may hide this much of a word's end.
HIDDEN_END = blocks(0.2)
ONSET_DB = 7.0
# Speech goes on while it stays within this far of its peak, and at this share of its peak's ratio.
_DEPTH_DB = 18.0
_SNR_SHARE = 0.45
# A word is held while it stays within this far of its peak.
_HELD_DB = 10.0


def speech_threshold(peak_db: float) -> float:
    return max(peak_db - _DEPTH_DB, peak_db * _SNR_SHARE, ONSET_DB)


def held_seconds(snr_track: Samples, peak_db: float) -> float:
    """A sentence has dips between its words, and a word that is drawn out has none."""
    dips = np.flatnonzero(np.pad(snr_track, 1, constant_values=-99) < peak_db - _HELD_DB)
    return seconds(int(np.diff(dips).max(initial=1)) - 1)


@dataclass(frozen=True)
class Clip:
    utterance: Utterance
    # From the lead-in until it was offered: each block's decibels over the noise, and the sound.
    snr_track: Samples
    sound: Samples
    # The two seconds before it.
    earlier: Samples

    @cached_property
    def cleaned(self) -> Samples:
        clear = self.utterance.snr_db > CLEAR_DB
        return self.sound if clear else denoised(self.sound, self.earlier)

    def slowed(self, factor: float) -> "Clip":
        """As a bigger, slower speaker would have said it."""
        said = self.utterance
        speech = said.end - said.start
        first, last = round(LEAD_IN - LEAD_IN / factor), LEAD_IN + speech + HIDDEN_END
        sound, earlier = (
            soxr.resample(part, RATE, RATE * factor)
            for part in (self.sound[first * BLOCK : last * BLOCK], self.earlier)
        )
        positions = np.arange(first, min(last, len(self.snr_track)), 1 / factor).astype(int)
        longer = replace(said, start=said.end - round(speech * factor))
        return Clip(longer, self.snr_track[positions], sound, earlier)

    def after(self, block: int) -> "Clip | None":
        """What is left of it once the part before that block has been taken."""
        said = self.utterance
        first = said.offered_at - len(self.snr_track)
        later = self.snr_track[max(0, block - first) : said.end - first]
        loud = np.flatnonzero(later > speech_threshold(said.snr_db))
        if not len(loud) or (start := said.end - len(later) + int(loud[0])) > said.end - SHORTEST:
            return None
        cut, softer = max(0, start - LEAD_IN - first), said.snr_db - float(later.max())
        sound = self.sound[cut * BLOCK :].copy()
        # The end of what was taken would pass for a first word.
        sound[: (LEAD_IN - SHORTEST) * BLOCK] = 0
        rest = replace(
            said,
            start=start,
            snr_db=said.snr_db - softer,
            level_db=said.level_db - softer,
            quiet_before=seconds(start - block),
            under_last_words_db=softer,
            trailing=True,
        )
        return Clip(rest, self.snr_track[cut:], sound, self.earlier)
