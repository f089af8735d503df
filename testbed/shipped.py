"""The language, settings and decks that the installed command starts from."""

from functools import cache
from pathlib import Path

from assistant.commands import arguments
from assistant.commands.hear import sample_question
from assistant.commands.invocation import Invocation
from assistant.dialogue.memory import Memory
from assistant.dialogue.state import Setup, State
from assistant.games import GAMES
from assistant.language.language import Language
from assistant.storage.settings.file import settings_in

ENGLISH = Language("en", GAMES.folders.values())


def standard_question(kind, names):
    return sample_question(GAMES, ENGLISH.grammar, kind, names)


@cache
def settings(**changes):
    """Changes are given as host__talk="brief"."""
    changed = settings_in(GAMES.sections, "", Path())
    for key, value in changes.items():
        changed = changed.changed(key.replace("__", "."), value)
    return changed


def invocation(*argv, **changes):
    return Invocation(
        arguments.parse([*map(str, argv)], GAMES), GAMES, ENGLISH, settings(**changes)
    )


def first_state(plan, seed, memory=None, scenes=None, secret="", typed_only=False, **changes):
    """`scenes` stand in for the family deck."""
    decks = ENGLISH.decks | ({"family": scenes} if scenes else {})
    setup = Setup(GAMES, ENGLISH, plan, decks, seed, typed_only, secret)
    return State(setup, settings(**changes), memory or Memory(), can_hear=not typed_only)
