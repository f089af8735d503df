"""Finds a command's step, and asks first where a mistake would hurt."""

from dataclasses import replace
from functools import partial

from assistant.dialogue import page
from assistant.dialogue.asking import floor
from assistant.dialogue.commands import pausing, preferences, seats, telling
from assistant.dialogue.effects import Hush
from assistant.dialogue.lobby import choosing
from assistant.dialogue.playing import taking_back
from assistant.dialogue.state import Go, State, Step
from assistant.engine.words import Line, Phrase, line
from assistant.presenting.narration import say


def obey(state: State, phrase: Phrase, *, doubtful: bool = False) -> Step:
    if phrase.subject is None:
        go = _COMMANDS[phrase.value]
    else:
        go = partial(seats.about, seat=state.people.names.index(phrase.subject), what=phrase.value)
    hushed = state.do(Hush(hold=True))
    if state.floor.current.confirms == phrase.meaning:
        # Saying it again is a yes.
        return hushed.then(floor.drop_interruption).then(go)
    if doubtful and (asking := _confirmation(state, phrase)):
        confirming = replace(floor.yes_or_no(state, asking, go), confirms=phrase.meaning)
        return hushed.then(floor.interrupt, floor.lapsing(confirming))
    return hushed.then(floor.ask_again, in_full=True).then(go)


def _confirmation(state: State, phrase: Phrase) -> Line | None:
    """For the commands that would hurt if they were only table talk."""
    if phrase.subject is None:
        return line(f"confirm-{phrase.value}") if phrase.value in ("undo", "quit") else None
    if phrase.value == "leave":
        return line("confirm-leave", name=phrase.subject)
    score = phrase.value.removeprefix("has-")
    if state.playing and score.isdigit() and int(score) >= state.play.match.rules.goal:
        return line("confirm-has", name=phrase.subject, n=int(score))
    return None


def _undo(state: State) -> Step:
    hushed = state.do(Hush(hold=False))
    if state.playing:
        return hushed.then(taking_back.undo)
    if state.enrolling and state.seats:
        return hushed.then(choosing.unseat, len(state.seats) - 1)
    return hushed.do(say("nothing-to-undo"))


_COMMANDS: dict[str, Go] = {
    "undo": _undo,
    "quit": choosing.leave,
    "tally": choosing.say_tally,
    "address": page.say_address,
    "leave": seats.ask_who_leaves,
    "pause": pausing.pause,
    "resume": pausing.resume,
    **telling.COMMANDS,
    **preferences.COMMANDS,
}
