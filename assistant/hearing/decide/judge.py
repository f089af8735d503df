"""Weighs the evidence on an utterance, and when it was said, into a guess at what it meant."""

import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import numpy as np

from assistant.engine.question import Delivery, Question
from assistant.engine.words import Name, Phrase
from assistant.hearing.decide.guess import PROBABLE, SURE, Guess, weighted
from assistant.hearing.decide.learning import Learning
from assistant.hearing.decide.manner import MANNERS
from assistant.hearing.decide.rare_phrases import rare_phrases
from assistant.hearing.decide.scorer import SENTENCES, Network, network
from assistant.hearing.decide.verdicts import Verdicts
from assistant.hearing.evidence.earlier_answers import Embedding
from assistant.hearing.evidence.grammar_pass import Candidate, candidates
from assistant.hearing.evidence.new_names import as_it_sounded
from assistant.hearing.evidence.question_pass import QuestionPass, may_be_a_question
from assistant.hearing.evidence.sentence_pass import SentencePass, may_be_a_sentence
from assistant.hearing.evidence.vocabulary import Vocabulary
from assistant.hearing.front.segmenter import Utterance
from assistant.hearing.models import Models
from assistant.language.reading import Fit, Reading

_WORTH_ANOTHER_LOOK, _SLOWER = 0.02, 1.2
_AMID_TALK, _SECONDS_OF_CHAT = 0.2, 1.0
# Most answers come soon after the question. Between these many seconds the table is turning to
# other things, and the odds of an answer fall.
_WAITS, _EXPECTANCY = (10, 30), (1, 0.125)
# What breaks a hush this long and this deep is likelier to be meant for the host.
_HUSH_SECONDS, _HUSH_DB, _ATTENTION = 1.5, (30, 36), (1, 3)
# Where a mistake costs nothing, as with "roll", a clear sound this brief has these odds for it.
_A_WORD, _HARMLESS_WORD = 0.6, 5
# The most regret that Whisper may have over one. Other remarks have well over 3.
_A_WITHDRAWAL, _A_WITHDRAWALS_SECONDS = 2.5, (0.45, 1.5)
_beside = ThreadPoolExecutor(1, "second opinion")


class Judge:
    def __init__(self, question: Question, models: Models, learnt: Learning | None = None) -> None:
        self._learnt = learnt or Learning()
        self.question, self._models, self._recogniser = question, models, models.recogniser
        self._language = models.language
        # Whisper writes letters in too many ways.
        self._second = None if question.delivery is Delivery.LETTERS else models.second_opinion
        self._manner = MANNERS[question.delivery]
        self._rare = rare_phrases(question, models.language)
        self.vocabulary = Vocabulary(question, models.recogniser, models.language)
        # Hundreds of names would swamp every sentence.
        self.sentences = SentencePass(question.typeable, models)
        self._questions: QuestionPass | None = None
        if self._second and question.topics:
            self._questions = QuestionPass(question, self.sentences, models.language, self._second)
        self.verdicts = Verdicts(question, models.language)
        self.longest_gap = self._manner.longest_gap
        models.recogniser.expect(self.vocabulary.grammars)

    def candidates(self, said: Utterance) -> list[Candidate]:
        if said.length > self._manner.longest_seconds:
            return []
        if not self._second:
            return candidates(said, self.vocabulary, self._recogniser)
        heard = _beside.submit(self._second.listen, said)
        found = candidates(said, self.vocabulary, self._recogniser)
        return found and self._second.added_to(found, heard.result(), self.vocabulary)

    def guess(
        self, said: Utterance, last: Guess | None, waited: float, *, amid_chat: bool
    ) -> Guess:
        """`waited` is how many seconds the question has gone unanswered."""
        if self.question.delivery is Delivery.SCREAM and _is_scream(said):
            certain = dict.fromkeys(self.question.answers[:1], 1.0)
            return Guess(said, certain, certain)
        waited = math.inf if self._manner.amid_talk else waited
        expected = _expectancy(said, waited, amid_chat=amid_chat)

        def weight(phrase: Phrase) -> float:
            lenient = self._leniency(phrase, said) ** (phrase.role == "answer")
            at_this_table = self._learnt.accents.odds(phrase) * self._rare.get(phrase, 1)
            return float(expected * lenient * at_this_table)

        if not last or last.said.end != said.end:
            quick, embedding = self.look(said)
        else:
            quick, embedding = dict(last.quick), last.embedding
            if last.chance >= _WORTH_ANOTHER_LOOK:
                # Both models know unhurried grown-ups best, so it is heard again, slowed down.
                looks = quick, self.look(said.slowed(_SLOWER), embedding)[0]
                quick = max(looks, key=lambda look: sum(weighted(look, weight).values()))
        guess = Guess(
            said, weighted(quick, weight), quick, embedding, waited > _WAITS[1], amid_chat
        )
        if not said.over:
            return guess
        if not (self._manner.sentences and may_be_a_sentence(said)):
            return guess
        guess = self._as_a_sentence(guess, waited)
        return self._as_a_new_name(guess) if self.question.delivery is Delivery.NEW_NAME else guess

    def look(
        self, said: Utterance, embedding: Embedding | None = None
    ) -> tuple[dict[Phrase, float], Embedding | None]:
        """The small grammar's chances, and the sound's embedding. One that is slowed down is given
        the embedding of the sound as it was said."""
        if not (found := [c for c in self.candidates(said) if not c.is_denied]):
            return {}, None
        if self._second:
            embedding = self._second.embedding(said) if embedding is None else embedding
            found = self._learnt.earlier.added_to(found, embedding, self.question.phrases)
        chances = self._network(self._recogniser.name).chances([c.evidence for c in found])
        return {c.phrase: chance for c, chance in zip(found, chances, strict=True)}, embedding

    def led_by(self, lead: str, guess: Guess) -> Guess:
        """After a pause in mid-sentence. "I'd never... call the police" is no answer."""
        if not (guess.phrase and guess.is_answer):
            return guess
        whole = self.sentences.interpreter.read(f"{lead} {guess.text or guess.phrase.text}")
        return replace(guess, chances={}, gap=whole.gap) if whole.gap == "denied" else guess

    def _leniency(self, phrase: Phrase, said: Utterance) -> float:
        is_brief = phrase.is_a_word and said.length < _A_WORD and said.is_near
        return max(self._manner.leniency, _HARMLESS_WORD * (self.question.lenient and is_brief))

    def _network(self, name: str) -> Network:
        return network(self._language, name, second_opinion=bool(self._second))

    def _heard_again(self, guess: Guess, waited: float) -> Guess:
        said = guess.said
        if not (found := self.sentences.candidates(said, guess.quick)):
            return guess
        chances = self._network(SENTENCES).chances([candidate.evidence for candidate in found])

        def weight(n: int) -> float:
            phrase, is_a_word = found[n].reading.phrase, " " not in found[n].text
            rare = self._rare.get(phrase, 1) if phrase and is_a_word else 1
            return rare * _readiness(found[n].reading, said, waited) * found[n].to_the_point

        likely = weighted(dict(enumerate(chances)), weight)
        return guess.beside([(candidate, likely[n]) for n, candidate in enumerate(found)])

    def _as_a_sentence(self, guess: Guess, waited: float) -> Guess:
        heard_again, said = partial(self._heard_again, waited=waited), guess.said
        if not (self._questions and may_be_a_question(guess)):
            return heard_again(guess)
        amid_talk = waited > _WAITS[0] or not said.stands_apart or said.over_host
        return self._questions.reconsider(guess, heard_again, amid_talk=amid_talk)

    def is_taken_back(self, said: Utterance) -> bool:
        """Whether it is "never mind", or the like."""
        if (
            not self._second
            or not _A_WITHDRAWALS_SECONDS[0] < said.length < _A_WITHDRAWALS_SECONDS[1]
        ):
            return False
        regrets = self._second.regrets(said, self._language.hearing_hints["withdrawals"])
        return min(regrets.values()) < _A_WITHDRAWAL

    def _as_a_new_name(self, guess: Guess) -> Guess:
        # Among hundreds of names, one always fits fairly well.
        known = any(
            chance >= (SURE if isinstance(phrase.words[0], Name) else PROBABLE)
            for phrase, chance in guess.quick.items()
        )
        if known or guess.text or not guess.said.stands_apart:
            return guess
        name = as_it_sounded(guess.said, guess.phrase, self._models)
        return replace(guess, chances={name: 1.0}) if name else guess


def is_chat(guess: Guess) -> bool:
    """Somebody at the table has said several words, and they were not for the host."""
    said = guess.said
    is_talk = said.over and said.is_near and said.length > _SECONDS_OF_CHAT
    return is_talk and not guess.gap and guess.chance < _WORTH_ANOTHER_LOOK


def _readiness(reading: Reading, said: Utterance, waited: float) -> float:
    """What people also say to each other is for the host only soon after it has spoken."""
    is_command = reading.phrase is not None and reading.phrase.role == "command"
    if not reading.everyday and reading.fit >= (Fit.WHOLE if is_command else Fit.PLAIN):
        return float(np.interp(waited, _WAITS, _EXPECTANCY))
    amid_talk = 1 if said.stands_apart else _AMID_TALK
    return amid_talk * float(np.interp(waited, _WAITS, _EXPECTANCY)) ** 2


def _expectancy(said: Utterance, waited: float, *, amid_chat: bool) -> float:
    """Multiplies the odds that the sound gives."""
    hush = said.snr_db if said.quiet_before > _HUSH_SECONDS and not amid_chat else 0
    return float(np.interp(waited, _WAITS, _EXPECTANCY) * np.interp(hush, _HUSH_DB, _ATTENTION))


def _is_scream(said: Utterance) -> bool:
    """No recogniser was trained on screams: one counts by being near the microphone's limit."""
    return 0.3 < said.length < 5 and said.snr_db > 18 and float(abs(said.sound).max()) > 0.8
