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
    return not reading.phrase or reading.fit < Fit.PLAIN


def is_a_reason(state: State, question: Question, text: str, reading: Reading) -> bool:
    """Typed play goes straight on after "tell everyone why", so the reason comes late."""
    if not (state.playing and state.play.talk_invited) or state.floor.interrupted:
        return False
    sentence = Interpreter(question, state.language).sentence(text)
    openings = state.language.cues["introduction", "reason"].spans(sentence)
    phrase, starts_so = reading.phrase, any(start == 0 for start, _ in openings)
    if phrase and phrase.role == "answer":
        # A reason may well name a choice, but hardly says "ready".
        return reading.fit < (Fit.PLAIN if len(question.options) > 1 else Fit.PARTIAL)
    if starts_so or question.delivery is Delivery.STORY:
        return starts_so and reading.fit < Fit.WHOLE
    if phrase and phrase.value == QUESTION:
        return not state.language.topics.opens_as_a_question(sentence)
    return not phrase or reading.fit < Fit.PARTIAL
