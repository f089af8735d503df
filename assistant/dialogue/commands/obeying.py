"""Finds a command's step, and asks first where a mistake would hurt."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from assistant.dialogue import page
from assistant.dialogue.asking import floor
from assistant.dialogue.commands import changes, pausing, preferences, results, seats, telling
from assistant.dialogue.effects import Hush, Publish
from assistant.dialogue.lobby import choosing
from assistant.dialogue.playing import taking_back
from assistant.dialogue.state import Go, State, Step
from assistant.engine.words import Line, Phrase, line
from assistant.presenting.narration import say

# Said with no name, these are about whoever says them.
_ABOUT_ONESELF = (("score", "own"), ("leave", ""))
_ENDING_A_PAUSE = ("resume", "undo", "restart", "switch", "bedtime")
# They would hurt if they were only table talk.
_CONFIRMED = ("undo", "quit", *changes.COMMANDS)


def announced(command: str) -> Publish:
    return Publish({"type": "command", "name": command})


def is_a_question(phrase: Phrase) -> bool:
    asked = (*telling.COMMANDS, "score", "guesses", "why", "tally")
    return phrase.role == "command" and phrase.value in asked


def obey(state: State, phrase: Phrase, *, doubtful: bool = False, by: str | None = None) -> Step:
    """`by` is known only for a phone."""
    if (phrase.value, phrase.detail) in _ABOUT_ONESELF:
        phrase = replace(phrase, subject=phrase.subject or by)
    go = _step_for(phrase)
    if phrase.value not in _ENDING_A_PAUSE:
        go = partial(pausing.still_paused, go)
    hushed = state.do(Hush(hold=True))
    if state.floor.current.confirms == phrase.meaning:
        # Saying it again is a yes.
        return hushed.then(floor.drop_interruption).then(go)
    understood = hushed.do(announced(phrase.value))
    if asking := _confirmation(state, phrase, doubtful=doubtful):
        confirming = replace(floor.yes_or_no(state, asking, go), confirms=phrase.meaning)
        return understood.then(floor.interrupt, floor.lapsing(confirming))
    return understood.then(floor.ask_again, in_full=True).then(go)


def _step_for(phrase: Phrase) -> Go:
    if phrase.value in _COMMANDS:
        return _COMMANDS[phrase.value]
    return partial(_ABOUT_SOMEONE.get(phrase.value, seats.about), said=phrase)


def _confirmation(state: State, phrase: Phrase, *, doubtful: bool) -> Line | None:
    command, name = phrase.value, phrase.subject
    under_way = state.under_way and bool(state.play.match.decisions())
    if command in changes.COMMANDS and not state.under_way:
        return None
    if command in _CONFIRMED and (doubtful or (command == "restart" and under_way)):
        return line("confirm-secrets" if command.startswith("use-") else f"confirm-{command}")
    if not doubtful:
        return None
    if command == "pass" and state.under_way:
        name = name or state.floor.stack[0].question.player
    if command == "latecomer" and not (name or state.enrolling):
        return line("confirm-anyone-late")
    if name and command in ("leave", "pass", "latecomer"):
        return line(f"confirm-{command}", name=name)
    score = command.removeprefix("has-")
    if name and state.playing and score.isdigit() and int(score) >= state.play.match.rules.goal:
        return line("confirm-has", name=name, n=int(score))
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
    "pause": pausing.pause,
    "resume": pausing.resume,
    "wait": pausing.wait,
    **telling.COMMANDS,
    **preferences.COMMANDS,
    **changes.COMMANDS,
}
_ABOUT_SOMEONE: dict[str, Callable[..., Step]] = {
    "score": results.score,
    "guesses": results.guesses,
    "why": results.why,
    "latecomer": seats.latecomer,
    "pass": seats.skip,
}
