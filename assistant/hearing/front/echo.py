"""Takes the host's voice out of the microphone, and says how much of it may be left."""

import numpy as np

from assistant.hearing.audio import BLOCK, RATE, Recent, Samples, blocks, voice_power
from assistant.hearing.front.echo_filter import LONGEST_DELAY, EchoFilter, find_delay
from assistant.hearing.front.residual_echo import LONGEST_SLIP, residual

_AUDIBLE = 1e-7
# How often the delay is searched for while little is cancelled, and after a search that failed.
_SEARCH_EVERY = blocks(0.2)
_REST_AFTER_SEARCH = blocks(1)
# A fresh filter is tried on this much past sound.
_REPLAY = blocks(1.5)
# What is left of an echo is taken to fade more slowly than in any living room: 1.5 dB a block.
_FADE = 0.7
# From playing a sound to hearing it.
_USUAL_LAG = blocks(0.4)
_LONGEST_LAG = LONGEST_DELAY // BLOCK
# The leak is this percentile of the last seconds' residual, times the margin.
_LEAK_SPAN = blocks(3)
_LEAK_PERCENTILE = 70
_LEAK_MARGIN = 3.0
# Whoever talks over the host passes for a leak, and would be heard only in scraps. A filter that
# has a hold leaks about as much in their pauses.
_LULL_PERCENTILE = 30
_MOST_OVER_LULLS = 8.0
# In samples, over which the residual is compared with the predicted echo.
_FIT_SPAN = 10 * BLOCK
# After a misfit, so many blocks must cancel well before anything is heard.
_DISTRUST = blocks(0.3)
# The share of the echo's power that is left, at which cancelling has failed and has recovered.
_FAILED = 0.2
_RECOVERED = 0.1
# A player who talks over the host is more than these shares of what is heard, and of what is left.
_LEAST_SHARE = 0.03
_LEAST_SHARE_OF_REST = 0.06


class EchoCanceller:
    def __init__(self) -> None:
        self._microphone, self._played = Recent(2 * RATE), Recent(LONGEST_DELAY + 2 * RATE)
        self._rest = Recent(2 * RATE)
        self._played_powers = Recent(_LONGEST_LAG + blocks(2))
        self._filter: EchoFilter | None = None
        # For each loud block: the power left for a unit played, and for a unit heard.
        self._leaks, self._shares_left = Recent(_LEAK_SPAN), Recent(2 * _LEAK_SPAN)
        self._envelope = self._loudest = 0.0
        self._distrust = self._next_search = 0
        self.working = True
        # Blocks since anything was played, and since it last reached the microphone.
        self._idle_for = self.silent_for = blocks(60)

    def cancel(self, microphone: Samples, played: Samples, floor: float) -> tuple[Samples, float]:
        """The cleaned block, and the most power that the host's voice may still have in it.

        That is infinite while the echo is new or has just changed, when anything may be the host.
        """
        self._microphone.extend(microphone)
        self._played.extend(played)
        power = voice_power(self._played.last(2 * BLOCK)) if played.any() else 0.0
        self._played_powers.extend([power])
        self._idle_for = 0 if power > _AUDIBLE else self._idle_for + 1
        arriving = self._played_powers.last(self._lag + 1)[0]
        self.silent_for = 0 if arriving > _AUDIBLE else self.silent_for + 1
        rest = microphone
        if self._filter:
            rest = microphone - self._filter.predict(microphone, self._played, self._played.count)
        self._rest.extend(rest)
        if self._idle_for > _LONGEST_LAG + blocks(1):
            self._envelope, self._distrust = 0.0, 0
            return rest, 0.0
        self._measure(0, floor)
        if self._misfits(floor):
            self._distrust = _DISTRUST
        if self._refit(floor) or (self._distrust and self.silent_for < _USUAL_LAG):
            return rest, np.inf
        return rest, self._residual_power(floor)

    def is_lost(self, residual_power: float, floor: float) -> bool:
        """There is an echo, and no filter that has a hold on it."""
        unfiltered = not self._filter and residual_power > 10 * floor
        return residual_power == np.inf or not self.working or unfiltered

    def was_over(self, ago: int) -> bool:
        """Whether the host had finished so many blocks back."""
        return self.silent_for > ago + blocks(0.04)

    def was_all_echo(self, length: int, ago: int) -> bool:
        """Whether the predicted echo accounts for all but a trace of some recent blocks."""
        if self.silent_for > ago + LONGEST_SLIP // BLOCK:
            return False
        microphone, rest = self._microphone.last(2 * RATE), self._rest.last(2 * RATE)
        left = residual(microphone, rest, length, ago)
        trace = 0.0 if self.was_over(ago) else _LEAST_SHARE * left.heard
        return left.unexplained < trace + _LEAST_SHARE_OF_REST * left.rest

    @property
    def _lag(self) -> int:
        return max(0, round(self._filter.delay / BLOCK)) if self._filter else 0

    @property
    def _loud(self) -> bool:
        return self._envelope > max(self._loudest / 16, _AUDIBLE)

    def _measure(self, ago: int, floor: float) -> None:
        """Notes how much was left in the block `ago` blocks back."""
        powers, at = self._played_powers, self._played_powers.count - ago - self._lag
        if self._filter:
            slack = 1 if self.working else 3
            source = float(powers.between(at - 1 - slack, at + slack).max(initial=0))
        else:
            source = float(powers.between(at - _USUAL_LAG, powers.count).max())
        self._envelope = max(source, self._envelope * _FADE)
        self._loudest = max(source, self._loudest * 0.995)
        if not self._loud or (self.silent_for and not self._filter):
            return
        rest, heard = (
            voice_power(sound.last((ago + 2) * BLOCK)[: 2 * BLOCK])
            for sound in (self._rest, self._microphone)
        )
        self._leaks.extend([max(0.0, rest - 1.5 * floor) / self._envelope])
        if rest < max(heard / 4, 3 * floor) or not self.working:
            self._distrust = max(0, self._distrust - 1)
        if self._filter and heard > 15 * floor:
            self._shares_left.extend([rest / heard])
            # The best quarter counts, as people talk over the host.
            best = np.sort(self._shares_left.last(2 * _LEAK_SPAN))[_LEAK_SPAN // 2]
            self.working = bool(best < (_FAILED if self.working else _RECOVERED))

    def _residual_power(self, floor: float) -> float:
        count = min(self._leaks.count, _LEAK_SPAN)
        if count < _USUAL_LAG:
            return np.inf if self._loud else 0.0
        leaks = np.sort(self._leaks.last(count))
        # Until there is a second or two to go by, the worst so far is all that is known.
        typical = self._filter or count > blocks(1.5)
        leak = leaks[count * _LEAK_PERCENTILE // 100 if typical else -1]
        most = _LEAK_MARGIN * float(leak) * self._envelope
        if not (self._filter and self.working and count == _LEAK_SPAN):
            return most
        between_words = float(leaks[count * _LULL_PERCENTILE // 100]) * self._envelope + floor
        return min(most, _MOST_OVER_LULLS * between_words)

    def _misfits(self, floor: float) -> bool:
        """A player's voice has nothing in common with the predicted echo; a changed echo has."""
        if not (self._filter and self._loud and self.working):
            return False
        rest = np.diff(self._rest.last(_FIT_SPAN))
        echo = np.diff(self._microphone.last(_FIT_SPAN)) - rest
        shared, predicted = abs(float(echo @ rest)), float(echo @ echo)
        alike = shared > 0.4 * predicted and shared**2 > 0.25 * predicted * float(rest @ rest)
        return alike and voice_power(self._rest.last(2 * BLOCK)) > 6 * floor

    def _refit(self, floor: float) -> bool:
        """While little is cancelled, tries a fresh filter on the last moments; keeps the better."""
        now = self._played_powers.count
        if now < self._next_search:
            return False
        self._next_search = now + _SEARCH_EVERY
        heard, rest = self._microphone.last(RATE), self._rest.last(RATE)
        played = self._played.last(RATE + LONGEST_DELAY)
        if rest @ rest <= 0.2 * (heard @ heard) or (delay := find_delay(heard, played)) is None:
            return False
        source = played[LONGEST_DELAY - delay :][:RATE]
        coupling = float(heard @ heard) / (float(source @ source) + 1e-9)
        fresh = EchoFilter(delay, coupling, self._filter.drift if self._filter else 0.0)
        left = self._replay(fresh)
        new, old = left[-RATE // 2 :], rest[-RATE // 2 :]
        if new @ new >= 0.6 * (old @ old):
            if self._filter and not self._distrust:
                self._next_search = now + _REST_AFTER_SEARCH
            return False
        self._filter, self._leaks, self._distrust = fresh, Recent(_LEAK_SPAN), 0
        self._rest.extend(left)
        self._envelope = 0.0
        for ago in reversed(range(blocks(1))):
            self._measure(ago, floor)
        return True

    def _replay(self, fresh: EchoFilter) -> Samples:
        left = self._microphone.last(_REPLAY * BLOCK).copy()
        for ago, block in zip(reversed(range(_REPLAY)), left.reshape(-1, BLOCK), strict=True):
            block -= fresh.predict(block, self._played, self._played.count - ago * BLOCK)
        return left
