"""Carries out a command, and asks first where a mistake would hurt."""

from dataclasses import replace
from functools import partial

from assistant.dialogue.asking import floor
from assistant.dialogue.commands import own_undo, pausing, seats
from assistant.dialogue.commands.catalogue import Command, command_for
from assistant.dialogue.effects import Hush, Publish
from assistant.dialogue.state import State, Step
from assistant.engine.words import Phrase


def announced(command: str) -> Publish:
    return Publish({"type": "command", "name": command})


def obey(state: State, phrase: Phrase, *, doubtful: bool = False, by: str | None = None) -> Step:
    """`by` is known only for a phone."""
    if by and phrase.value == "undo":
        return state.do(Hush(hold=True), announced("undo")).then(own_undo.undo_for, by)
    command = Command(seats.stranger) if phrase.detail == "stranger" else command_for(phrase)
    assert command
    if command.about_oneself or phrase.detail == "own":
        phrase = replace(phrase, subject=phrase.subject or by)

    def carry_out(state: State) -> Step:
        return command.go(state, phrase)

    go = carry_out if command.ends_a_pause else partial(pausing.still_paused, carry_out)
    hushed = state.do(Hush(hold=True))
    if state.floor.current.confirms == phrase.meaning:
        # Saying it again is a yes.
        return hushed.then(floor.drop_interruption).then(go)
    understood = hushed.do(announced(phrase.name))
    if asking := command.first(state, phrase) or (doubtful and command.if_doubtful(state, phrase)):
        confirming = replace(floor.yes_or_no(state, asking, go), confirms=phrase.meaning)
        return understood.then(floor.interrupt, floor.lapsing(confirming))
    return understood.then(floor.ask_again, in_full=True).then(go)
