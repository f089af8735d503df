"""What a seated phone asks of the host: with a button, or in its owner's words."""

from assistant.dialogue import display
from assistant.dialogue.asking import floor, own_words
from assistant.dialogue.asking.understanding import is_doubtful, will_do
from assistant.dialogue.commands.obeying import obey
from assistant.dialogue.inputs import PageCommand
from assistant.dialogue.phones import private, renaming
from assistant.dialogue.phones.naming import cancel
from assistant.dialogue.state import Pending, State, Step
from assistant.engine.question import Question
from assistant.engine.words import Phrase, line
from assistant.language.interpreter import Interpreter

_ABOUT_THE_ASKER = ("pass", "leave", "return")


def take(state: State, said: PageCommand) -> Step:
    """Commands only: a phone answers with its buttons."""
    name, command, seat = said.player, said.command, state.people.seat_of(said.player)
    if said.offered:
        if seat is None or command not in display.commands_for(state, seat):
            return Step(state)
        if command == "rename":
            return renaming.ask(state, name)
        # A thumb slips as easily as a word is misheard.
        tapped = Phrase((), command, "command", name if command in _ABOUT_THE_ASKER else None)
        return _obey(state, name, tapped, doubtful=True)
    if scene := own_words.as_a_scene(state, command):
        return _obey(state, name, scene)
    only_commands = floor.listening_to(state, Question("", None, ()))
    reading = Interpreter(only_commands, state.language).read(command, typed=True)
    if not (reading.phrase and reading.phrase.role == "command" and will_do(reading)):
        return private.tell(state, name, line("not-a-command"))
    return _obey(state, name, reading.phrase, doubtful=is_doubtful(reading))


def _obey(state: State, name: str, phrase: Phrase, *, doubtful: bool = False) -> Step:
    if phrase.value != "add-a-scene" or phrase.given:
        return obey(state, phrase, doubtful=doubtful, by=name)

    def written(state: State, scene: str) -> Step:
        return obey(state, Phrase((), phrase.value, "command", given=(scene,)), by=name)

    asking = Question("scene", None, (cancel(state),), lines=(line("your-scene"),), field="scene")
    return private.ask(state, name, Pending(asking, lambda state, _: Step(state), written))
