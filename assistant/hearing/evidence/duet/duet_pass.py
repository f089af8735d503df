"""Tells whether two people said the same one of two words, or one each."""

import numpy as np

from assistant.engine.question import BOTH, Question
from assistant.hearing.audio import BLOCK, Samples, blocks, seconds
from assistant.hearing.decide.parameters import DEFAULTS
from assistant.hearing.events import Candidate, Candidates, Utterance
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

    def candidates(self, clip: Clip, grammar: Candidates) -> Candidates:
        """Each with its chance. The last has no phrase, and stands for one voice alone."""
        said, words = clip.utterance, self._both.split(BOTH)
        start = self._start(said)
        heard = self._network.chances(_sound(clip, start))
        one, other = (heard[word] for word in words)
        # The network can't tell a late voice that agrees from one child's "splash, splash".
        in_a_row = seconds(said.end - start) > DEFAULTS.brief_seconds or any(
            each.text.split().count(word) > 1 for each in grammar for word in words
        )
        twice = 0 if in_a_row else heard[TWICE]
        chances = {
            words[0]: one * (1 - other) * twice,
            words[1]: other * (1 - one) * twice,
            self._both: one * other * heard[TWO_VOICES],
        }
        alone = 1 - (1 - one) * (1 - other) - sum(chances.values())
        self._lone_voice = said if alone > 0.5 else None
        return (
            *(
                Candidate(self._phrases[value], value, {"chance": p})
                for value, p in chances.items()
            ),
            Candidate(None, "", {"chance": alone}, gap="alone"),
        )

    def _start(self, said: Utterance) -> int:
        """Someone who is late is heard together with the voice before."""
        first = self._lone_voice
        is_late = first is not None and seconds(said.start - first.end) < DEFAULTS.wait_to_give_up
        return first.start if first and is_late else said.start


def _sound(clip: Clip, start: int) -> Samples:
    sound = np.concatenate([clip.earlier, clip.sound[LEAD_IN * BLOCK :]])
    begins, ends = (
        len(clip.earlier) + (block - clip.utterance.start) * BLOCK
        for block in (start - _MARGIN, clip.utterance.end + _MARGIN)
    )
    return sound[max(begins, 0) : ends]
