"""Tells the typed lines that are the table's own words from answers and commands."""

from dataclasses import replace

from assistant.dialogue.state import State
from assistant.engine.question import Delivery, Question
from assistant.engine.words import QUESTION, Phrase
from assistant.language.interpreter import Interpreter, exact
from assistant.language.reading import Fit, Reading


def as_a_scene(state: State, text: str) -> Phrase | None:
    """The command in "scene: a cat is running a bath"."""
    label, colon, scene = text.partition(":")
    command = exact(label, state.language.grammar.as_commands("labels")) if colon else None
    return command and replace(command, given=(scene,))


def is_a_story(reading: Reading) -> bool:
    """While one is being told, only what is plainly something else is not part of it."""
    plain_answer = reading.fit >= Fit.PLAIN and reading.phrase and reading.phrase.role == "answer"
    return not (plain_answer or (reading.phrase and reading.fit == Fit.WHOLE))


def is_a_reason(state: State, question: Question, text: str, reading: Reading) -> bool:
    """Typed play goes straight on after "tell everyone why", so the reason comes late."""
    if not (state.playing and state.play.talk_invited) or state.floor.interrupted:
        return False
    sentence = Interpreter(question, state.language).sentence(text)
    if question.delivery is Delivery.STORY:
        openings = state.language.cues["introduction", "reason"].spans(sentence)
        return is_a_story(reading) and any(start == 0 for start, _ in openings)
    if not (phrase := reading.phrase):
        return True
    if phrase.value == QUESTION:
        return not state.language.topics.opens_as_a_question(sentence)
    # A reason may well name a choice, but hardly says "ready".
    harmless = phrase.role == "answer" and len(question.options) == 1
    return reading.fit < (Fit.PARTIAL if harmless else Fit.PLAIN)
