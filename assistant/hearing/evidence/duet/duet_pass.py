"""Tells whether two people said the same one of two words, or one each."""

from dataclasses import replace

import numpy as np

from assistant.engine.question import BOTH, Question
from assistant.hearing.audio import BLOCK, Samples, blocks, seconds
from assistant.hearing.decide.parameters import DEFAULTS
from assistant.hearing.events import ONE_VOICE, Candidate, Candidates, Utterance
from assistant.hearing.evidence.duet.network import TWICE, TWO_VOICES, DuetNetwork
from assistant.hearing.front.clip import LEAD_IN, Clip

# How much the network hears on either side of the voices.
_MARGIN = blocks(0.3)


class DuetPass:
    def __init__(self, question: Question, network: DuetNetwork) -> None:
        self._network = network
        self._phrases = {phrase.value: phrase for phrase in reversed(question.answers)}
        self._both = next(value for value in self._phrases if BOTH in value)
        self._lone_voice: Utterance | None = None

    def candidates(self, clip: Clip) -> Candidates:
        """Each with its chance. The last has no phrase, and stands for one voice alone."""
        said, words = clip.utterance, self._both.split(BOTH)
        start = self._start(said)
        heard = self._network.chances(_sound(clip, start))
        one, other = (heard[word] for word in words)
        # A late voice is much like one child's "splash, splash", or "clink or splash".
        twice = heard[TWICE] * (seconds(said.end - start) <= DEFAULTS.brief_seconds)
        two_voices = heard[TWO_VOICES] * (said.length <= DEFAULTS.brief_seconds)
        chances = {
            words[0]: one * (1 - other) * twice,
            words[1]: other * (1 - one) * twice,
            self._both: one * other * two_voices,
        }
        alone = 1 - (1 - one) * (1 - other) - sum(chances.values())
        total = 1 + (DEFAULTS.differing_odds - 1) * chances[self._both]
        chances[self._both] *= DEFAULTS.differing_odds
        self._lone_voice = said if alone / total > 0.5 else None
        return (
            *(
                Candidate(self._phrases[value], value, {"chance": chance / total})
                for value, chance in chances.items()
            ),
            replace(ONE_VOICE, features={"chance": alone / total}),
        )

    def _start(self, said: Utterance) -> int:
        """Someone who is late is heard together with the voice before."""
        if not (first := self._lone_voice):
            return said.start
        # A swell in the babble, before or after a voice, is no second one.
        is_as_near = abs(first.level_db - said.level_db) < DEFAULTS.audible_db
        is_late = is_as_near and seconds(said.start - first.end) < DEFAULTS.turn_gap
        return first.start if is_late else said.start


def _sound(clip: Clip, start: int) -> Samples:
    sound = np.concatenate([clip.earlier, clip.sound[LEAD_IN * BLOCK :]])
    begins, ends = (
        len(clip.earlier) + (block - clip.utterance.start) * BLOCK
        for block in (start - _MARGIN, clip.utterance.end + _MARGIN)
    )
    return sound[max(begins, 0) : ends]
