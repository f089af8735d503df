"""The whole conversation behind one function: a state and an input in, a state and effects out."""

from dataclasses import replace
from itertools import zip_longest

from assistant.dialogue import inputs, page
from assistant.dialogue.asking import floor, repair, understanding
from assistant.dialogue.effects import Effect, Hush, Say
from assistant.dialogue.lobby import choosing, greeting
from assistant.dialogue.phones import joining, private, requests, waiting
from assistant.dialogue.playing import turns
from assistant.dialogue.reply import reply
from assistant.dialogue.state import State, Step
from assistant.engine.question import BOTH, Delivery
from assistant.engine.words import Decision
from assistant.presenting.narration import say

_LINES_AHEAD = 3
_CAN_HEAR_AFTER = {
    "microphone-lost": False,
    "microphone-back": True,
    "no-hearing": False,
    "hearing-back": True,
}


def step(state: State, happened: inputs.Input) -> tuple[State, list[Effect]]:
    taken = _take(state, happened).then(waiting.serve)
    if taken.state.private and _round(taken.state) != _round(state):
        taken = taken.then(private.withdraw_confirmations)
    return reply(state, taken)


def _round(state: State) -> object:
    if not state.playing:
        return None
    current = state.play.match.current_round
    return state.play.match.id, current and current[1].round


def likely_lines(state: State) -> list[str]:
    """What the voice may be asked for after each offered answer, the soonest needed first."""
    futures, question = [], state.floor.main
    if state.playing and question and not question.sealed and not state.play.match.winners:
        values = question.values
        if question.delivery is Delivery.DUET:  # Typed, it would be the first player's alone.
            values = (*values, BOTH.join(values))
            state = state.with_floor(heard=Decision(question.id, "accept", None))
        for value in values:
            _, effects = reply(state, state.floor.stack[0].answered(state, value))
            futures.append([effect.spoken for effect in effects if isinstance(effect, Say)])
    by_depth = list(zip_longest(*futures))[:_LINES_AHEAD]
    ahead = [text for depth in by_depth for text in depth if text]
    return list(dict.fromkeys([*ahead, state.language.lines.text("not-heard")]))


def _take(state: State, happened: inputs.Input) -> Step:
    match happened:
        case inputs.Begin():
            return greeting.begin(state)
        case inputs.Notice():
            return _notice(state, happened)
        case inputs.LastSaveTried(trouble):
            return choosing.say_good_night(state, trouble)
        case inputs.PageOpened():
            return page.opened(state, happened)
        case inputs.PhoneSeen():
            seated = private.forget(state, happened.phone)
            return page.phone_seen(seated, happened).then(turns.phones_changed)
        case inputs.Newcomer():
            return joining.join(state, happened)
        case _ if not state.floor.stack:
            return Step(state)
        case inputs.EndOfInput():
            # With a microphone, nobody needs the keyboard.
            return Step(state) if state.can_hear else choosing.leave(state)
        case Decision(verdict="lull") if _in_a_story(state):
            return repair.story_stopped(state, begun=happened.gap == "unfinished")
        case Decision(verdict="lull"):
            return floor.ask_again(state).do(Hush(hold=True))
        case inputs.PageCommand():
            return requests.take(state, happened)
        case inputs.Tap() if (phone := private.asked_of(state, happened)) is not None:
            return private.answer(state, phone, happened)
        case inputs.SeatWanted():
            return page.ask_consent(state, happened)
    return understanding.respond(state, happened)


def _in_a_story(state: State) -> bool:
    """And not in the talk about the room before, which is still held up."""
    return state.floor.waiting and state.floor.current.question.delivery is Delivery.STORY


def _notice(state: State, notice: inputs.Notice) -> Step:
    state = replace(state, can_hear=_CAN_HEAR_AFTER.get(notice.line, state.can_hear))
    if notice.line in ("not-saving", "saving-again"):
        state = replace(state, saving=notice.line == "saving-again")
    told = state.do(say(f"notice-{notice.line}", detail=notice.detail))
    return told.do(Hush(hold=True)).then(floor.ask_again) if state.floor.stack else told
