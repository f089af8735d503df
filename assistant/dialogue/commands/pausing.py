"""A pause is a question of the host's own, which never lapses. A wait leaves the question open."""

from assistant.dialogue.asking import floor
from assistant.dialogue.state import Go, Pending, State, Step
from assistant.engine.question import Question
from assistant.engine.words import line
from assistant.presenting.narration import aside


def pause(state: State) -> Step:
    if state.floor.paused or not state.floor.stack:
        return Step(state)
    offered = state.language.options("command", "resume")
    question = Question("paused", None, offered, lines=(line("paused"),))
    return floor.interrupt(state, Pending(question, lambda state, _: Step(state), pauses=True))


def still_paused(go: Go, state: State) -> Step:
    """A change that is made during a pause doesn't end it."""
    done = go(state)
    return done.then(pause) if state.floor.paused and not done.state.enrolling else done


def resume(state: State) -> Step:
    if state.floor.paused:
        return floor.drop_interruption(state).then(resume)
    return Step(state.with_floor(held=False))


def wait(state: State) -> Step:
    if state.floor.paused:
        return Step(state)
    # Whoever has cut the host short must be told how to get the rest.
    said = aside("waiting" if state.floor.waiting else "waiting-to-go-on")
    return state.with_floor(held=True).do(said)
