"""From scored evidence to decisions, as a pure step: no audio, no model and no clock.

An utterance is offered at its first pause, and taken then if it is sure, or likely and harmless.
Otherwise it is offered again when it is over, and its verdict is held until the table has been
quiet for long enough.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from assistant.engine.words import Decision, Measured, Phrase
from assistant.hearing.audio import blocks, seconds
from assistant.hearing.decide import verdicts
from assistant.hearing.decide.context import Context, weigh
from assistant.hearing.decide.parameters import DEFAULTS, MANNERS, Parameters
from assistant.hearing.decide.verdicts import Choice
from assistant.hearing.events import Guess, Outcome, Prompt, Resumed, Scored, Tick, Utterance

Event = Prompt | Scored | Resumed | Tick

_UNDO = Phrase(("undo",), "undo", "command")


@dataclass(frozen=True)
class Open:
    """Nothing that was said before bears on what comes next."""


@dataclass(frozen=True)
class JustTaken:
    """What follows may be the rest of the phrase, or may take it back.

    It outlives its question, or "the door" would be heard as the next player's answer.
    """

    until: int
    is_answer: bool
    # The words that may still come, how many of them have, and the answers that were on offer.
    rest: tuple[str, ...] = ()
    pieces_heard: int = 0
    answers: tuple[str, ...] = ()
    # Its meaning, unless it was sure at its first pause. It may have been only the first words.
    guessed: object = None
    broke_in: bool = False

    def may_be_withdrawn_by(self, said: Utterance) -> bool:
        """Not by the talk that it broke into, which goes on."""
        return self.is_answer and (said.break_in is not None or not self.broke_in)


@dataclass(frozen=True)
class Denying:
    """Someone has said "I'd never", and paused."""

    until: int


Turn = Open | JustTaken | Denying


@dataclass(frozen=True)
class Held:
    guess: Guess
    choice: Choice
    due: int


@dataclass(frozen=True)
class State:
    prompt: Prompt = field(default_factory=Prompt)
    turn: Turn = Open()
    held: Held | None = None
    # When the question was put, or last answered.
    waiting_since: int = 0
    chatting_until: int = 0
    # The end of what may have been a try, if it was met with silence.
    unanswered: int | None = None
    # A likely answer at a pause, which was not sure enough to take there.
    opening: Guess | None = None
    last_id: int = 0

    @property
    def taken_until(self) -> int | None:
        return self.turn.until if isinstance(self.turn, JustTaken) else None


Step = tuple[State, list[Outcome]]


@dataclass(frozen=True)
class Policy:
    context_weights: Mapping[str, float]
    parameters: Parameters = DEFAULTS

    def step(self, state: State, event: Event) -> Step:
        """Any event shows that the time before it has passed, so a recording needs no ticks."""
        state, due = self._release(state, event.at if isinstance(event, Tick) else event.at - 1)
        match event:
            case Prompt():
                state, now = self._drop_held(state, event.at, "the question changed")
                forgotten = replace(state, unanswered=None, opening=None)
                state = replace(forgotten, prompt=event, waiting_since=event.at)
            case Resumed():
                state, now = self._drop_held(state, event.at, "someone spoke before the reply")
            case Scored():
                state, now = self._heard(state, event)
            case Tick():
                now = []
        return state, due + now

    def context(self, state: State, said: Utterance) -> Context:
        attentive, late = self.parameters.attentive_seconds, self.parameters.late_seconds
        waited = min(seconds(said.start - state.waiting_since), said.since_host)
        lateness = min(max((waited - attentive) / (late - attentive), 0), 1)
        left_to_talk = MANNERS[state.prompt.delivery].lull
        return Context(1 if left_to_talk else lateness, said.start < state.chatting_until)

    def turn_before(self, state: State, said: Utterance) -> Turn:
        turn, parameters = state.turn, self.parameters
        lasts = parameters.phrase_gap if isinstance(turn, JustTaken) else parameters.denial_gap
        is_over = isinstance(turn, Open) or seconds(said.start - turn.until) > lasts
        return Open() if is_over else turn

    def _heard(self, state: State, scored: Scored) -> Step:
        said = scored.evidence.utterance
        context, turn = self.context(state, said), self.turn_before(state, said)
        guess = weigh(scored, context, self.context_weights, self.parameters)
        state = replace(state, turn=turn)
        if said.is_echo:
            return self._pass(state, guess, "the host's own voice")
        if isinstance(turn, JustTaken) and (step := self._after_a_phrase(state, turn, guess)):
            return step
        if isinstance(turn, Denying) and guess.best and guess.best.is_answer:
            reason = "denied by the words before the pause"
            denied = Choice("unclear", reason, self.parameters.turn_gap, "denied")
            return (_holding(state, guess, denied) if said.is_final else state), []
        if not said.is_final:
            early = verdicts.at_a_pause(guess, state.prompt, self.parameters)
            if verdicts.is_a_likely_answer(guess, state.prompt, self.parameters):
                state = replace(state, opening=guess)
            return (_holding(state, guess, early) if early else state), []
        since = seconds(said.start - state.unanswered) if state.unanswered else math.inf
        again = 0 < since < self.parameters.attentive_seconds
        choice = verdicts.choose(guess, state.prompt, context, self.parameters, again=again)
        if verdicts.may_be_a_try(guess, state.prompt, context, self.parameters):
            # It is forgotten as soon as anything is said in reply.
            state = replace(state, unanswered=said.end)
        if choice.verdict == "pass":
            return self._after_talk(state, guess, choice)
        return _holding(state, guess, choice), []

    def _after_a_phrase(self, state: State, taken: JustTaken, guess: Guess) -> Step | None:
        """None if it has nothing to do with the phrase."""
        said, best, regret = guess.utterance, guess.best, guess.evidence.withdrawal_regret
        is_sure = verdicts.is_sure(guess, self.parameters.costs)
        if regret is not None and regret < self.parameters.withdrawal_regret and not is_sure:
            withdrawn = Choice("accept", "takes the last answer back")
            state, outcomes = _decided(state, said.offered_at, guess, withdrawn, _UNDO)
            return replace(state, turn=Open()), outcomes
        corrects = bool(best and best.is_correction)
        if said.trailing and not corrects:
            state = replace(state, turn=replace(taken, until=said.end))
            return self._pass(state, guess, "on the heels of what was taken")
        if (corrects and best and best.is_sentence) or not _may_be_the_rest(taken, guess, is_sure):
            return None
        # A swell in the babble is no word of it.
        if said.is_final and said.under_players_db < self.parameters.audible_db:
            more = replace(taken, until=said.end, pieces_heard=taken.pieces_heard + 1)
            is_a_piece = said.length < self.parameters.brief_seconds
            state = replace(state, turn=more if is_a_piece else Open())
        return self._pass(state, guess, "the rest of the last phrase")

    def _after_talk(self, state: State, guess: Guess, choice: Choice) -> Step:
        said, parameters = guess.utterance, self.parameters
        state, outcomes = self._pass(state, guess, choice.reason)
        is_a_remark = said.snr_db > parameters.near_db and said.length > parameters.brief_seconds
        if is_a_remark and choice.reason == verdicts.TALK:
            state = replace(state, chatting_until=said.end + blocks(parameters.late_seconds))
        if guess.no_move:
            state = replace(state, turn=Denying(said.end) if guess.no_move.denies else Open())
        opening = state.opening
        if opening and choice.reason == verdicts.TALK and _ran_into(opening.utterance, said):
            asked = Choice("confirm", "likely, before the talk on its heels")
            state = replace(state, held=Held(opening, asked, said.offered_at))
        return state, outcomes

    def _drop_held(self, state: State, now: int, reason: str) -> Step:
        if not (state.held and state.held.guess.utterance.is_final):
            return replace(state, held=None), []
        return _decided(replace(state, held=None), now, state.held.guess, Choice("pass", reason))

    def _pass(self, state: State, guess: Guess, reason: str) -> Step:
        """A verdict that is held on an earlier utterance stands, as nothing has interrupted it."""
        said = guess.utterance
        if not said.is_final:
            return state, []
        return _decided(state, said.offered_at, guess, Choice("pass", reason))

    def _release(self, state: State, now: int) -> Step:
        held = state.held
        if not held or held.due > now:
            return state, []
        guess, said, best = held.guess, held.guess.utterance, held.guess.best
        phrase = best.phrase if best and held.choice.verdict != "unclear" else None
        taken_until = state.taken_until
        at_once = (
            taken_until is not None
            and seconds(said.start - taken_until) < self.parameters.wait_to_ask
        )
        if phrase and phrase.role == "correction" and at_once:
            # Nobody else is so quick, so it is the same speaker's.
            phrase = replace(phrase, detail="correcting")
        is_sure = verdicts.is_sure(guess, self.parameters.costs)
        state = replace(state, held=None, unanswered=None, opening=None)
        state, outcomes = _decided(state, held.due, guess, held.choice, phrase, is_sure=is_sure)
        if best and held.choice.verdict == "accept":
            taken = JustTaken(
                said.end,
                best.is_answer,
                best.rest,
                answers=state.prompt.answers,
                guessed=best.key if said.is_final else None,
                broke_in=said.break_in is not None,
            )
            return replace(state, turn=taken, waiting_since=said.end), outcomes
        return replace(state, turn=Open()), outcomes


def _holding(state: State, guess: Guess, choice: Choice) -> State:
    said = guess.utterance
    due = max(said.end + blocks(choice.wait), said.offered_at)
    return replace(state, held=Held(guess, choice, due))


def _ran_into(opening: Utterance, talk: Utterance) -> bool:
    return talk.start < opening.end < talk.end


def _may_be_the_rest(taken: JustTaken, guess: Guess, is_sure: bool) -> bool:
    best = guess.best
    if best and best.is_answer and best.key == taken.guessed:
        return True
    if taken.pieces_heard >= len(taken.rest):
        return False
    if not (best and best.phrase and is_sure):
        return True
    words = (best.text if best.is_sentence else best.phrase.text).split()
    # After "shut... the...", one more word is "door", even if it sounds like "call".
    was_on_offer = not best.is_answer or best.phrase.value in taken.answers
    return {*words} <= {*taken.rest} or bool(
        taken.pieces_heard and len(words) == 1 and was_on_offer
    )


def _decided(
    state: State,
    at: int,
    guess: Guess,
    choice: Choice,
    phrase: Phrase | None = None,
    *,
    is_sure: bool = False,
) -> Step:
    said, best, prompt = guess.utterance, guess.best, state.prompt
    performed = choice.verdict == "accept" and best and not best.is_sentence
    measured = Measured(said.level_db, said.held_seconds) if performed else None
    id = state.last_id + 1
    decision = Decision(
        prompt.question_id, choice.verdict, phrase, choice.gap, measured, id, choice.reason
    )
    return replace(state, last_id=id), [Outcome(at, decision, prompt, guess, is_sure)]
