"""Offers the decks in the user's own folder by name."""

from dataclasses import replace

from assistant.dialogue.state import State, Step
from assistant.engine.question import Option
from assistant.presenting.narration import say


def options(state: State) -> list[Option]:
    grammar, people = state.language.grammar, state.people
    return [
        Option(deck, name, name, grammar.phrases_for("own-deck", "name", deck, people.name(name)))
        for name, deck in state.setup.own_decks.items()
    ]


def mention(state: State) -> Step:
    """Once an evening."""
    decks = state.setup.own_decks
    if state.decks_offered or not decks:
        return Step(state)
    names = state.language.lines.listed(list(decks), "or-else")
    return replace(state, decks_offered=True).do(say("own-decks", names=names, n=len(decks)))


def choose(state: State, deck: str) -> Step:
    name = next(name for name, key in state.setup.own_decks.items() if key == deck)
    chosen = replace(state.choices, deck=deck, made_up=False)
    return replace(state, choices=chosen).do(say("own-deck-chosen", name=name))
