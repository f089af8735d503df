"""Carries out a command, and asks first where a mistake would hurt."""

from dataclasses import replace
from functools import partial

from assistant.dialogue.asking import floor
from assistant.dialogue.commands import own_undo, pausing, seats
from assistant.dialogue.commands.catalogue import Command, command_for
from assistant.dialogue.effects import Hush, Publish
from assistant.dialogue.phones import private
from assistant.dialogue.state import State, Step
from assistant.engine.words import Phrase
from assistant.presenting.narration import say


def announced(command: str) -> Publish:
    return Publish({"type": "command", "name": command})


def obey(state: State, phrase: Phrase, *, doubtful: bool = False, by: str | None = None) -> Step:
    """`by` is known only for a phone."""
    if by and phrase.value == "undo":
        understood = private.show_the_reply(state, by).do(Hush(hold=True), announced("undo"))
        return understood.then(own_undo.undo_for, by)
    command = Command(seats.stranger) if phrase.detail == "stranger" else command_for(phrase)
    assert command
    if command.about_oneself or phrase.detail == "own":
        phrase = replace(phrase, subject=phrase.subject or by)

    def carry_out(state: State) -> Step:
        return command.go(state, phrase)

    go = carry_out if command.ends_a_pause else partial(pausing.still_paused, carry_out)

    def without_asking(state: State) -> Step:
        replying = private.show_the_reply(state, by) if by else Step(state)
        understood = replying.do(Hush(hold=True), announced(phrase.name))
        return understood.then(floor.ask_again, in_full=True).then(go)

    def in_their_name(state: State) -> Step:
        told = [say("asked-by", name=by)] if by and phrase.subject != by else []
        return state.do(*told).then(without_asking)

    asking = command.first(state, phrase) or (doubtful and command.if_doubtful(state, phrase))
    if asking and by:
        return private.confirm(state, by, asking, phrase.meaning, in_their_name)
    if state.floor.current.confirms == phrase.meaning:
        # Saying it again is a yes.
        return state.do(Hush(hold=True)).then(floor.drop_interruption).then(go)
    if asking:
        confirming = replace(floor.yes_or_no(state, asking, go), confirms=phrase.meaning)
        understood = state.do(Hush(hold=True), announced(phrase.name))
        return understood.then(floor.interrupt, floor.lapsing(confirming))
    return without_asking(state)
