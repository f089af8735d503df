"""How the table wants to play, which it can say at any time before a game."""

from dataclasses import replace

from assistant.dialogue import page
from assistant.dialogue.state import Go, State, Step
from assistant.engine.question import Option
from assistant.presenting.choices import TableChoices
from assistant.presenting.narration import say

CHOICES = {
    "real-box": TableChoices(real_box=True, whole_box=False),
    "whole-box": TableChoices(real_box=True, whole_box=True),
    "no-box": TableChoices(real_box=False, whole_box=False),
    "short-game": TableChoices(short_game=True),
    "full-game": TableChoices(short_game=False),
    "roll-for-us": TableChoices(host_rolls=True),
    "let-us-roll": TableChoices(host_rolls=False),
    "family-scenes": TableChoices(deck="family"),
    "grown-up-scenes": TableChoices(deck="grown-ups"),
    "use-fingers": TableChoices(secrets="tell", phones=False),
    "use-one-key": TableChoices(secrets="owner"),
    "use-keys": TableChoices(secrets="keys", phones=False),
    "use-phones": TableChoices(secrets="phones", phones=True),
    "use-earbuds": TableChoices(secrets="earbuds"),
}


def options(state: State) -> tuple[Option, ...]:
    topics = ("table", "ways", "secrets")
    return tuple(way for topic in topics for way in state.language.options(topic))


def take(state: State, way: str, then: Go) -> Step:
    """One of the `CHOICES`, "add-a-computer" or "no-computers"."""
    if choice := CHOICES.get(way):
        chosen = replace(state, choices=state.choices.updated(choice)).do(say(f"table-{way}"))
        return (
            chosen.then(page.close_to_phones, then) if choice.phones is False else chosen.then(then)
        )
    room = state.setup.games.most_players - len(state.seats)
    computers = min(state.computers + 1, room) if way == "add-a-computer" else 0
    return replace(state, computers=computers).do(say("computers", n=computers)).then(then)


def listen_for_commands(state: State) -> State:
    """Those that make sense between games."""
    rugs = state.language.grammar.as_commands("rugs") if state.choices.real_box else ()
    return state.with_floor(table_commands=(*state.people.commands(("seat", "names")), *rugs))
