"""A pause is a question of the host's own, which never lapses."""

from assistant.dialogue.asking import floor
from assistant.dialogue.state import Pending, State, Step
from assistant.engine.question import Question
from assistant.engine.words import line


def pause(state: State) -> Step:
    if state.floor.paused or not state.floor.stack:
        return Step(state)
    offered = state.language.options("command", "resume")
    question = Question("paused", None, offered, lines=(line("paused"),))
    return floor.interrupt(state, Pending(question, lambda state, _: Step(state), pauses=True))


def resume(state: State) -> Step:
    return floor.drop_interruption(state).then(resume) if state.floor.paused else Step(state)
