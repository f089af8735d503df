"""A phone gives a name, and gets a seat as soon as that interrupts nobody."""

from dataclasses import replace
from functools import partial

from assistant.dialogue.commands import pausing, seats
from assistant.dialogue.commands.obeying import announced
from assistant.dialogue.effects import GiveSeat, Hush
from assistant.dialogue.inputs import Newcomer
from assistant.dialogue.lobby import choosing, enrolment, starting
from assistant.dialogue.phones import private
from assistant.dialogue.phones.naming import Naming, cancel
from assistant.dialogue.playing import rivals
from assistant.dialogue.state import Pending, State, Step
from assistant.engine.match import Seat
from assistant.engine.question import Question
from assistant.engine.words import line


def join(state: State, newcomer: Newcomer) -> Step:
    return _naming(newcomer.phone).written(state, newcomer.name)


def let_in(state: State) -> Step:
    """Those who have been kept waiting, in the order in which they came."""
    if not _can_take_someone(state):
        return Step(state)
    if state.put_off and (not state.enrolling or enrolment.wants_a_name(state)):
        return state.put_off[0](replace(state, put_off=state.put_off[1:])).then(let_in)
    for phone, pending in state.private.items():
        if pending.when_free:
            return private.tell(state, phone).then(pending.when_free).then(let_in)
    return Step(state)


def _naming(phone: int) -> Naming:
    return Naming(phone, partial(_take_a_seat, phone))


def _can_take_someone(state: State) -> bool:
    floor = state.floor
    if not floor.stack or (floor.interrupted and not floor.current.pauses):
        return False
    if state.enrolling:
        return enrolment.is_open_to_all(state)
    if state.under_way:
        return not (floor.stack[0].gives_way or rivals.waited_for(state))
    return not floor.stack[0].settles_the_table


def _take_a_seat(phone: int, state: State, seat: Seat) -> Step:
    if not _can_take_someone(state):
        waiting = line("seat-in-a-moment", name=state.people.would_call(seat))
        question = Question("wait", None, (cancel(state),), lines=(waiting,))
        again = partial(_naming(phone).settle, seat=seat)
        return private.ask(state, phone, Pending(question, lambda s, _: Step(s), when_free=again))
    if refusal := seats.why_nobody_can_join(state):
        return private.tell(state, phone, refusal)
    # The host must know of the phone before it words a question for this seat.
    known = replace(private.forget(state, phone), phones={**state.phones, seat.name: phone})
    given = known.do(GiveSeat(phone, seat.name), Hush(hold=True), announced("latecomer"))
    return given.then(partial(pausing.still_paused, partial(_seat, seat)))


def _seat(seat: Seat, state: State) -> Step:
    if state.enrolling:
        return enrolment.seat_meanwhile(state, seat)
    if state.under_way:
        return enrolment.seat_one(state, starting.seat_latecomers, seat)
    return choosing.get_up(state).then(enrolment.seat_one, choosing.choose_game, seat)
