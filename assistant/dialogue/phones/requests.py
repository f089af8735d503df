"""What a seated phone asks of the host: with a button, or in its owner's words."""

from dataclasses import replace

from assistant.dialogue import display
from assistant.dialogue.asking import floor, own_words
from assistant.dialogue.asking.understanding import is_doubtful, will_do
from assistant.dialogue.commands.obeying import obey
from assistant.dialogue.inputs import PageCommand
from assistant.dialogue.phones import private, renaming
from assistant.dialogue.state import State, Step
from assistant.engine.question import Question
from assistant.engine.words import Phrase, line
from assistant.language.interpreter import Interpreter

_ABOUT_THE_ASKER = ("pass", "leave", "return")


def take(state: State, said: PageCommand) -> Step:
    """Commands only: a phone answers with its buttons."""
    name, command = said.player, said.command
    if (seat := state.people.seat_of(name)) is None:
        return Step(state)
    offered = display.commands_for(state, seat)
    if said.offered:
        return _tapped(state, name, command) if command in offered else Step(state)
    if "rename" in offered and command.casefold() == display.label(state, "rename").casefold():
        return renaming.ask(state, name)
    if scene := own_words.as_a_scene(state, command):
        return _obey(state, name, scene)
    only_commands = floor.listening_to(state, Question("", None, ()))
    reading = Interpreter(only_commands, state.language).read(command, typed=True)
    if not (reading.phrase and reading.phrase.role == "command" and will_do(reading)):
        renamed = "rename" in offered and renaming.ask_if_meant(state, name, command)
        return renamed or private.tell(state, name, line("not-a-command"))
    return _obey(state, name, reading.phrase, doubtful=is_doubtful(reading))


def _tapped(state: State, name: str, command: str) -> Step:
    if command == "rename":
        return renaming.ask(state, name)
    phrase = Phrase((), command, "command", name if command in _ABOUT_THE_ASKER else None)
    # A thumb slips as easily as a word is misheard.
    return _obey(state, name, phrase, doubtful=True)


def _obey(state: State, name: str, phrase: Phrase, *, doubtful: bool = False) -> Step:
    if phrase.value != "add-a-scene" or phrase.given:
        return obey(state, phrase, doubtful=doubtful, by=name)

    def written(state: State, scene: str) -> Step:
        return obey(state, Phrase((), phrase.value, "command", given=(scene,)), by=name)

    asking = private.with_a_way_out(state, line("your-scene"), field="scene")
    return private.ask(state, name, replace(asking, typed=written))
