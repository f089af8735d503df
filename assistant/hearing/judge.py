"""Weighs the evidence, and chooses between taking a phrase, asking about it and letting it pass."""

import math
from dataclasses import dataclass

from assistant.hearing.audio import Samples, blocks
from assistant.hearing.decoding import Recogniser
from assistant.hearing.evidence import Evidence, Hearing
from assistant.hearing.segmenter import Utterance
from assistant.hearing.vocabulary import Vocabulary
from assistant.language.grammar import wordings
from assistant.language.phrases import Decision, Phrase, Question

# Log-odds that an utterance was the phrase heard in it.
_SURE, _ACCEPT, _DOUBTFUL, _CONFIRM, _NEVER = 2.5, -1.0, -1.5, -3.5, -math.inf
# What it takes to interrupt running talk, over and above what that talk says about the odds.
_TALKING, _INTERRUPTION = 0.06, 2.0
_MOST_WORDS_ALONE = 3
_FAINTEST_DB, _SHORTEST = 8.5, 0.07
# Log-odds from its setting alone: too low to be worth decoding, and plainly meant for the host.
_NOT_FOR_US, _FOR_US = -5.5, 0.0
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
        """A second look may find another phrase, but a slightly poorer match is only chance."""
        same = earlier and earlier.phrase == self.phrase
        return earlier if earlier and same and 0 < earlier.odds - self.odds < 1.5 else self


class Judge:
    def __init__(self, question: Question, recogniser: Recogniser) -> None:
        self._question, self._recogniser = question, recogniser
        self._vocabulary = Vocabulary(question, recogniser)
        self._manner = _MANNERS.get(question.kind, _Manner())
        self._correcting = any(phrase.role == "correction" for phrase in question.phrases)
        self.longest_gap = blocks(self._manner.longest_gap)

    def guess(self, said: Utterance, sound: Samples, *, expected: bool) -> Guess | None:
        """`expected` says that the host has only just asked."""
        setting = _setting(said) + (1.0 if expected and self._vocabulary.answers else 0.0)
        if not _SHORTEST < said.length < self._manner.longest or said.height < _FAINTEST_DB:
            return None
        if setting + self._manner.leniency < _NOT_FOR_US:
            return None
        hearing = Hearing(self._recogniser, self._vocabulary, said, sound)
        alone = setting > _FOR_US and said.calm_before > (1 if expected else 4)
        for_us = alone and 0 < len(hearing.everyday.words) <= _MOST_WORDS_ALONE
        best = Guess(None, _NEVER, for_us)
        for grammar in (self._vocabulary.answers, self._vocabulary.everything):
            if evidence := hearing.evidence(grammar):
                if evidence.denied and said.height > 18:
                    return None
                odds = self._odds(evidence, said, setting)
                if odds > best.odds:
                    best = Guess(evidence.phrase, odds, for_us)
                if evidence.over_everyday > 5 and evidence.prominence > 6:
                    break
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

    def _odds(self, evidence: Evidence, said: Utterance, setting: float) -> float:
        odds = setting + _likeness(evidence, said)
        if said.talk_before > _TALKING and odds < _SURE:
            # Far-off babble comes near to a faint answer too, without anyone at the table talking.
            odds -= _INTERRUPTION * _within(
                max((said.height - 12) / 10, said.talk_before * 4 - 0.3), 0, 1
            )
        if evidence.phrase.role == "answer":
            odds += self._manner.leniency
        elif evidence.over_everyday < 6:
            odds -= 1.5
        return min(odds, _ceiling(evidence, said))


def _ceiling(evidence: Evidence, said: Utterance) -> float:
    """Where something else fits as well, or silence fits better, it is worth a question at most."""
    if said.height < 12 and evidence.over_nothing < -3:
        return _NEVER
    lead = 1 + evidence.unlike * (1 - _clearness(said)) + 1.5 * (evidence.phrase.role != "answer")
    faint = said.height < 13 or evidence.prominence < 0
    toss_up = evidence.over_rival < lead or evidence.over_nothing < (-1.5 if faint else -4)
    return _DOUBTFUL if toss_up else math.inf


def _is_scream(said: Utterance, sound: Samples) -> bool:
    """No recogniser was trained on screams: one counts by being near the microphone's limit."""
    return said.length > 0.3 and said.height > 18 and float(abs(sound).max()) > 0.8


# The weights below are a logistic regression, rounded; docs/hearing.md says on what.


def _setting(said: Utterance) -> float:
    """An answer rises over the noise, lasts a syllable or more, and is no part of running talk."""
    return (
        1.0
        - 0.2 * max(0.0, 18 - said.height)
        - 6.5 * max(0.0, 0.3 - said.length)
        - 17 * min(said.talk_before, 0.3)
    )


def _likeness(evidence: Evidence, said: Utterance) -> float:
    # In a clear signal a true answer matches well, so a poor match says more against it.
    clear = _clearness(said)
    return (
        2.3
        + 0.32 * _within(evidence.over_everyday, -10, 12)
        + 0.16 * evidence.over_rival
        + 0.07 * evidence.over_nothing
        + 0.18 * _within(evidence.prominence, -5, 15)
        - 0.29 * min(evidence.phones, 9)
        - 0.67 * min(evidence.surprise, 4.5)
        - 0.4 * max(0.0, -5 - evidence.over_everyday)
        - clear * (1.7 + 3.3 * evidence.unlike + max(0.0, -evidence.over_nothing))
        - (1 - clear) * (0.0 if evidence.phrase.role == "answer" else 3.0)
    )


def _clearness(said: Utterance) -> float:
    return _within((said.height - 12) / 20, 0, 1)


def _within(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)
