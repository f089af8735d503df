"""Audio blocks in, decisions out. It has no clock: time is the audio that was fed."""

from dataclasses import dataclass, replace

import numpy as np

from assistant.engine.question import Delivery, Question
from assistant.engine.words import Decision, Gap, Name, Phrase
from assistant.hearing.audio import BLOCK, RATE, Samples, blocks, seconds
from assistant.hearing.decide.guess import SURE, Guess
from assistant.hearing.decide.judge import Judge, is_chat
from assistant.hearing.decide.learning import Learning
from assistant.hearing.decide.manner import MANNERS
from assistant.hearing.front.echo import EchoCanceller
from assistant.hearing.front.echo_filter import LONGEST_DELAY
from assistant.hearing.front.hum import HumFilter
from assistant.hearing.front.lull import Lull
from assistant.hearing.front.own_voice import OwnVoice
from assistant.hearing.front.segmenter import LONGEST_GAP, Segmenter, Utterance
from assistant.hearing.models import Models

__all__ = ["BLOCK", "RATE", "Listener"]

# The longest pause within a phrase that is said word by word.
_SLOW_GAP = blocks(1.3)
# A sound of more seconds than this is all the rest of such a phrase, or a laugh, or a remark.
_LONGEST_PIECE = 0.8
# The longest pause after "I'd never", and before "no wait".
_PAUSE_FOR_THOUGHT, _SECOND_THOUGHT = blocks(2), blocks(0.6)
_CHAT_LASTS = blocks(60)


@dataclass(frozen=True)
class _Rest:
    """What may still follow a phrase that was taken: "the door", after "shut"."""

    words: frozenset[str | Name] = frozenset()
    pieces: int = 0
    # What was on offer when it was taken.
    rivals: tuple[Phrase, ...] = ()
    under_way: bool = False

    def may_be(self, guess: Guess, taken_until: int) -> bool:
        if self.pieces <= 0 or guess.said.start - taken_until > _SLOW_GAP:
            return False
        if not guess.phrase or guess.chance < SURE:
            return True
        # After "shut... the...", one more word is "door", even if it sounds like "call".
        words = guess.text.split() or guess.phrase.words
        misheard = self.under_way and len(words) == 1 and guess.phrase in self.rivals
        return misheard or self.words >= {*words}


class Listener:
    def __init__(self, models: Models, *, talk_over: bool = True) -> None:
        self._models, self._talk_over = models, talk_over
        self._hum, self._canceller, self._own_voice = HumFilter(), EchoCanceller(), OwnVoice()
        self._segmenter, self.learning = Segmenter(), Learning()
        self._lull: Lull | None = None
        self._question: Question | None = None
        self._judge: Judge | None = None
        self._guess: Guess | None = None
        # A likely answer that a laugh or a remark left no time to settle.
        self._cut_off: Guess | None = None
        # When the question was put, or last answered.
        self._waiting_since = 0
        self._chatty_until = self._deaf_until = 0
        self._answered_until = -_PAUSE_FOR_THOUGHT
        # It outlives its question, or "the door" would be heard as the next player's answer.
        self._rest = _Rest()
        # The start of a sentence, such as "I think", whose end may yet come.
        self._lead: Guess | None = None
        models.language.cues.compile()
        models.language.topics.compile()

    @property
    def talking_over(self) -> bool:
        """Whether an answer counts while the host is still speaking."""
        return self._talk_over and self._canceller.working

    def ask(self, question: Question | None) -> None:
        if question != self._question:
            self._question, self._guess, self._cut_off = question, None, None
            self._judge = Judge(question, self._models, self.learning) if question else None
            quiet = question and MANNERS[question.delivery].lull
            self._lull = Lull(quiet) if quiet else None
            self._waiting_since = self._segmenter.now

    def devices_changed(self) -> None:
        self._own_voice.forget_path()

    def missed_the_host(self) -> None:
        """Something was played that it wasn't fed, so it waits until that can't come back."""
        self._own_voice.forget_path()
        self._deaf_until = self._segmenter.now + LONGEST_DELAY // BLOCK

    def feed(
        self, microphone: Samples, played: Samples | None = None, *, behind: bool = False
    ) -> list[Decision]:
        """`played` is what went to the loudspeaker at the same moment, if there is one.

        A caller that is `behind` with the sound catches up, as only finished utterances are heard.
        """
        sound, echo = self._hum.clean(np.nan_to_num(microphone, posinf=0, neginf=0)), 0.0
        self._own_voice.hear(sound, np.zeros_like(sound) if played is None else played)
        if played is not None:
            sound, echo = self._canceller.cancel(sound, played, self._segmenter.floor)
        if self._canceller.is_lost(echo, self._segmenter.floor):
            self._own_voice.cancelling_failed()
        judge = self._judge
        said = self._segmenter.feed(sound, echo, judge.longest_gap if judge else LONGEST_GAP)
        if judge and said and (said.over or not behind):
            self._guess = self._look(judge, said)
        decision = self._decide(judge, self._guess) if judge and self._guess else None
        if self._lull and self._question:
            decision = self._amid_talk(self._lull, self._question, decision)
        return [decision] if decision else []

    def finish(self) -> list[Decision]:
        """Ends an utterance that the end of a recording cut short."""
        silence = np.zeros(BLOCK, np.float32)
        return [decision for _ in range(blocks(1.5)) for decision in self.feed(silence)]

    def _amid_talk(self, lull: Lull, talk: Question, decision: Decision | None) -> Decision | None:
        phrase = decision and decision.phrase
        if decision and phrase and phrase.role == "answer" and talk.delivery is Delivery.TALK:
            # The only answer is "next room", which to the host is a command.
            return replace(decision, phrase=replace(phrase, role="command"))
        # The wait begins when the host has finished asking.
        over = self._canceller.was_over(0) and lull.has_come(self._segmenter.snr_db)
        gap: Gap | None = "unfinished" if lull.heard_talk else None
        return decision or (Decision(talk.id, "lull", None, gap) if over else None)

    def _look(self, judge: Judge, said: Utterance) -> Guess | None:
        said = replace(said, over_host=not self._canceller.was_over(said.pause))
        if self._own_voice.matches(said) or not self._is_clear_of_host(said):
            return None
        waited = min(said.start - self._waiting_since, self._canceller.silent_for)
        amid_chat = said.start < self._chatty_until
        guess = judge.guess(said, self._guess, seconds(waited), amid_chat=amid_chat)
        if is_chat(guess):
            self._chatty_until = said.end + _CHAT_LASTS
        if guess.gap == "unfinished":
            self._lead = guess
        elif self._lead and said.start - self._lead.said.end < _PAUSE_FOR_THOUGHT:
            return judge.led_by(self._lead.text, guess)
        return guess

    def _is_clear_of_host(self, said: Utterance) -> bool:
        canceller = self._canceller
        if said.start < self._deaf_until:
            return False
        may_count = self.talking_over or not said.over_host
        return may_count and not canceller.was_all_echo(said.end - said.start, said.pause)

    def _decide(self, judge: Judge, guess: Guess) -> Decision | None:
        said, segmenter = guess.said, self._segmenter
        quiet = segmenter.now - said.end
        if segmenter.interrupted(said):
            self._guess = None
            if judge.verdicts.is_worth_coming_back_to(guess, quiet):
                self._cut_off = guess
            return None
        if self._withdraws(judge, guess):
            self._guess, self._answered_until = None, -_PAUSE_FOR_THOUGHT
            return Decision(judge.question.id, "accept", Phrase(("undo",), "undo", "command"))
        corrects = bool(guess.phrase and guess.phrase.role == "correction")
        is_rest = self._rest.may_be(guess, segmenter.taken_until)
        if said.over and said.length > _LONGEST_PIECE:
            self._rest = _Rest()
        if said.trailing and not corrects:
            self._guess = None
            return None
        if is_rest and not (corrects and guess.text):
            if said.over:
                self._guess, segmenter.taken_until = None, said.end
                self._rest = replace(self._rest, pieces=self._rest.pieces - 1, under_way=True)
            return None
        decision = judge.verdicts.decide(guess, quiet)
        if not decision and self._cut_off:
            decision = judge.verdicts.come_back_to(self._cut_off, guess, quiet)
            guess = self._cut_off
        return self._settle(judge, guess, decision) if decision else None

    def _withdraws(self, judge: Judge, guess: Guess) -> bool:
        """An answer is taken in the pause before "never mind"."""
        said = guess.said
        at_once = 0 <= said.start - self._answered_until < _SLOW_GAP
        if not (at_once and said.over and self._segmenter.now - said.end <= said.pause):
            return False
        return guess.chance < SURE and judge.is_taken_back(said)

    def _settle(self, judge: Judge, guess: Guess, decision: Decision) -> Decision:
        said, phrase = guess.said, decision.phrase
        self._guess = self._cut_off = None
        self.learning.note(judge.question, guess, decision)
        if not phrase or decision.verdict != "accept":
            return decision
        at_once = said.start - self._segmenter.taken_until < _SECOND_THOUGHT
        if phrase.role == "correction" and at_once:
            # Nobody else is so quick, so it is the same speaker's.
            decision = replace(decision, phrase=replace(phrase, detail="correcting"))
        self._segmenter.take(said)
        words = [] if guess.text else judge.vocabulary.words_after(phrase)
        self._rest = _Rest(frozenset(words), len(words), judge.question.phrases)
        self._waiting_since, self._lead = said.end, None
        self._answered_until = said.end if phrase.role == "answer" else self._answered_until
        return decision
