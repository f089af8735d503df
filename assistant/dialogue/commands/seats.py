"""The commands about one player: leaving, coming back, and what the real box shows."""

from assistant.dialogue.asking import floor
from assistant.dialogue.commands.pausing import pause
from assistant.dialogue.lobby import choosing
from assistant.dialogue.playing import turns
from assistant.dialogue.state import Pending, State, Step
from assistant.engine.question import Question
from assistant.engine.rules import seat_of
from assistant.engine.words import line
from assistant.presenting.narration import say


def ask_who_leaves(state: State) -> Step:
    def answered(state: State, value: str) -> Step:
        seat = seat_of(value)
        return Step(state) if seat is None else about(state, seat, "leave")

    offered, no = state.people.anyone_or_nobody(), state.language.options("yes-no", "no")
    question = Question("player", None, offered, no, lines=(line("who-leaves"),))
    return floor.interrupt(state, floor.lapsing(Pending(question, answered)))


def about(state: State, seat: int, what: str) -> Step:
    done = _carry_out(state, seat, what)
    return done.then(pause) if state.floor.paused else done


def _carry_out(state: State, seat: int, what: str) -> Step:
    people = state.people
    name, here = people.called(seat), seat in people.humans
    if not state.playing or (state.play.match.winners and what != "return"):
        return choosing.unseat(state, seat) if what == "leave" else state.do(say("between-games"))
    if what == "leave" and people.humans == [seat]:
        return choosing.leave(state)
    if what == "leave" and here:
        return state.do(say("left", name=name)).then(turns.hand_over, seat, computer=True)
    if what == "return" and not here and not people.seats[seat].temperament:
        return state.do(say("returned", name=name)).then(turns.hand_over, seat, computer=False)
    if what in ("leave", "return"):
        return state.do(say("is-playing" if here else "is-a-computer", name=name))
    return turns.amend(state, seat, what)
