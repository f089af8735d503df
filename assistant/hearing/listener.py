"""Audio blocks in, decisions out. This only wires the stages: time is the audio that was fed."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from assistant.engine.question import Delivery, Question
from assistant.engine.words import Decision
from assistant.hearing.audio import BLOCK, RATE, Samples, blocks
from assistant.hearing.decide.parameters import DEFAULTS, MANNERS
from assistant.hearing.decide.policy import Event, JustTaken, Policy, State
from assistant.hearing.decide.scorer import Scorer, shipped_weights
from assistant.hearing.events import Outcome, Prompt, Scored, Tick
from assistant.hearing.evidence.gatherer import Gatherer
from assistant.hearing.evidence.table_memory import TableMemory
from assistant.hearing.front.clip import Clip
from assistant.hearing.front.front_end import FrontEnd
from assistant.hearing.front.lull import Lull
from assistant.hearing.front.segmenter import USUAL_PAUSES, Pauses
from assistant.hearing.models import Models
from assistant.native import return_freed_memory

__all__ = ["BLOCK", "RATE", "Listener"]

_NO_QUESTION = Question("", None, ())


def prompt_for(question: Question, at: int) -> Prompt:
    answers = tuple(option.value for option in question.every_option if option.phrases)
    traits = question.delivery, question.lenient, question.sealed
    return Prompt(at, question.id, question.kind, answers, *traits)


class Listener:
    def __init__(
        self,
        models: Models,
        *,
        talk_over: bool = True,
        trace: Callable[[Outcome], None] | None = None,
        last_id: int = 0,
    ) -> None:
        """`trace` is told of every utterance. Decisions are numbered on from `last_id`."""
        self._trace, self._weights = trace, shipped_weights(models.language)
        self.front_end, self.memory = FrontEnd(talk_over=talk_over), TableMemory()
        self._policy, self._state = Policy(self._weights["context"]), State(last_id=last_id)
        self._question = _NO_QUESTION
        self._lull: Lull | None = None
        self.use(models)
        models.language.cues.compile()
        models.language.topics.compile()

    @property
    def last_id(self) -> int:
        return self._state.last_id

    def use(self, models: Models) -> None:
        """All that it has learnt of the room and the table stays."""
        self._models = models
        self._gatherer = Gatherer(self._question, models, self.memory)
        whisper = self._gatherer.has_whisper
        self._scorer = Scorer(self._weights, models.recogniser.name, whisper=whisper)
        return_freed_memory()

    def ask(self, question: Question | None) -> None:
        if (question := question or _NO_QUESTION) != self._question:
            self._question = question
            self.use(self._models)
            lull = MANNERS[question.delivery].lull
            self._lull = Lull(*lull) if lull else None
            self._step(prompt_for(question, self.front_end.now))

    def feed(
        self, microphone: Samples, played: Samples | None = None, *, behind: bool = False
    ) -> list[Decision]:
        """`played` is what went to the loudspeaker at the same moment, if there is one.

        A caller that is `behind` with the sound catches up, as only finished utterances are heard.
        """
        found = self.front_end.feed(
            microphone,
            played,
            pauses=self._pauses(),
            taken_until=self._state.taken_until,
            only_final=behind,
        )
        event = self._scored(found) if isinstance(found, Clip) else found
        decisions = [*(self._step(event) if event else ()), *self._step(Tick(self.front_end.now))]
        return self._amid_talk(self._lull, decisions) if self._lull else decisions

    def finish(self) -> list[Decision]:
        """Ends an utterance that the end of a recording cut short."""
        silence = np.zeros(BLOCK, np.float32)
        return [decision for _ in range(blocks(1.5)) for decision in self.feed(silence)]

    def _pauses(self) -> Pauses:
        """Hearing every dip in a chat would keep a core busy, for a reply a trifle sooner."""
        gap, (first, last) = MANNERS[self._question.delivery].longest_gap, USUAL_PAUSES
        amid_chat = self.front_end.now < self._state.chatting_until
        return Pauses(
            blocks(DEFAULTS.wait_to_take) if amid_chat else first, blocks(gap) if gap else last
        )

    def _scored(self, clip: Clip) -> Scored | None:
        is_wanted = MANNERS[self._question.delivery].over_talk or not clip.utterance.break_in
        if not (self._question.phrases and is_wanted):
            return None
        evidence = self._gatherer.first_look(clip)
        if (said := evidence.utterance).is_final:
            expected = self._policy.context(self._state, said).lateness == 0
            likeliest, turn = self._scorer.likeliest, self._policy.turn_before(self._state, said)
            evidence = self._gatherer.second_look(clip, evidence, likeliest, expected=expected)
            if isinstance(turn, JustTaken) and turn.may_be_withdrawn_by(said):
                evidence = replace(
                    evidence, withdrawal_regret=self._gatherer.withdrawal_regret(clip)
                )
        return self._scorer.score(evidence)

    def _step(self, event: Event) -> list[Decision]:
        self._state, outcomes = self._policy.step(self._state, event)
        for outcome in outcomes:
            self.memory.learn_from(outcome)
            if outcome.prompt.delivery is Delivery.PRACTICE:
                self._practised(outcome)
            if self._trace:
                self._trace(outcome)
        return [outcome.decision for outcome in outcomes if outcome.decision.verdict != "pass"]

    def _practised(self, outcome: Outcome) -> None:
        """A child who makes another noise for fun has taught nothing."""
        meant, phrase = self._question.answers[0].meaning, outcome.decision.phrase
        if outcome.decision.verdict != "pass" and (not phrase or phrase.meaning == meant):
            best, chance = self._scorer.likeliest(outcome.guess.evidence.grammar or ())
            is_meant = best and best.phrase and best.phrase.meaning == meant
            self.memory.practised(meant, chance if is_meant else 0)

    def _amid_talk(self, lull: Lull, decisions: list[Decision]) -> list[Decision]:
        if self._question.delivery is Delivery.TALK:
            decisions = [*map(_as_a_command, decisions)]
        # The wait begins when the host has finished asking.
        if self.front_end.host_is_silent and lull.has_come(self.front_end.snr_db) and not decisions:
            return [
                Decision(self._question.id, "lull", None, "unfinished" if lull.heard_talk else None)
            ]
        return decisions


def _as_a_command(decision: Decision) -> Decision:
    """The only answer amid talk is "next room", which to the host is a command."""
    if decision.phrase and decision.phrase.role == "answer":
        return replace(decision, phrase=replace(decision.phrase, role="command"))
    return decision
