"""Finds a voice that breaks into other talk, and turns that talk down around it."""

import math
from functools import cache
from pathlib import Path

import numpy as np

from assistant.hearing.audio import BLOCK, Recent, Samples, Spectra, blocks, seconds, voice_power
from assistant.hearing.convolution import (
    BAND_OF_BIN,
    FFT,
    WINDOW,
    Floats,
    Layers,
    band_powers,
    spectra,
    spectrogram,
)
from assistant.hearing.decide.parameters import DEFAULTS
from assistant.hearing.events import BreakIn, Utterance
from assistant.hearing.front.clip import LEAD_IN, Clip, held_seconds

NETWORK_FILE = Path(__file__).with_name("break-ins.npz")
# The network is shown this much of the latest sound, this often.
VIEW = blocks(2.8)
_STEP = blocks(0.16)
# A voice has ended after this long, and shorter gaps are its own.
_GAP = blocks(0.24)
_SHORTEST = blocks(0.16)
# Talk stands this far over the noise. The network looks only if there has lately been some.
_AUDIBLE_DB = 11.0
_LATELY = blocks(1)
# The least chance of each of its frames, and of all on average.
_LIKELY = 0.4
_WORTH_HEARING = 0.7
# A voice stands this far over talk that is hardly there.
_HARDLY_ANY_TALK_DB = 14.0
# The talk is turned down this far at most. More would take the voice's soft sounds with it.
_LEAST_GAIN = 0.2
# The frames' windows reach this many samples past their blocks, on each side.
_MARGIN = (len(WINDOW) - BLOCK) // 2


@cache
def _network() -> Layers:
    return Layers(NETWORK_FILE)


class BreakIns:
    def __init__(self) -> None:
        self._sound = Recent((VIEW + 2) * BLOCK)
        self._snr_track = Recent(2 * VIEW)
        self._found_until = 0

    @property
    def _now(self) -> int:
        return self._snr_track.count

    def feed(self, block: Samples, snr_db: float, floor: float) -> Clip | None:
        """Each voice is given once, soon after its end. `floor` is the power of the noise."""
        self._sound.extend(block)
        self._snr_track.extend([snr_db])
        if self._now % _STEP or not self._has_talk(self._now - _LATELY, self._now):
            return None
        first = self._now - 1 - VIEW
        # A voice that has ended began no later than this, and needs talk before it.
        if not self._has_talk(first - _LATELY, self._now - _GAP - 2 * _SHORTEST):
            return None
        view = self._sound.between(first * BLOCK - _MARGIN, (first + VIEW) * BLOCK + _MARGIN)
        frames = spectra(view)
        hidden = _network().by_frame(spectrogram(band_powers(frames)))
        chances = _network().chances(hidden[:, 0])
        speaking, shares = chances[:, 0], chances[:, 1:]
        if not (span := _last_voice(speaking)) or first + span[0] < self._found_until:
            return None
        # Without talk before it, it is the first word of a sentence, or is set apart by its level.
        start, chance = first + span[0], speaking[slice(*span)].mean()
        if chance < _WORTH_HEARING or not self._has_talk(start - _LATELY, start - _SHORTEST):
            return None
        clip = self._clip(frames, speaking, shares, span, floor)
        if _is_a_fragment(clip.utterance):
            return None
        self._found_until = clip.utterance.end
        return clip

    def _has_talk(self, start: int, end: int) -> bool:
        return bool((self._snr_track.between(start, end) > _AUDIBLE_DB).any())

    def _clip(
        self, frames: Spectra, speaking: Floats, shares: Floats, span: tuple[int, int], floor: float
    ) -> Clip:
        (start, end), first = span, self._now - 1 - VIEW
        gains = np.full_like(shares, _LEAST_GAIN)
        around = slice(max(start - _SHORTEST, 0), end + _SHORTEST)
        gains[around] = shares[around].clip(_LEAST_GAIN)
        sound, talk = (_sound_of(frames * g[:, BAND_OF_BIN]) for g in (gains, 1 - gains))
        powers, of_the_talk = _powers(sound), _powers(talk)
        floor = max(floor, float(np.percentile(of_the_talk, 75)) * _LEAST_GAIN**2)
        track = np.asarray(10 * np.log10(powers / floor + 1e-6), np.float32)
        peak = float(track[start:end].max())
        loudest_before = 10 * math.log10(of_the_talk[:start].max() / floor + 1e-6)
        over_talk = powers[start:end].sum() / (of_the_talk[start:end].sum() + 1e-12)
        utterance = Utterance(
            first + start,
            first + end,
            offered_at=self._now,
            is_final=True,
            snr_db=peak,
            level_db=peak + 10 * math.log10(floor),
            quiet_before=seconds(first + start - self._found_until),
            under_last_words_db=max(loudest_before - peak, 0),
            peak=float(np.abs(sound[start * BLOCK :]).max()),
            held_seconds=held_seconds(track[start:], peak),
            break_in=BreakIn(float(speaking[start:end].mean()), 10 * math.log10(over_talk)),
        )
        earlier = np.resize(sound[: start * BLOCK][::-1], blocks(2) * BLOCK)[::-1]
        lead_in = earlier[-LEAD_IN * BLOCK :]
        track = np.pad(track, (LEAD_IN, 0), "edge")[start:]
        return Clip(utterance, track, np.concatenate([lead_in, sound[start * BLOCK :]]), earlier)


def _is_a_fragment(said: Utterance) -> bool:
    """Doubtful, and with hardly any talk under it: the loudest words of "I'd never call Mum"."""
    if not (voice := said.break_in):
        return False
    return voice.chance < DEFAULTS.clear_break_in and voice.over_talk_db > _HARDLY_ANY_TALK_DB


def _last_voice(speaking: Floats) -> tuple[int, int] | None:
    """The frames of the last one that both began and ended in view."""
    likely = np.flatnonzero(speaking > _LIKELY)
    runs = np.split(likely, np.flatnonzero(np.diff(likely) > _GAP) + 1)
    whole = [
        (int(run[0]), int(run[-1]) + 1)
        for run in runs
        if len(run) >= _SHORTEST and run[0] >= _GAP and run[-1] < VIEW - _GAP
    ]
    return whole[-1] if whole else None


def _sound_of(frames: Spectra) -> Samples:
    """One block for each frame."""
    sound, weight = np.zeros((2, len(frames) * BLOCK + 2 * _MARGIN), np.float32)
    for index, frame in enumerate(np.fft.irfft(frames, FFT)[:, : len(WINDOW)] * WINDOW):
        sound[index * BLOCK :][: len(WINDOW)] += frame
        weight[index * BLOCK :][: len(WINDOW)] += WINDOW**2
    return np.asarray(sound[_MARGIN:-_MARGIN] / weight[_MARGIN:-_MARGIN], np.float32)


def _powers(sound: Samples) -> Floats:
    padded = np.pad(sound, (BLOCK, 0))
    starts = range(0, len(sound), BLOCK)
    return np.array([voice_power(padded[at : at + 2 * BLOCK]) for at in starts], np.float32)
