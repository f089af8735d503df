"""Audio blocks in, decisions out. No threads and no clock: time is the audio that was fed."""

import numpy as np

from assistant.hearing.audio import BLOCK, RATE, Recent, Samples, blocks, seconds
from assistant.hearing.decoding import Recogniser
from assistant.hearing.echo import EchoCanceller
from assistant.hearing.judge import Guess, Judge
from assistant.hearing.segmenter import LEAD_IN, MEMORY, Segmenter, Utterance, voice_power
from assistant.language.phrases import Decision, Question

__all__ = ["BLOCK", "RATE", "Listener"]

# Pauses after an utterance. A clear answer is taken at the first look, which comes later in noise,
# where the end of a word is hidden. A doubtful one is looked at again, then settled.
_FIRST_LOOK, _FIRST_LOOK_IN_NOISE, _SECOND_LOOK, _SETTLE = map(blocks, (0.16, 0.22, 0.4, 0.56))
_CLEAR_HEIGHT = 25.0
# An answer is likelier for this long after the question, or the host's last word.
_EXPECTANT = blocks(5)
_NOISE_SPAN = blocks(2)
# A hiss in the host's voice can slip past the canceller, and be heard with its faint remains.
_ECHO_TAIL, _LONGEST_LEAK, _LOUDEST_LEAK = blocks(0.3), 0.15, 18.0


class Listener:
    def __init__(self, recogniser: Recogniser, *, talk_over: bool = True) -> None:
        self._recogniser = recogniser
        self._talk_over = talk_over
        self._canceller = EchoCanceller()
        self._sound = Recent(MEMORY * BLOCK)
        self._segmenter = Segmenter()
        self._question: Question | None = None
        self._judge: Judge | None = None
        self._asked_at = 0
        self._guess: Guess | None = None

    @property
    def talking_over(self) -> bool:
        """Whether an answer counts while the host is still speaking."""
        return self._talk_over and self._canceller.working

    def ask(self, question: Question | None) -> None:
        if question != self._question:
            self._question, self._judge, self._guess = question, None, None
            self._asked_at = self._segmenter.now

    def feed(self, microphone: Samples, played: Samples | None = None) -> list[Decision]:
        """`played` is what went to the loudspeaker at the same moment, if there is one."""
        sound, echo = np.nan_to_num(microphone, posinf=0, neginf=0), 0.0
        if played is not None:
            sound, echo = self._canceller.cancel(sound, played, self._segmenter.floor)
        self._sound.extend(sound)
        self._segmenter.feed(voice_power(self._sound.last(2 * BLOCK)), echo)
        if self._question is None:
            return []
        if self._judge is None:
            self._judge = Judge(self._question, self._recogniser)
        decision = self._decide(self._judge)
        return [decision] if decision else []

    def finish(self) -> list[Decision]:
        """Ends an utterance that the end of a recording cut short."""
        silence = np.zeros(BLOCK, np.float32)
        return [decision for _ in range(blocks(1.5)) for decision in self.feed(silence)]

    def _decide(self, judge: Judge) -> Decision | None:
        pause = self._segmenter.pause
        if not pause:
            self._guess = None
            return None
        first = _FIRST_LOOK if self._segmenter.peak >= _CLEAR_HEIGHT else _FIRST_LOOK_IN_NOISE
        if pause in (first, _SECOND_LOOK) and (not self._guess or self._guess.worth_another_look):
            said = self._segmenter.utterance(judge.longest_gap)
            guess = self._look(judge, said) if said and self._may_be_a_player(said) else None
            self._guess = guess and guess.after(self._guess)
        settled = pause >= max(_SETTLE, judge.longest_gap)
        guess = self._guess
        decision = judge.decide(guess, seconds(pause), settled=settled) if guess else None
        if decision or settled:
            self._guess = None
            taken = bool(decision and decision.verdict == "accept")
            self._segmenter.close(answered=bool(decision and decision.phrase), taken=taken)
        return decision

    def _may_be_a_player(self, said: Utterance) -> bool:
        outlasted_host = self._canceller.silent_for > (self._segmenter.pause or 0) + blocks(0.04)
        amid_echo = self._canceller.silent_for < self._segmenter.now - said.start + _ECHO_TAIL
        if amid_echo and said.length < _LONGEST_LEAK and said.height < _LOUDEST_LEAK:
            return False
        return self.talking_over or outlasted_host

    def _look(self, judge: Judge, said: Utterance) -> Guess | None:
        sound = self._sound.between((said.start - LEAD_IN) * BLOCK, self._sound.count)
        earlier = self._sound.between((said.start - _NOISE_SPAN) * BLOCK, said.start * BLOCK)
        host_spoke_at = self._segmenter.now - self._canceller.silent_for
        expected = said.start - max(self._asked_at, host_spoke_at) < _EXPECTANT
        return judge.guess(said, sound, earlier, expected=expected)
