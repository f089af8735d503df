"""Weighs the evidence, and chooses between taking a phrase, asking about it and letting it pass."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from assistant.engine.question import Delivery, Question
from assistant.engine.words import Decision, Phrase
from assistant.hearing.audio import blocks, seconds
from assistant.hearing.evidence import Candidate, candidates
from assistant.hearing.odds import network
from assistant.hearing.recognisers import Ears
from assistant.hearing.segmenter import LONGEST_GAP, Utterance
from assistant.hearing.vocabulary import Vocabulary

# The chances at which a phrase is taken at once, and after a breath.
SURE, _LIKELY = 0.93, 0.8
# The chance once the utterance is over, by how far voices stand over the noise. It is lower in
# noise, where the reply to "Was that ...?" is hard to hear as well, but not for what barely
# stands out, which the babble itself often does.
_HEIGHTS, _ENOUGH = (12, 14, 25, 31), (0.6, 0.2, 0.2, 0.7)
_WORTH_ASKING, _WORTH_ANOTHER_LOOK = 0.1, 0.02
# Its share of all the phrases' chances, under which it is asked about however likely it is.
_CLEAR_SHARE = 0.7
_SLOWER = 1.2
# Most answers come soon after the question. Between these many seconds the table is turning to
# other things, and the odds of an answer fall.
_WAITS, _EXPECTANCY = (10, 30), (1, 0.125)
# What breaks a hush this long and this deep is likelier to be meant for the host.
_HUSH_SECONDS, _HUSH_DB, _ATTENTION = 1.5, (30, 36), (1, 3)
# Seconds of quiet before each verdict. A word's own gaps are shorter than the first, and those of
# someone who speaks word by word are shorter than the last.
_BEFORE_SURE, _BEFORE_LIKELY, _BEFORE_ASKING, _BEFORE_UNCLEAR = 0.12, 0.18, 0.56, 1.1
# A lone word or two, this clear and after this much calm, was said to the host.
_ALONE_DB, _ALONE_SECONDS, _CALM_SECONDS = 18.0, 1.0, 2.0


@dataclass(frozen=True)
class _Manner:
    """What a `Delivery` means for the judge."""

    longest_seconds: float = 2.4
    longest_gap: int = LONGEST_GAP
    # Multiplies the odds of an answer, where a mistake costs nothing or the host reads it back.
    leniency: float = 1.0


_MANNERS = {
    Delivery.WORDS: _Manner(),
    Delivery.SCREAM: _Manner(5, leniency=20),
    Delivery.NEW_NAME: _Manner(leniency=20),
    Delivery.LETTERS: _Manner(10, blocks(1), leniency=20),
}
_beside = ThreadPoolExecutor(1, "second opinion")


@dataclass(frozen=True)
class Guess:
    said: Utterance
    # One wording for each thing that it may have meant.
    chances: Mapping[Phrase, float] = field(default_factory=dict)

    @property
    def phrase(self) -> Phrase | None:
        return max(self.chances, key=self.chances.__getitem__, default=None)

    @property
    def chance(self) -> float:
        return max(self.chances.values(), default=0.0)

    @property
    def meant_anything(self) -> float:
        return sum(self.chances.values())

    @property
    def is_toss_up(self) -> bool:
        return self.chance < _CLEAR_SHARE * self.meant_anything


class Judge:
    def __init__(self, question: Question, ears: Ears) -> None:
        self._question, self._recogniser = question, ears.recogniser
        self._language, self._spelling = ears.language, question.delivery is Delivery.LETTERS
        # Whisper writes letters in too many ways.
        self._second = None if self._spelling else ears.second_opinion
        self._manner = _MANNERS[question.delivery]
        correcting = any(phrase.role == "correction" for phrase in question.phrases)
        self._leads = (
            ears.language.grammar.wordings("correction", "objecting") if correcting else ()
        )
        self.vocabulary = Vocabulary(question, ears.recogniser, ears.language)
        self.longest_gap = self._manner.longest_gap
        ears.recogniser.expect(self.vocabulary.grammars)

    def candidates(self, said: Utterance) -> list[Candidate]:
        if said.length > self._manner.longest_seconds:
            return []
        if not self._second:
            return candidates(said, self.vocabulary, self._recogniser)
        heard = _beside.submit(self._second.listen, said)
        found = candidates(said, self.vocabulary, self._recogniser)
        return found and self._second.added_to(found, heard.result(), self.vocabulary)

    def guess(self, said: Utterance, last: Guess | None, waited: float) -> Guess:
        """`waited` is how many seconds the question has gone unanswered."""
        if self._question.delivery is Delivery.SCREAM and _is_scream(said):
            answers = (phrase for phrase in self._question.phrases if phrase.role == "answer")
            return Guess(said, dict.fromkeys(islice(answers, 1), 1.0))
        if not last or last.said.end != said.end:
            return Guess(said, self._chances(said, waited))
        if last.chance < _WORTH_ANOTHER_LOOK:
            return Guess(said, last.chances)
        # Both models know unhurried grown-ups best, so it is heard again, slower and deeper.
        looks = last.chances, self._chances(said.slowed(_SLOWER), waited)
        return max((Guess(said, chances) for chances in looks), key=lambda g: g.meant_anything)

    def _chances(self, said: Utterance, waited: float) -> dict[Phrase, float]:
        if not (found := [c for c in self.candidates(said) if not c.is_denied]):
            return {}
        weights = network(self._language, self._recogniser.name, second_opinion=bool(self._second))
        expected = _expectancy(said, waited)
        leniency = [expected * self._manner.leniency ** (c.phrase.role == "answer") for c in found]
        chances = weights.chances([candidate.evidence for candidate in found], leniency)
        return {c.phrase: chance for c, chance in zip(found, chances, strict=True)}

    def decide(self, guess: Guess, quiet: int) -> Decision | None:
        """`quiet` is how many blocks have gone by since the utterance, with nothing else said."""
        said, phrase, asked = guess.said, guess.phrase, self._question.id
        if (
            phrase
            and not guess.is_toss_up
            and guess.chance >= self._needed(phrase, said, seconds(quiet))
        ):
            return Decision(asked, "accept", phrase)
        if said.over and guess.chance >= _WORTH_ASKING and seconds(quiet) >= _BEFORE_ASKING:
            return Decision(asked, "confirm", phrase)
        if seconds(quiet) >= _BEFORE_UNCLEAR and self.vocabulary.answers and _stands_alone(said):
            return Decision(asked, "unclear", None)
        return None

    def _needed(self, phrase: Phrase, said: Utterance, quiet: float) -> float:
        if said.over:
            return float(np.interp(said.height + said.under_players, _HEIGHTS, _ENOUGH))
        # More letters may follow a letter, and an answer may follow "no".
        if quiet < _BEFORE_SURE or self._spelling or phrase.words in self._leads:
            return float("inf")
        return _LIKELY if quiet >= _BEFORE_LIKELY else SURE


def _expectancy(said: Utterance, waited: float) -> float:
    """Multiplies the odds that the sound gives."""
    hush = said.height if said.calm_before > _HUSH_SECONDS else 0
    return float(np.interp(waited, _WAITS, _EXPECTANCY) * np.interp(hush, _HUSH_DB, _ATTENTION))


def _stands_alone(said: Utterance) -> bool:
    brief = 0.2 < said.length < _ALONE_SECONDS
    return brief and said.height > _ALONE_DB and said.calm_before > _CALM_SECONDS


def _is_scream(said: Utterance) -> bool:
    """No recogniser was trained on screams: one counts by being near the microphone's limit."""
    return 0.3 < said.length < 5 and said.height > 18 and float(abs(said.sound).max()) > 0.8
