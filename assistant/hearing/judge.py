"""Weighs the evidence, and chooses between taking a phrase, asking about it and letting it pass."""

import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

import numpy as np

from assistant.engine.question import Delivery, Question
from assistant.engine.words import Decision, Name, Phrase
from assistant.hearing.audio import blocks, seconds
from assistant.hearing.earlier_answers import Imprint
from assistant.hearing.evidence import Candidate, candidates
from assistant.hearing.guess import PROBABLE, Guess, weighted
from assistant.hearing.learning import Learning
from assistant.hearing.new_names import as_it_sounded
from assistant.hearing.odds import SENTENCES, Network, network
from assistant.hearing.rare_phrases import rare_phrases
from assistant.hearing.recognisers import Ears
from assistant.hearing.segmenter import LONGEST_GAP, Utterance
from assistant.hearing.sentences import Sentences, may_be_a_sentence
from assistant.hearing.vocabulary import Vocabulary
from assistant.language.reading import Fit, Reading

# The chances at which a phrase is taken at once, and after a breath.
SURE, _LIKELY = 0.93, 0.8
# The chance once the utterance is over, by how far voices stand over the noise. It is lower in
# noise, where the reply to "Was that ...?" is hard to hear as well, but not for what barely
# stands out, which the babble itself often does.
_HEIGHTS, _ENOUGH = (12, 14, 25, 31), (0.6, 0.2, 0.2, 0.7)
# A question that nobody owns up to stops the game, so it takes more in mid-talk or for a command.
_WORTH_ASKING, _WORTH_INTERRUPTING, _WORTH_ANOTHER_LOOK = 0.1, 0.35, 0.02
_ENOUGH_FOR_A_SENTENCE, _ENOUGH_WHEN_LATE = 0.7, 0.4
# Where people chat, far more scraps of talk than answers are doubtful, so those are asked about.
_ENOUGH_AMID_CHAT, _WORTH_ASKING_AMID_CHAT = 0.55, 0.2
_WORTH_COMING_BACK_TO, _LONGEST_LAUGH = 0.45, 4.0
_AMID_TALK, _CALM_BEFORE_A_SENTENCE, _CALM_BEFORE_ASKING = 0.2, 1.0, 0.7
# Once the table has turned to other things, only a plain answer is acted on at once. Whoever speaks
# to the host then waits for it, and whoever is telling a story goes on.
_BEFORE_BUTTING_IN, _WORTH_BUTTING_IN = 1.0, 0.25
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
# Where a mistake costs nothing, as with "roll", a clear sound this brief has these odds for it.
_A_WORD, _HARMLESS_WORD = 0.6, 5


@dataclass(frozen=True)
class _Manner:
    """What a `Delivery` means for the judge."""

    longest_seconds: float = 2.4
    longest_gap: int = LONGEST_GAP
    # Multiplies the odds of an answer, where a mistake costs nothing or the host reads it back.
    leniency: float = 1.0
    sentences: bool = True
    # The chance, by the sound alone, without which it waits for the utterance to be over.
    before_its_end: float = PROBABLE
    # The table has been left to talk, so nothing is expected, and nothing is asked about.
    amid_talk: bool = False


_MANNERS = {
    Delivery.WORDS: _Manner(),
    Delivery.SCREAM: _Manner(5, leniency=20),
    Delivery.NEW_NAME: _Manner(3, leniency=20, before_its_end=SURE),
    Delivery.LETTERS: _Manner(10, blocks(1), leniency=20, sentences=False),
    Delivery.PRACTICE: _Manner(leniency=20, sentences=False),
    Delivery.TALK: _Manner(sentences=False, amid_talk=True),
}
_beside = ThreadPoolExecutor(1, "second opinion")


class Judge:
    def __init__(self, question: Question, ears: Ears, learnt: Learning | None = None) -> None:
        self._learnt = learnt or Learning()
        self.question, self._ears, self._recogniser = question, ears, ears.recogniser
        self._language, self._spelling = ears.language, question.delivery is Delivery.LETTERS
        # Whisper writes letters in too many ways.
        self._second = None if self._spelling else ears.second_opinion
        self._manner = _MANNERS[question.delivery]
        self._rare = rare_phrases(question, ears.language)
        correcting = any(phrase.role == "correction" for phrase in question.phrases)
        self._leads = (
            ears.language.grammar.wordings("correction", "objecting") if correcting else ()
        )
        self.vocabulary = Vocabulary(question, ears.recogniser, ears.language)
        # Hundreds of names would swamp every sentence.
        self.sentences = Sentences(question.typeable, ears)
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
            quick = self.quick_chances(said)
            imprint = self._imprint(said) if quick else None
        else:
            quick, imprint = dict(last.quick), last.imprint
            if last.chance >= _WORTH_ANOTHER_LOOK:
                # Both models know unhurried grown-ups best, so it is heard again, slowed down.
                looks = quick, self.quick_chances(said.slowed(_SLOWER), imprint)
                quick = max(looks, key=lambda look: sum(weighted(look, weight).values()))
        guess = Guess(said, weighted(quick, weight), quick, imprint, waited > _WAITS[1], amid_chat)
        if not said.over:
            return guess
        if not (self._manner.sentences and may_be_a_sentence(said)):
            return guess
        guess = self._heard_again(guess, waited)
        return self._as_a_new_name(guess) if self.question.delivery is Delivery.NEW_NAME else guess

    def quick_chances(self, said: Utterance, imprint: Imprint | None = None) -> dict[Phrase, float]:
        if not (found := [c for c in self.candidates(said) if not c.is_denied]):
            return {}
        rivals, evidence = [c.phrase for c in found], [c.evidence for c in found]
        if (imprint := self._imprint(said) if imprint is None else imprint) is not None:
            more = self._learnt.earlier.evidence(imprint, rivals, self.question.phrases)
            evidence = [{**ours, **new} for ours, new in zip(evidence, more, strict=True)]
        chances = self._network(self._recogniser.name).chances(evidence)
        return dict(zip(rivals, chances, strict=True))

    def led_by(self, lead: str, guess: Guess) -> Guess:
        """After a pause in mid-sentence. "I'd never... call the police" is no answer."""
        if not (guess.phrase and guess.is_answer):
            return guess
        whole = self.sentences.interpreter.read(f"{lead} {guess.text or guess.phrase.text}")
        return replace(guess, chances={}, gap=whole.gap) if whole.gap == "denied" else guess

    def _imprint(self, said: Utterance) -> Imprint | None:
        return self._second.imprint(said) if self._second else None

    def _leniency(self, phrase: Phrase, said: Utterance) -> float:
        is_a_word = len(phrase.words) == 1 and said.length < _A_WORD and said.height > _ALONE_DB
        return max(self._manner.leniency, _HARMLESS_WORD * (self.question.lenient and is_a_word))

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

    def _as_a_new_name(self, guess: Guess) -> Guess:
        # Among hundreds of names, one always fits fairly well.
        known = any(
            chance >= (SURE if isinstance(phrase.words[0], Name) else PROBABLE)
            for phrase, chance in guess.quick.items()
        )
        if known or guess.text or not _stands_apart(guess.said):
            return guess
        name = as_it_sounded(guess.said, guess.phrase, self._ears)
        return replace(guess, chances={name: 1.0}) if name else guess

    def decide(self, guess: Guess, quiet: int) -> Decision | None:
        """`quiet` is how many blocks have gone by since the utterance, with nothing else said."""
        said, phrase, asked, waited = guess.said, guess.phrase, self.question.id, seconds(quiet)
        holding_back = guess.is_late and waited < _BEFORE_BUTTING_IN
        if phrase and not guess.is_toss_up and guess.chance >= self._needed(guess, phrase, waited):
            plain = phrase.role == "answer" and not guess.text
            taken = Decision(
                asked, "accept", phrase, measured=None if guess.text else said.measured
            )
            return taken if plain or not holding_back else None
        if self._manner.amid_talk:
            return None
        if self._is_worth_asking(guess) and waited >= _BEFORE_ASKING and not holding_back:
            return Decision(asked, "confirm", phrase)
        if guess.gap == "unfinished" or waited < _BEFORE_UNCLEAR or not self.vocabulary.answers:
            return None
        to_the_host = guess.gap and _stands_apart(said)
        return (
            Decision(asked, "unclear", None, guess.gap) if to_the_host or _is_alone(said) else None
        )

    def is_worth_coming_back_to(self, guess: Guess, quiet: int) -> bool:
        """After so many blocks of quiet, somebody laughed or spoke before it could be settled."""
        apart = guess.said.calm_before >= _CALM_BEFORE_ASKING and seconds(quiet) >= _BEFORE_LIKELY
        expected = not (guess.is_late or self._manner.amid_talk or self._would_be_rash(guess))
        return guess.is_answer and apart and expected and guess.chance >= _WORTH_COMING_BACK_TO

    def come_back_to(self, cut_off: Guess, since: Guess, quiet: int) -> Decision | None:
        """What came `since` may have been the rest of a sentence, and then it has the last word."""
        if not since.said.over or since.text or seconds(quiet) < _BEFORE_ASKING:
            return None
        recent = seconds(since.said.end - cut_off.said.end) < _LONGEST_LAUGH
        return Decision(self.question.id, "confirm", cut_off.phrase) if recent else None

    def _is_worth_asking(self, guess: Guess) -> bool:
        if not guess.said.over or (guess.is_answer and self._would_be_rash(guess)):
            return False
        if not guess.is_answer or guess.said.calm_before < _CALM_BEFORE_ASKING:
            return guess.chance >= _WORTH_INTERRUPTING
        late, chatty = _WORTH_BUTTING_IN * guess.is_late, _WORTH_ASKING_AMID_CHAT * guess.amid_chat
        return guess.chance >= max(_WORTH_ASKING, late, chatty)

    def _would_be_rash(self, guess: Guess) -> bool:
        """At a lenient question, whatever would be asked about is taken. Amid chat, that is safe
        only for the one word that the table was told to say."""
        several_words = " " in (guess.text or (guess.phrase.text if guess.phrase else ""))
        return self.question.lenient and guess.amid_chat and several_words

    def _needed(self, guess: Guess, phrase: Phrase, quiet: float) -> float:
        said = guess.said
        if guess.doubts:
            return float("inf")
        if guess.text:
            return _ENOUGH_FOR_A_SENTENCE
        if said.over:
            enough = float(np.interp(said.height + said.under_players, _HEIGHTS, _ENOUGH))
            harmless = self.question.lenient and phrase.role == "answer"
            # It is the small grammar that tells an answer from a scrap of talk.
            doubtful = guess.quick.get(phrase, 0) < _ENOUGH_AMID_CHAT
            chatty = _ENOUGH_AMID_CHAT * (guess.amid_chat and doubtful and not harmless)
            return max(enough, _ENOUGH_WHEN_LATE * guess.is_late, chatty)
        # More letters may follow a letter, and an answer may follow "no".
        if quiet < _BEFORE_SURE or self._spelling or phrase.words in self._leads:
            return float("inf")
        # "No, splash" is much like "not splash", and leniency must not drown "wait".
        if phrase.role == "correction" or guess.quick[phrase] < self._manner.before_its_end:
            return float("inf")
        return _LIKELY if quiet >= _BEFORE_LIKELY else SURE


def is_chat(guess: Guess) -> bool:
    """Somebody at the table has said several words, and they were not for the host."""
    said = guess.said
    is_talk = said.over and said.height > _ALONE_DB and said.length > _ALONE_SECONDS
    return is_talk and not guess.gap and guess.chance < _WORTH_ANOTHER_LOOK


def _readiness(reading: Reading, said: Utterance, waited: float) -> float:
    """What people also say to each other is for the host only soon after it has spoken."""
    is_command = reading.phrase is not None and reading.phrase.role == "command"
    if not reading.everyday and reading.fit >= (Fit.WHOLE if is_command else Fit.PLAIN):
        return float(np.interp(waited, _WAITS, _EXPECTANCY))
    amid_talk = 1 if _stands_apart(said) else _AMID_TALK
    return amid_talk * float(np.interp(waited, _WAITS, _EXPECTANCY)) ** 2


def _expectancy(said: Utterance, waited: float, *, amid_chat: bool) -> float:
    """Multiplies the odds that the sound gives."""
    hush = said.height if said.calm_before > _HUSH_SECONDS and not amid_chat else 0
    return float(np.interp(waited, _WAITS, _EXPECTANCY) * np.interp(hush, _HUSH_DB, _ATTENTION))


def _stands_apart(said: Utterance) -> bool:
    return said.height > _ALONE_DB and said.calm_before > _CALM_BEFORE_A_SENTENCE


def _is_alone(said: Utterance) -> bool:
    brief = 0.2 < said.length < _ALONE_SECONDS
    return brief and said.height > _ALONE_DB and said.calm_before > _CALM_SECONDS


def _is_scream(said: Utterance) -> bool:
    """No recogniser was trained on screams: one counts by being near the microphone's limit."""
    return 0.3 < said.length < 5 and said.height > 18 and float(abs(said.sound).max()) > 0.8
