"""Knows the host's own voice when it comes back, however late and by whatever way.

The canceller needs a steady path that it has had time to learn, and this needs neither. But a
player with the host's pitch is faintly like some moment in any few seconds of its speech. So a
faint likeness counts only where an echo is to be expected:

- at a delay that has lately given a plain likeness;
- while the path is unknown, or carries an echo that isn't cancelled: at that echo's delay, and with
  what has yet to come back.
"""

import numpy as np

from assistant.hearing.audio import BLOCK, RATE, Recent, Samples, blocks
from assistant.hearing.front import harmonics
from assistant.hearing.front.clip import LEAD_IN, Clip
from assistant.hearing.front.echo_filter import LONGEST_DELAY

_LONGEST_SOUND = 3 * RATE
# A player's word of this length seldom reaches this likeness. Chance makes more of a shorter one.
_WORD_SECONDS = 0.4
_PLAINLY_ALIKE = 0.65
# What has come back once must be this much more alike to count again, as through a second
# loudspeaker. A player who repeats the host's last word, at its pitch, is commoner.
_FOR_A_SECOND_ECHO = 1.25
_BEYOND_CHANCE = 0.8
# An echo hardly ever misses this likeness.
_FAINTLY_ALIKE = 0.23
# How far a delay may wander, in the 10 ms steps of `harmonics`.
_SLACK = 3
_SUSPECTED_FOR = blocks(20)
_PROOF = blocks(2)


class _Proof:
    """It holds once enough of the host's sound has had time to come back."""

    def __init__(self) -> None:
        self._sounded = self._waited = 0

    def add_block(self, sounding: bool) -> None:
        self._sounded += sounding
        self._waited += self._sounded >= _PROOF

    @property
    def holds(self) -> bool:
        return self._waited * BLOCK >= LONGEST_DELAY


class OwnVoice:
    def __init__(self) -> None:
        span = 2 * LONGEST_DELAY + _LONGEST_SOUND + 2 * RATE
        self._microphone, self._played = Recent(span), Recent(span)
        self._path_known, self._cancelled = _Proof(), _Proof()
        # By delay, and in blocks of the host's sound.
        self._suspected_until, self._sounded = np.zeros(harmonics.DELAYS, int), 0

    def forget_path(self) -> None:
        self._path_known = _Proof()

    def cancelling_failed(self) -> None:
        """Where there is no echo, as with headphones, talk over the host looks the same."""
        self._cancelled = _Proof()

    def hear(self, microphone: Samples, played: Samples) -> None:
        """`microphone` still has the echo in it."""
        self._microphone.extend(microphone)
        self._played.extend(played)
        sounding = bool(played.any())
        self._sounded += sounding
        self._path_known.add_block(sounding)
        self._cancelled.add_block(sounding)

    def matches(self, clip: Clip) -> bool:
        said = clip.utterance
        end = (LEAD_IN + said.end - said.start) * BLOCK
        sound = clip.sound[max(LEAD_IN * BLOCK - harmonics.FRAME // 2, end - _LONGEST_SOUND) : end]
        start = said.end * BLOCK - len(sound)
        if not (comparison := harmonics.compare(sound, self._played, start)):
            return False
        likeness = comparison.likeness()
        plainly = _PLAINLY_ALIKE * (_WORD_SECONDS / said.length) ** 0.5
        if likeness.max() > min(_FOR_A_SECOND_ECHO * plainly, _BEYOND_CHANCE):
            return self._suspect(likeness)
        if (likeness * _with_slack(self._suspected_until > self._sounded)).max() > _FAINTLY_ALIKE:
            return True
        steady = self._path_known.holds and self._cancelled.holds
        plainly = min(plainly, _PLAINLY_ALIKE)
        if likeness.max() <= (plainly if steady else _FAINTLY_ALIKE):
            return False
        echoes = harmonics.find_echoes(self._microphone, self._played, start)
        yet_to_return = comparison.likeness(left_out=echoes.returned)
        expected = np.where(_with_slack(echoes.delays), likeness, yet_to_return)
        if expected.max() > plainly:
            return self._suspect(expected)
        on_guard = not self._path_known.holds or (not steady and echoes.delays.any())
        return bool(on_guard and expected.max() > _FAINTLY_ALIKE)

    def _suspect(self, likeness: harmonics.Frames) -> bool:
        self._suspected_until[likeness.argmax()] = self._sounded + _SUSPECTED_FOR
        return True


def _with_slack(delays: harmonics.Flags) -> harmonics.Flags:
    return np.convolve(delays, np.ones(2 * _SLACK + 1), "same") > 0
