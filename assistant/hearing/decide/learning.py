"""What the listener learns of a table from its own decisions, and from feedback on them."""

from assistant.engine.question import Delivery, Question
from assistant.engine.words import Decision
from assistant.hearing.decide.accents import Accents
from assistant.hearing.decide.guess import Guess
from assistant.hearing.evidence.earlier_answers import EarlierAnswers

# A mishearing that was learnt would be made again, so a doubtful answer needs a yes.
_BEYOND_DOUBT = 0.85


class Learning:
    def __init__(self) -> None:
        self.accents, self.earlier = Accents(), EarlierAnswers()
        self._asked_about: Guess | None = None
        self._last_answer: Guess | None = None

    def note(self, question: Question, guess: Guess, decision: Decision) -> None:
        if question.delivery is Delivery.PRACTICE:
            self._practise(question, guess)
        elif decision.phrase and question.delivery is Delivery.WORDS:
            taken = decision.verdict == "accept"
            if taken and guess.chance >= _BEYOND_DOUBT:
                self._keep(guess)
            # A yes or no may lie between a hearing and the table's word on it.
            if question.is_yes_or_no:
                return
            if not taken:
                self._asked_about = guess
            elif guess.is_answer:
                self._last_answer = guess

    def was(self, *, right: bool) -> None:
        """What was last asked about was right, or the last answer was wrong."""
        if right and self._asked_about:
            self._keep(self._asked_about)
            if self._asked_about.is_answer:
                self._last_answer = self._asked_about
        elif not right and self._last_answer and self._last_answer.embedding is not None:
            self.earlier.forget(self._last_answer.embedding)
        self._asked_about = None

    def _practise(self, question: Question, guess: Guess) -> None:
        meant = question.answers[0].meaning
        chance = sum(chance for phrase, chance in guess.quick.items() if phrase.meaning == meant)
        # A child who makes another noise for fun has taught nothing.
        if not guess.phrase or guess.phrase.meaning == meant:
            self.accents.learn(meant, chance)
            self._keep(guess)

    def _keep(self, guess: Guess) -> None:
        if guess.phrase and guess.embedding is not None and not guess.text:
            self.earlier.learn(guess.phrase, guess.embedding)
