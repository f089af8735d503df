"""Weighs the evidence, and chooses between taking a phrase, asking about it and letting it pass."""

import math
from dataclasses import dataclass, replace

from assistant.hearing.audio import Samples, blocks
from assistant.hearing.decoding import Recogniser
from assistant.hearing.denoise import denoised
from assistant.hearing.evidence import Evidence, Hearing
from assistant.hearing.odds import from_likeness, from_setting, is_toss_up
from assistant.hearing.segmenter import Utterance
from assistant.hearing.vocabulary import Vocabulary
from assistant.language.grammar import wordings
from assistant.language.phrases import Decision, Phrase, Question

# Log-odds that an utterance was the phrase heard in it.
_SURE, _ACCEPT, _DOUBTFUL, _CONFIRM, _NEVER = 2.0, -1.0, -1.5, -3.6, -math.inf
# Swells in far-off babble reach this height, so a weak match that low counts for less.
_BABBLE_DB, _WEAK = 13.0, -0.3
# How far two looks at one utterance differ by chance.
_CHANCE = 1.5
_MOST_WORDS_ALONE = 3
_FAINTEST_DB, _CLEAN_DB, _SHORTEST = 8.5, 27.0, 0.07
# Log-odds from its setting alone: too low to be worth decoding, and plainly meant for the host.
_NOT_FOR_US, _FOR_US = -6.0, 0.0
# Seconds of quiet before a likely phrase is taken.
_LIKELY_PAUSE = 0.4


@dataclass(frozen=True)
class _Manner:
    """How a kind of question is answered. Lengths are in seconds."""

    longest: float = 2.4
    longest_gap: float = 0.36
    # Added to the odds of an answer, where a mistake costs nothing or the host reads it back.
    leniency: float = 0.0


_MANNERS = {
    "garlic": _Manner(longest=5, leniency=3),
    "name": _Manner(leniency=3),
    "spelling": _Manner(longest=10, longest_gap=1.0, leniency=3),
}


@dataclass(frozen=True)
class Guess:
    phrase: Phrase | None
    odds: float
    # It stood alone, as only something said to the host does.
    for_us: bool

    @property
    def worth_another_look(self) -> bool:
        return self.for_us or self.odds > _CONFIRM

    def after(self, earlier: "Guess | None") -> "Guess":
        """A slightly poorer second look is only chance, but two that disagree are a doubt."""
        if not (earlier and earlier.phrase and self.phrase):
            return self
        likelier = max(self, earlier, key=lambda guess: guess.odds)
        close = abs(self.odds - earlier.odds) < _CHANCE
        if earlier.phrase.value == self.phrase.value:
            return likelier if close else self
        return replace(likelier, odds=min(likelier.odds, _DOUBTFUL)) if close else likelier


class Judge:
    def __init__(self, question: Question, recogniser: Recogniser) -> None:
        self._question, self._recogniser = question, recogniser
        self._vocabulary = Vocabulary(question, recogniser)
        self._manner = _MANNERS.get(question.kind, _Manner())
        self._correcting = any(phrase.role == "correction" for phrase in question.phrases)
        self.longest_gap = blocks(self._manner.longest_gap)

    def guess(
        self, said: Utterance, sound: Samples, earlier: Samples, *, expected: bool
    ) -> Guess | None:
        """`earlier` is the sound before it. `expected` says that the host has only just asked."""
        setting = from_setting(said) + (1.0 if expected and self._vocabulary.answers else 0.0)
        if not _SHORTEST < said.length < self._manner.longest or said.height < _FAINTEST_DB:
            return None
        if setting + self._manner.leniency < _NOT_FOR_US:
            return None
        cleaned = sound if said.height > _CLEAN_DB else denoised(sound, earlier)
        hearing = Hearing(self._recogniser, self._vocabulary, said, cleaned)
        alone = setting > _FOR_US and said.calm_before > (1 if expected else 4)
        for_us = alone and 0 < len(hearing.everyday.words) <= _MOST_WORDS_ALONE
        candidates = hearing.candidates()
        if said.height > 18 and any(evidence.denied for evidence in candidates):
            return None
        best = self._likeliest(candidates, said, setting, for_us)
        if self._question.kind == "garlic" and best.odds < _ACCEPT and _is_scream(said, sound):
            answers = (phrase for phrase in self._question.phrases if phrase.role == "answer")
            return Guess(next(answers, None), _SURE, for_us)
        return best

    def decide(self, guess: Guess, pause: float, *, settled: bool) -> Decision | None:
        phrase, asked = guess.phrase, self._question.id
        if phrase and (settled or not self._may_go_on(phrase)):
            if guess.odds >= (_ACCEPT if pause >= _LIKELY_PAUSE else _SURE):
                return Decision(asked, "accept", phrase)
            if settled and guess.odds >= _CONFIRM:
                return Decision(asked, "confirm", phrase)
        if settled and guess.for_us and self._vocabulary.answers:
            return Decision(asked, "unclear", None)
        return None

    def _may_go_on(self, phrase: Phrase) -> bool:
        """More letters may follow a letter, and "splash" may follow "no"."""
        leads = wordings("correction", "lead") if self._correcting else ()
        return self._question.kind == "spelling" or phrase.words in leads

    def _likeliest(
        self, candidates: list[Evidence], said: Utterance, setting: float, for_us: bool
    ) -> Guess:
        best = Guess(None, _NEVER, for_us)
        weighed = [(self._odds(evidence, said, setting), evidence) for evidence in candidates]
        # The likelier goes first, so that it is the one asked about if both are toss-ups.
        for odds, evidence in sorted(weighed, key=lambda pair: -pair[0]):
            capped = min(odds, _DOUBTFUL) if is_toss_up(evidence, said, odds) else odds
            if capped > best.odds:
                best = Guess(evidence.phrase, capped, for_us)
        return best

    def _odds(self, evidence: Evidence, said: Utterance, setting: float) -> float:
        odds = setting + from_likeness(evidence, said)
        if evidence.phrase.role == "answer":
            odds += self._manner.leniency
        if said.height < _BABBLE_DB and odds < _WEAK:
            return min(odds - 1, _DOUBTFUL)
        return odds


def _is_scream(said: Utterance, sound: Samples) -> bool:
    """No recogniser was trained on screams: one counts by being near the microphone's limit."""
    return said.length > 0.3 and said.height > 18 and float(abs(sound).max()) > 0.8
