"""Audio blocks in, decisions out. No threads and no clock: time is the audio that was fed."""

import numpy as np

from assistant.hearing.audio import BLOCK, RATE, Recent, Samples, blocks
from assistant.hearing.decoding import Recogniser
from assistant.hearing.segmenter import Segmenter, voice_power
from assistant.hearing.vocabulary import Vocabulary
from assistant.language.phrases import Decision, Question

__all__ = ["BLOCK", "RATE", "Listener"]


class Listener:
    def __init__(self, recogniser: Recogniser, *, talk_over: bool = True) -> None:
        self._recogniser = recogniser
        self._question: Question | None = None
        self._sound = Recent(12 * RATE)
        self._played = Recent(blocks(0.4))
        self._segmenter = Segmenter()
        self._decided = 0
        self.talking_over = False
        self.loudspeaker_gain = 1.0

    def ask(self, question: Question | None) -> None:
        self._question = question

    def feed(self, microphone: Samples, played: Samples | None = None) -> list[Decision]:
        self._sound.extend(microphone)
        self._played.extend([0.0 if played is None else float(played @ played)])
        echo = float(self._played.last(blocks(0.4)).max())
        self._segmenter.feed(voice_power(self._sound.last(2 * BLOCK)), echo)
        if self._question is None or self._segmenter.pause != blocks(0.24):
            return []
        said = self._segmenter.utterance()
        if said.length > 3 or said.start < self._decided:
            return []
        sound = self._sound.last(self._sound.count - said.start * BLOCK + RATE // 2)
        vocabulary = Vocabulary(self._question, self._recogniser)
        for transcript in self._recogniser.match(sound, vocabulary.grammar):
            if reading := vocabulary.read(tuple(word.text for word in transcript.words)):
                if transcript.score < self._recogniser.overhear(sound).score - 3:
                    break
                self._decided = said.end
                return [Decision(self._question.id, "accept", reading.phrase)]
        return []

    def finish(self) -> list[Decision]:
        silence = np.zeros(BLOCK, np.float32)
        return [decision for _ in range(blocks(1)) for decision in self.feed(silence)]
