"""What the listener learns of a table from its own decisions."""

from assistant.engine.question import Delivery, Question
from assistant.engine.words import Decision
from assistant.hearing.accents import Accents
from assistant.hearing.audio import blocks
from assistant.hearing.earlier_answers import EarlierAnswers
from assistant.hearing.guess import Guess

# A mishearing that was learnt would be made again, so a doubtful answer needs a yes.
_BEYOND_DOUBT, _TIME_FOR_A_YES = 0.85, blocks(15)


class Learning:
    def __init__(self) -> None:
        self.accents, self.earlier = Accents(), EarlierAnswers()
        self._asked_about: Guess | None = None
        self._last_answer: Guess | None = None

    def note(self, question: Question, guess: Guess, decision: Decision) -> None:
        phrase = decision.phrase
        if question.delivery is Delivery.PRACTICE:
            self._practise(question, guess)
        elif decision.verdict == "confirm":
            self._asked_about = None if question.is_yes_or_no or question.lenient else guess
        elif phrase:
            asked_about, self._asked_about = self._asked_about, None
            if phrase.role == "correction" or phrase.value == "undo":
                self._unlearn()
            elif question.delivery is Delivery.WORDS:
                self._keep(guess, sure=guess.chance >= _BEYOND_DOUBT)
            if asked_about and question.is_yes_or_no and phrase.value == "yes":
                in_time = guess.said.end - asked_about.said.end < _TIME_FOR_A_YES
                self._keep(asked_about, sure=in_time)

    def _practise(self, question: Question, guess: Guess) -> None:
        meant = question.answers[0].meaning
        chance = sum(chance for phrase, chance in guess.quick.items() if phrase.meaning == meant)
        # A child who makes another noise for fun has taught nothing.
        if not guess.phrase or guess.phrase.meaning == meant:
            self.accents.learn(meant, chance)
            self._keep(guess, sure=True)

    def _keep(self, guess: Guess, *, sure: bool) -> None:
        if guess.is_answer:
            self._last_answer = guess
        if sure and guess.phrase and guess.imprint is not None and not guess.text:
            self.earlier.learn(guess.phrase, guess.imprint)

    def _unlearn(self) -> None:
        if self._last_answer and self._last_answer.imprint is not None:
            self.earlier.forget(self._last_answer.imprint)
