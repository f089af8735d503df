"""Gathers what speaks for and against an utterance being one of a question's phrases.

Which phrase it was is settled by a forced choice, which is seldom wrong. Whether it was a phrase
at all is the hard part, and is left to the judge.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from assistant.hearing.audio import Samples, blocks, seconds
from assistant.hearing.decoding import Grammar, Recogniser, Transcript
from assistant.hearing.segmenter import LEAD_IN, Utterance
from assistant.hearing.vocabulary import Reading, Vocabulary
from assistant.language.phrases import Phrase
from assistant.language.sounds import distance

# No recogniser looks further below its best transcript than this.
_BEAM = 8.0


@dataclass(frozen=True)
class Evidence:
    phrase: Phrase
    padded: bool
    surprise: float
    # How far its score lies above that of: any everyday words, the next best phrase, and the best
    # transcript that is no phrase (mostly silence).
    over_everyday: float
    over_rival: float
    over_nothing: float
    # How unlike the phrase the everyday words sound, from 0 to 1.
    unlike: float
    phones: int
    everyday_words: int
    # The length of its words, in seconds.
    length: float
    # Seconds of loud sound before, between and after its words.
    unexplained: float
    # Decibels from the loudest sound outside its words to the loudest within them.
    prominence: float


class Hearing:
    """One look at one utterance."""

    def __init__(
        self, recogniser: Recogniser, vocabulary: Vocabulary, said: Utterance, sound: Samples
    ) -> None:
        self._recogniser, self._vocabulary = recogniser, vocabulary
        self._said, self._sound = said, sound
        self._everyday: Transcript | None = None

    def evidence(self, grammar: Grammar) -> Evidence | None:
        transcripts = self._recogniser.match(self._sound, grammar) if grammar else []
        readings = list(self._readings(transcripts))
        if not readings:
            return None
        best, reading = readings[0]
        if self._everyday is None:
            self._everyday = self._recogniser.overhear(self._sound)
        first = best.words[0].text
        share = sum(weight for tokens, weight in grammar.items() if tokens[0] == first)
        surprise = math.log(sum(grammar.values()) / share)
        floor = best.score - _BEAM
        rivals = (t.score for t, other in readings if other.phrase.value != reading.phrase.value)
        nothing = (t.score for t in transcripts if not t.words)
        phones = self._phones(best)
        overheard = self._phones(self._everyday)
        inside = np.zeros(len(self._said.heights), bool)
        for word in best.words:
            inside[max(0, blocks(word.start) - 1) : blocks(word.end) + 4] = True
        heights = self._said.heights
        return Evidence(
            reading.phrase,
            reading.padded,
            surprise,
            over_everyday=best.score + surprise - self._everyday.score,
            over_rival=best.score - max([floor, *rivals]),
            over_nothing=best.score - max([floor, *nothing]),
            unlike=distance(phones, overheard) / max(len(phones), len(overheard), 1),
            phones=len(phones),
            everyday_words=len(self._everyday.words),
            length=sum(word.end - word.start for word in best.words),
            unexplained=seconds(int(np.count_nonzero(heights[~inside] > self._said.threshold))),
            prominence=float(heights[inside].max(initial=0) - heights[~inside].max(initial=0)),
        )

    def _readings(self, transcripts: list[Transcript]) -> Iterator[tuple[Transcript, Reading]]:
        for transcript in transcripts:
            if reading := self._vocabulary.read(tuple(word.text for word in transcript.words)):
                yield transcript, reading

    def _phones(self, transcript: Transcript) -> tuple[str, ...]:
        """Leaves out words that are over before the utterance starts: they are background."""
        words = (word for word in transcript.words if word.end > seconds(LEAD_IN))
        return tuple(phone for word in words for phone in self._recogniser.phones(word.text))
