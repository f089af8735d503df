"""Keeps one rival from copying the other, where the rules ask them in turn.

A phone's answer is held until both are in, and a computer waits to move. The moves are then made in
the rules' order, so a save is no different.
"""

from dataclasses import replace
from functools import partial

from assistant.dialogue.asking import floor
from assistant.dialogue.playing import counting, moves
from assistant.dialogue.state import Go, Pending, State, Step
from assistant.engine.match import Move
from assistant.engine.question import Question
from assistant.engine.words import Decision
from assistant.presenting.narration import say


def waited_for(state: State) -> list[int]:
    """The people who must answer before the rules hear of either answer."""
    seats, held, humans = _seats(state), state.rivalry.held, state.people.humans
    if not seats or seats[1] not in humans or state.choices.in_turn:
        return []
    if counting.is_due(state, seats):
        return [*seats]
    first, second = seats
    people = [seat for seat in seats if seat in humans and seat not in held]
    if on_phones := [seat for seat in people if state.seats[seat].name in state.phones]:
        return on_phones
    is_a_computers = first not in humans and state.presenter.table.seals_computers
    return [second] if second in people and (first in held or is_a_computers) else []


def ask(state: State, go_on: Go) -> Step:
    """Those who are waited for."""
    seats, match = _seats(state), state.play.match
    assert seats
    if counting.is_due(state, seats):
        return counting.ask(state, seats, go_on)

    def pending(seat: int) -> Pending:
        name = state.seats[seat].name
        worded = state.presenter.word(replace(match.questions()[0], seat=seat), match.view())
        withheld = name in state.phones and seats[0] in state.people.humans
        question = floor.as_asked_before(state, replace(worded, player=name, withheld=withheld))
        return Pending(question, partial(_answered, seat, go_on))

    main, *beside = map(pending, waited_for(state))
    return floor.ask(state, main, beside)


def need_asking_again(state: State) -> bool:
    """One of them has taken up a phone since they were asked."""
    asked = [pending.question for pending in state.floor.open]
    if not any(question.rival or question.withheld for question in asked):
        return False
    on_phones = {state.seats[seat].name for seat in waited_for(state)} & {*state.phones}
    return bool(on_phones - {question.player for question in asked if question.withheld})


def question_for(state: State, seat: int) -> Question | None:
    """The rules' question, as it will be for someone who is waited for."""
    return (
        replace(state.play.match.questions()[0], seat=seat) if seat in waited_for(state) else None
    )


def hold(state: State, seat: int, action: str, heard: Decision | None = None) -> State:
    return state.with_rivalry(held={**state.rivalry.held, seat: (action, heard)})


def answered_already(state: State) -> Question | None:
    held = state.play.rivalry.held
    return next((each for each in state.play.match.questions() if each.seat in held), None)


def play_held(state: State, question: Question) -> Step:
    assert question.seat is not None
    held = dict(state.play.rivalry.held)
    action, heard = held.pop(question.seat)
    state = state.with_play(rivalry=replace(state.play.rivalry, held=held))
    return moves.make(state, Move(question.seat, action, "decision"), heard=heard)


def _seats(state: State) -> counting.Seats | None:
    match = state.play.match
    for question in match.questions()[:1]:
        rival = state.presenter.rival(question, match.view())
        if question.seat is not None and rival is not None:
            return question.seat, rival
    return None


def _answered(seat: int, go_on: Go, state: State, action: str) -> Step:
    state = hold(state, seat, action, state.floor.heard)
    if {*(_seats(state) or ())} & {*state.people.humans} <= {*state.rivalry.held}:
        return go_on(state)
    return state.do(say("answer-is-in", name=state.people.called(seat))).then(go_on)
