"""Hears a question to the host, which may be in any words.

Whisper writes down what starts like a question, and the recogniser tries the words of the topics,
some of which Whisper seldom expects. Whisper then says which of these wordings fits the sound.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from assistant.engine.question import Question
from assistant.engine.words import QUESTION, Phrase
from assistant.hearing.decide.guess import PROBABLE, Guess
from assistant.hearing.evidence.sentence_pass import SentencePass
from assistant.hearing.evidence.whisper.features import SecondOpinion
from assistant.hearing.front.segmenter import Utterance
from assistant.language.language import Language
from assistant.language.reading import Fit, Reading

_SHORTEST_SECONDS = 0.45
# A probable answer that is shorter than this is no question.
_SECONDS_OF_A_PHRASE = 0.9
# Nor is a sentence with this chance, unless it starts like one.
_SETTLED = 0.7
_WORDS_OF_AN_OPENING, _MOST_TRIES = 3, 8
# Added to a wording's regret for each of the recogniser's tries that came before it.
_FOR_EACH_BETTER_TRY = 0.1


@dataclass(frozen=True)
class _Bar:
    """The more of a wording points to its topic, the worse it may fit the sound."""

    least_share: float
    most_regret: float
    more_for_all: float = 0

    def is_met(self, share: float, regret: float) -> bool:
        return share >= self.least_share and regret < self.most_regret + self.more_for_all * share


# For a question by Whisper's account, one by the recogniser's alone, and a statement such as
# "I'm lost". People ask each other things too, so all are higher amid talk.
_BARS = _Bar(0.18, 1.5, 2), _Bar(0.3, 0.5, 2.5), _Bar(0.35, 1.2)
_BARS_AMID_TALK = _Bar(0.4, 0.5, 2), _Bar(0.6, 0, 1.5), _Bar(0.65, 0.5)


@dataclass(frozen=True)
class _Asked:
    text: str
    # None if the host has no answer to it. It is no move, even so.
    phrase: Phrase | None = None
    # What Whisper's words come to, if they are for the host at all.
    best_guess: Phrase | None = None


class QuestionPass:
    def __init__(
        self,
        question: Question,
        sentences: SentencePass,
        language: Language,
        whisper: SecondOpinion,
    ) -> None:
        self._whisper = whisper
        self._sentences, self._interpreter = sentences, sentences.interpreter
        self._topics = language.topics
        self._prompt = language.topics.prompts(question.topics)
        self._telling = {QUESTION, *language.topics.commands}

    def reconsider(
        self, guess: Guess, as_a_sentence: Callable[[Guess], Guess], *, amid_talk: bool
    ) -> Guess:
        """What starts like a question is tried as one first, or "which one is clink?" would pass
        for an answer. Anything else is tried only if it is no sure sentence."""
        writing = self._whisper.writing(guess.said, self._prompt)
        opening = _up_to(_WORDS_OF_AN_OPENING, writing)

        def heard_out() -> _Asked | None:
            *_, written = opening, *writing
            return self._asked(guess.said, written, amid_talk=amid_talk) if written else None

        starts_so = self._topics.may_start_so(self._interpreter.sentence(opening))
        asked = heard_out() if starts_so else None
        if not (asked and asked.phrase):
            guess = as_a_sentence(guess)
            if not (starts_so or amid_talk or guess.gap or guess.chance >= _SETTLED):
                asked = heard_out()
        if asked and asked.phrase:
            return replace(guess, chances={asked.phrase: 1.0}, text=asked.text, doubts=False)
        if not asked or (guess.chance >= PROBABLE and not guess.is_answer):
            return guess
        # At a table that isn't chatting, silence would leave the asker stranded.
        stranded = None if amid_talk or guess.amid_chat else asked.best_guess
        chances = {stranded: 1.0} if stranded else {}
        return replace(guess, chances=chances, text=asked.text, gap=None, doubts=False)

    def _asked(self, said: Utterance, written: str, *, amid_talk: bool) -> _Asked | None:
        interpreter, bars = self._interpreter, _BARS_AMID_TALK if amid_talk else _BARS
        own, asks = interpreter.read(written), self._opens(written)
        if own.phrase and own.phrase.value not in self._telling and own.fit >= Fit.PLAIN:
            return None
        if asks and self._topics.is_for_a_person(interpreter.sentence(written)):
            return _Asked(written)
        tries = dict.fromkeys([written, *self._sentences.as_questions(said)[:_MOST_TRIES]])
        readings = {text: interpreter.read(text) for text in tries if " " in text}
        shares = {text: self._share(text, reading) for text, reading in readings.items()}
        regrets = self._whisper.regrets(said, [text for text in shares if shares[text]])
        close: dict[str, float] = {}
        for place, text in enumerate(tries):
            if text in regrets:
                regret = regrets[text] + _FOR_EACH_BETTER_TRY * max(0, place - 1)
                bar = bars[0 if asks else 1 if self._opens(text) else 2]
                if bar.is_met(shares[text], regret):
                    close[text] = regret
        if best := min(close, key=close.__getitem__, default=None):
            return _Asked(best, readings[best].phrase)
        if not (asks and len(written.split()) > 2):
            return None
        is_a_question = own.phrase and own.phrase.value == QUESTION
        return _Asked(written, None, own.phrase if is_a_question else None)

    def _opens(self, text: str) -> bool:
        return self._topics.opens_as_a_question(self._interpreter.sentence(text))

    def _share(self, text: str, reading: Reading) -> float:
        if not (reading.phrase and reading.phrase.value in self._telling):
            return 0
        if reading.phrase.value == QUESTION:
            return reading.share
        return reading.cued / len(text.split()) if reading.fit >= Fit.PLAIN else 0


def may_be_a_question(guess: Guess) -> bool:
    brief = guess.said.length < _SECONDS_OF_A_PHRASE
    plain = guess.chance >= PROBABLE and (brief or not guess.is_answer)
    return guess.said.length >= _SHORTEST_SECONDS and not plain


def _up_to(words: int, writing: Iterator[str]) -> str:
    """Leaves the rest unwritten, which saves most of the time."""
    text = ""
    for text in writing:
        if len(text.split()) == words:
            break
    return text
