"""A phone gives a name, and gets a seat as soon as that interrupts nobody."""

from dataclasses import replace
from functools import partial

from assistant.dialogue.commands import pausing, seats
from assistant.dialogue.commands.obeying import announced
from assistant.dialogue.effects import GiveSeat, Hush
from assistant.dialogue.inputs import Newcomer
from assistant.dialogue.lobby import choosing, enrolment, starting
from assistant.dialogue.phones import private
from assistant.dialogue.phones.naming import Naming
from assistant.dialogue.state import State, Step
from assistant.engine.match import Seat


def join(state: State, newcomer: Newcomer) -> Step:
    phone = newcomer.phone
    return Naming(phone, partial(_take_a_seat, phone)).written(state, newcomer.name)


def _take_a_seat(phone: int, state: State, seat: Seat) -> Step:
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
