"""Chooses between taking a guess, asking about it and letting it pass."""

import numpy as np

from assistant.engine.question import Delivery, Question
from assistant.engine.words import QUESTION, Decision, Phrase
from assistant.hearing.audio import seconds
from assistant.hearing.decide.guess import SURE, Guess
from assistant.hearing.decide.manner import MANNERS
from assistant.language.language import Language

# The chance at which a phrase is taken after a breath.
_LIKELY = 0.8
# The chance once the utterance is over, by how far voices stand over the noise. It is lower in
# noise, where the reply to "Was that ...?" is hard to hear as well, but not for what barely
# stands out, which the babble itself often does.
_HEIGHTS, _ENOUGH = (12, 14, 25, 31), (0.6, 0.2, 0.2, 0.7)
# A question that nobody owns up to stops the game, so it takes more in mid-talk or for a command.
_WORTH_ASKING, _WORTH_INTERRUPTING = 0.1, 0.35
_ENOUGH_FOR_A_SENTENCE, _ENOUGH_WHEN_LATE = 0.7, 0.4
# Where people chat, far more scraps of talk than answers are doubtful, so those are asked about.
_ENOUGH_AMID_CHAT, _HARMLESS_AMID_CHAT, _WORTH_ASKING_AMID_CHAT = 0.55, 0.35, 0.2
_WORTH_COMING_BACK_TO, _LONGEST_LAUGH = 0.45, 4.0
_CALM_BEFORE_ASKING = 0.7
# Once the table has turned to other things, only a plain answer is acted on at once. Whoever speaks
# to the host then waits for it, and whoever is telling a story goes on.
_BEFORE_BUTTING_IN, _WORTH_BUTTING_IN = 1.0, 0.25
# Seconds of quiet before each verdict. A word's own gaps are shorter than the first, and those of
# someone who speaks word by word are shorter than the last.
_BEFORE_SURE, _BEFORE_LIKELY, _BEFORE_ASKING, _BEFORE_UNCLEAR = 0.12, 0.18, 0.56, 1.1
# A lone word or two, this brief and after this much calm, was said to the host. Amid chat, it
# must also be a little like something that the host listens for.
_ALONE_SECONDS, _CALM_SECONDS, _A_TRY_AMID_CHAT = 1.0, 2.0, 0.02


class Verdicts:
    def __init__(self, question: Question, language: Language) -> None:
        self._question, self._manner = question, MANNERS[question.delivery]
        correcting = any(phrase.role == "correction" for phrase in question.phrases)
        self._leads = language.grammar.wordings("correction", "objecting") if correcting else ()

    def decide(self, guess: Guess, quiet: int) -> Decision | None:
        """`quiet` is how many blocks have gone by since the utterance, with nothing else said."""
        phrase, asked, waited = guess.phrase, self._question.id, seconds(quiet)
        holding_back = guess.is_late and waited < _BEFORE_BUTTING_IN
        if phrase and not guess.is_toss_up and guess.chance >= self._needed(guess, phrase, waited):
            plain = phrase.role == "answer" and not guess.text
            return self._take(guess) if plain or not holding_back else None
        if self._manner.amid_talk:
            return None
        if self._is_worth_asking(guess) and waited >= _BEFORE_ASKING and not holding_back:
            return self._in_doubt(guess)
        if guess.gap == "unfinished" or waited < _BEFORE_UNCLEAR or not self._question.answers:
            return None
        return Decision(asked, "unclear", None, guess.gap) if _is_for_the_host(guess) else None

    def is_worth_coming_back_to(self, guess: Guess, quiet: int) -> bool:
        """After so many blocks of quiet, somebody laughed or spoke before it could be settled."""
        apart = guess.said.quiet_before >= _CALM_BEFORE_ASKING and seconds(quiet) >= _BEFORE_LIKELY
        expected = not (guess.is_late or self._manner.amid_talk)
        return guess.is_answer and apart and expected and guess.chance >= _WORTH_COMING_BACK_TO

    def come_back_to(self, cut_off: Guess, since: Guess, quiet: int) -> Decision | None:
        """What came `since` may have been the rest of a sentence, and then it has the last word."""
        if not since.said.over or since.text or seconds(quiet) < _BEFORE_ASKING:
            return None
        recent = seconds(since.said.end - cut_off.said.end) < _LONGEST_LAUGH
        return self._in_doubt(cut_off) if recent else None

    def _take(self, guess: Guess) -> Decision:
        measured = None if guess.text else guess.said.measured
        return Decision(self._question.id, "accept", guess.phrase, measured=measured)

    def _in_doubt(self, guess: Guess) -> Decision:
        asking = Decision(self._question.id, "confirm", guess.phrase)
        return self._take(guess) if self._is_harmless(guess) else asking

    def _is_harmless(self, guess: Guess) -> bool:
        """A mistake costs nothing. Amid chat, that goes only for a fair try at a single word."""
        if not (self._question.lenient and guess.phrase and guess.is_answer):
            return False
        if not guess.amid_chat or self._question.delivery is not Delivery.WORDS:
            return True
        return guess.phrase.is_a_word and not guess.text and guess.chance >= _HARMLESS_AMID_CHAT

    def _is_worth_asking(self, guess: Guess) -> bool:
        # A question isn't worth one of the host's own.
        if not guess.said.over or (guess.phrase and guess.phrase.value == QUESTION):
            return False
        if not guess.is_answer or guess.said.quiet_before < _CALM_BEFORE_ASKING:
            return guess.chance >= _WORTH_INTERRUPTING
        late, chatty = _WORTH_BUTTING_IN * guess.is_late, _WORTH_ASKING_AMID_CHAT * guess.amid_chat
        return guess.chance >= max(_WORTH_ASKING, late, chatty)

    def _needed(self, guess: Guess, phrase: Phrase, quiet: float) -> float:
        said = guess.said
        if guess.doubts:
            return float("inf")
        if guess.text:
            return _ENOUGH_FOR_A_SENTENCE
        if said.over:
            enough = float(np.interp(said.snr_db + said.under_players, _HEIGHTS, _ENOUGH))
            chatty = _ENOUGH_AMID_CHAT * (guess.amid_chat and not self._is_harmless(guess))
            command = _WORTH_INTERRUPTING * (not guess.is_answer)
            return max(enough, _ENOUGH_WHEN_LATE * guess.is_late, chatty, command)
        spelling = self._question.delivery is Delivery.LETTERS
        # More letters may follow a letter, and an answer may follow "no".
        if quiet < _BEFORE_SURE or spelling or phrase.words in self._leads:
            return float("inf")
        # "No, splash" is much like "not splash", and leniency must not drown "wait".
        if phrase.role == "correction" or guess.quick[phrase] < self._manner.before_its_end:
            return float("inf")
        return _LIKELY if quiet >= _BEFORE_LIKELY else SURE


def _is_for_the_host(guess: Guess) -> bool:
    said = guess.said
    if guess.gap and said.stands_apart:
        return True
    # People talk over the host, and it is better to finish the question than to start it again.
    if said.over_host:
        return False
    brief = 0.2 < said.length < _ALONE_SECONDS
    alone = brief and said.is_near and said.quiet_before > _CALM_SECONDS
    return alone and guess.chance >= _A_TRY_AMID_CHAT * guess.amid_chat
