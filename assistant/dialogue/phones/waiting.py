"""A change to who is at the table waits until it would sweep no question away."""

from dataclasses import replace

from assistant.dialogue.effects import Phone
from assistant.dialogue.lobby import enrolment
from assistant.dialogue.phones import private
from assistant.dialogue.playing import rivals
from assistant.dialogue.state import Go, State, Step
from assistant.engine.words import line


def is_free(state: State) -> bool:
    floor = state.floor
    if not floor.stack or (floor.interrupted and not floor.current.pauses):
        return False
    if state.enrolling:
        return enrolment.is_open_to_all(state)
    if state.under_way:
        return not (floor.stack[0].gives_way or rivals.waited_for(state))
    return not floor.stack[0].settles_the_table


def keep(state: State, phone: Phone, name: str, when_free: Go) -> Step:
    asked = private.with_a_way_out(state, line("in-a-moment", name=name))
    return private.ask(state, phone, replace(asked, when_free=when_free))


def serve(state: State) -> Step:
    """Those who have been kept waiting, in the order in which they came."""
    if not is_free(state):
        return Step(state)
    if state.put_off and (not state.enrolling or enrolment.wants_a_name(state)):
        return state.put_off[0](replace(state, put_off=state.put_off[1:])).then(serve)
    for phone, pending in state.private.items():
        if pending.when_free:
            return private.tell(state, phone).then(pending.when_free).then(serve)
    return Step(state)
