"""Takes a name letter by letter."""

from collections.abc import Callable
from functools import partial

from assistant.dialogue.asking import floor
from assistant.dialogue.state import Pending, State, Step
from assistant.engine.question import Delivery, Option, Question
from assistant.engine.words import line
from assistant.settings.values import MAX_NAME

Take = Callable[[State, str], Step]


def spell(state: State, spelt: Take, typed_instead: Take, letters: str = "") -> Step:
    """`spelt` gets the name, which is empty if the player gave up."""

    def go_on(state: State, letters: str) -> Step:
        return spell(state, spelt, typed_instead, letters[:MAX_NAME])

    def answered(state: State, value: str) -> Step:
        if value == "done":
            return spelt(state, letters.capitalize())
        return go_on(state, letters[:-1] if value == "delete" else letters + value)

    def typed_or_run(state: State, text: str) -> Step:
        if not (text.islower() or all(len(letter) == 1 for letter in text.split())):
            return typed_instead(state, text)
        run = "".join(filter(str.isalpha, text.lower()))
        name = (letters + run.removesuffix("done"))[:MAX_NAME]
        finished = run.endswith("done") and name
        return spelt(state, name.capitalize()) if finished else go_on(state, name)

    grammar = state.language.grammar
    question = Question(
        "spelling",
        None,
        state.language.options("spelling"),
        tuple(
            Option(c, c, c, grammar.phrases_for("letter", c)) for c in grammar.templates["letter"]
        ),
        lenient=True,
        delivery=Delivery.LETTERS,
        lines=(line("spelt", letters=", ".join(letters.upper())) if letters else line("spell"),),
    )
    again = partial(floor.ask_again, in_full=True)
    return floor.ask(state, Pending(question, answered, typed_or_run, missed=again))
