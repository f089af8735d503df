"""How the table wants to play, which it can say at any time before a game."""

from collections.abc import Iterable
from dataclasses import replace

from assistant.dialogue import page
from assistant.dialogue.lobby import own_decks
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
    "family-scenes": TableChoices(deck="family", made_up=False),
    "grown-up-scenes": TableChoices(deck="grown-ups", made_up=False),
    "make-them-up": TableChoices(made_up=True),
    "read-them": TableChoices(made_up=False),
    "use-fingers": TableChoices(secrets="tell", phones=False),
    "use-one-key": TableChoices(secrets="owner"),
    "use-keys": TableChoices(secrets="keys", phones=False),
    "use-phones": TableChoices(secrets="phones", phones=True),
    "use-earbuds": TableChoices(secrets="earbuds"),
}
_DRASTIC = ("finish", "new-players")


def options(state: State) -> tuple[Option, ...]:
    topics = ("table", "ways", "tellers", "secrets")
    ways = with_a_check(way for topic in topics for way in state.language.options(topic))
    # A deck may have a player's name.
    return ways if state.enrolling else (*ways, *own_decks.options(state))


def with_a_check(options: Iterable[Option]) -> tuple[Option, ...]:
    """One slip of a thumb must not end the evening, or clear the table."""
    return tuple(
        replace(option, tapping="confirmed") if option.value in _DRASTIC else option
        for option in options
    )


def take(state: State, way: str, then: Go) -> Step:
    """One of the `CHOICES`, a deck of the user's, "add-a-computer" or "no-computers"."""
    if way in state.setup.own_decks.values():
        return own_decks.choose(state, way).then(then)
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
    topics = ("levels", "own-scenes", *["rugs"] * bool(state.choices.real_box))
    more = (phrase for topic in topics for phrase in state.language.grammar.as_commands(topic))
    return state.with_floor(table_commands=(*state.people.commands(("seat", "names")), *more))
