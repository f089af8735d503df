"""Gathers what speaks for and against an utterance being one of a question's phrases.

Which phrase it was is settled by a forced choice, which is seldom wrong. Whether it was a phrase
at all is the hard part, and is left to the judge.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from assistant.hearing.audio import Samples, blocks, seconds
from assistant.hearing.decoding import Grammar, Recogniser, Transcript, hints
from assistant.hearing.segmenter import LEAD_IN, Utterance
from assistant.hearing.vocabulary import Vocabulary
from assistant.language.phrases import Phrase
from assistant.language.sounds import Phones, distance

# No recogniser looks further below its best transcript than this.
_BEAM = 8.0
# Taken off the score of a wording that the host never offers.
_SELDOM = 1.5


@dataclass(frozen=True)
class Evidence:
    phrase: Phrase
    # The negative log of its share of the grammar.
    surprise: float
    # How far its score lies above that of: any everyday words, the next best phrase, and the best
    # transcript that is no phrase (mostly silence).
    over_everyday: float
    over_rival: float
    over_nothing: float
    # How unlike the phrase the everyday words sound, from 0 to 1.
    unlike: float
    # How much less like any other answer they sound.
    nearer: float
    phones: int
    seconds: float
    # Its words' mean height, and the decibels from the loudest sound outside them to their loudest.
    height: float
    prominence: float
    # The everyday words were the phrase with a "never" or a "don't".
    denied: bool
    # Its lead over the best command if it is an answer, or else over the best answer.
    over_other_kind: float = math.inf


class Hearing:
    """One look at one utterance."""

    def __init__(
        self, recogniser: Recogniser, vocabulary: Vocabulary, said: Utterance, sound: Samples
    ) -> None:
        self._recogniser, self._vocabulary = recogniser, vocabulary
        self._said, self._sound = said, sound

    @cached_property
    def everyday(self) -> Transcript:
        return self._recogniser.overhear(self._sound)

    def candidates(self) -> list[Evidence]:
        """The likeliest bare answer and, unless that is plain, the likeliest phrase of any kind.

        Answers get a grammar of their own first, as in noise they are lost among many commands.
        """
        answer = self._evidence(self._vocabulary.answers)
        if answer and answer.over_everyday > 5 and answer.prominence > 6 and answer.unlike < 0.4:
            return [answer]
        other = self._evidence(self._vocabulary.everything)
        if answer and other and other.phrase.role != "answer":
            lead = answer.over_everyday - other.over_everyday
            return [replace(answer, over_other_kind=lead), replace(other, over_other_kind=-lead)]
        return [evidence for evidence in (answer, other) if evidence]

    def _evidence(self, grammar: Grammar) -> Evidence | None:
        transcripts = self._recogniser.match(self._sound, grammar) if grammar else []
        readings = sorted(self._readings(transcripts), key=lambda pair: -pair[0].score)
        if not readings:
            return None
        best, phrase = readings[0]
        first = best.words[0].text
        share = sum(weight for tokens, weight in grammar.items() if tokens[0] == first)
        surprise = math.log(sum(grammar.values()) / share)
        floor = best.score - _BEAM
        rivals = (t.score for t, other in readings if other.value != phrase.value)
        nothing = (t.score for t in transcripts if not t.words)
        phones = self._phones(best)
        unlike = self._unlike(phones)
        others = self._vocabulary.answers_other_than(phrase)
        inside = np.zeros(len(self._said.heights), bool)
        for word in best.words:
            inside[max(0, blocks(word.start) - 1) : blocks(word.end) + 4] = True
        heights = self._said.heights
        return Evidence(
            phrase,
            surprise,
            over_everyday=best.score + surprise - self.everyday.score,
            over_rival=best.score - max([floor, *rivals]),
            over_nothing=best.score - max([floor, *nothing]),
            unlike=unlike,
            nearer=min(map(self._unlike, others), default=1.0) - unlike,
            phones=len(phones),
            seconds=best.words[-1].end - best.words[0].start,
            height=float(heights[inside].mean()) if inside.any() else 0.0,
            prominence=float(heights[inside].max(initial=0) - heights[~inside].max(initial=0)),
            denied=self._denied(best),
        )

    @cached_property
    def _overheard(self) -> Phones:
        return self._phones(self.everyday)

    def _unlike(self, phones: Phones) -> float:
        return distance(phones, self._overheard) / max(len(phones), len(self._overheard), 1)

    def _denied(self, match: Transcript) -> bool:
        ours = {word.text for word in match.words}
        theirs = set(_foreground(self.everyday))
        return bool(ours & theirs and (theirs - ours).intersection(hints()["denials"]))

    def _readings(self, transcripts: list[Transcript]) -> Iterator[tuple[Transcript, Phrase]]:
        for transcript in transcripts:
            if phrase := self._vocabulary.read(tuple(word.text for word in transcript.words)):
                seldom = any(word in hints()["seldom-said"] for word in phrase.words)
                yield replace(transcript, score=transcript.score - _SELDOM * seldom), phrase

    def _phones(self, transcript: Transcript) -> Phones:
        return tuple(p for word in _foreground(transcript) for p in self._recogniser.phones(word))


def _foreground(transcript: Transcript) -> list[str]:
    """Leaves out words that are over before the utterance starts."""
    return [word.text for word in transcript.words if word.end > seconds(LEAD_IN)]
