"""Every command, with its step and its traits."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from assistant.dialogue import page
from assistant.dialogue.commands import (
    changes,
    pausing,
    preferences,
    questions,
    results,
    rug_order,
    seats,
    telling,
)
from assistant.dialogue.lobby import choosing, unfinished
from assistant.dialogue.playing import fair_play, own_scenes
from assistant.dialogue.state import Go, State, Step
from assistant.engine.words import QUESTION, Line, Phrase, line
from assistant.language.reading import Fit

Check = Callable[[State, Phrase], Line | None]


def _nothing_to_ask(state: State, said: Phrase) -> None:
    return None


@dataclass(frozen=True)
class Command:
    go: Callable[[State, Phrase], Step]
    only_tells: bool = False
    ends_a_pause: bool = False
    # With no name in it, it is about whoever said it.
    about_oneself: bool = False
    # What is asked first if it may have been table talk or a typo, and what is asked in any case.
    if_doubtful: Check = _nothing_to_ask
    first: Check = _nothing_to_ask
    # How well a typed sentence must fit it to be beyond doubt. With None, no sentence is.
    trusted_from: Fit | None = Fit.PLAIN


def command_for(phrase: Phrase) -> Command | None:
    return _COMMANDS.get(phrase.value, _ABOUT_A_SEAT) if phrase.role == "command" else None


def _plain(go: Go) -> Command:
    return Command(lambda state, said: go(state))


def _hurtful(go: Go) -> Command:
    return replace(_plain(go), if_doubtful=lambda state, said: line(f"confirm-{said.value}"))


def _change(go: Go, asking: str) -> Command:
    """ "Is this the last round?" must not make it so."""

    def check(state: State, said: Phrase) -> Line | None:
        return line(asking) if state.under_way else None

    return replace(_plain(go), if_doubtful=check, trusted_from=Fit.WHOLE)


def _undo(state: State, said: Phrase) -> Step:
    misplaced = said.detail == "not-theirs" and state.playing
    return fair_play.ask_afresh(state, said) if misplaced else changes.undo(state)


def _before_undoing(state: State, said: Phrase) -> Line:
    named = said.detail == "not-theirs" and said.subject
    return line("confirm-ask-again", name=named) if named else line("confirm-undo")


def _before_restarting(state: State, said: Phrase) -> Line | None:
    return line("confirm-restart") if state.under_way and state.play.match.has_moves else None


_ABOUT_A_SEAT = Command(seats.about, about_oneself=True, if_doubtful=seats.check)
_QUESTIONS = {**telling.COMMANDS, "tally": choosing.say_tally}
_COMMANDS: dict[str, Command] = {
    **{name: replace(_plain(go), only_tells=True) for name, go in _QUESTIONS.items()},
    **{name: Command(go, only_tells=True) for name, go in results.COMMANDS.items()},
    **{name: _plain(go) for name, go in preferences.COMMANDS.items()},
    **{name: _change(go, f"confirm-{name}") for name, go in changes.OF_PLAY.items()},
    **{name: _change(go, f"confirm-{name}") for name, go in changes.OF_WAYS.items()},
    **{name: _change(go, f"confirm-{name}") for name, go in changes.OF_SECRETS.items()},
    "restart": replace(
        _change(changes.restart, "confirm-restart"), first=_before_restarting, ends_a_pause=True
    ),
    "switch": replace(_change(changes.switch, "confirm-switch"), ends_a_pause=True),
    "help": Command(telling.give_help, only_tells=True),
    "rules": Command(telling.tell_rules, only_tells=True),
    QUESTION: Command(questions.answer, only_tells=True, about_oneself=True),
    "easier": _plain(partial(changes.level, -1)),
    "harder": _plain(partial(changes.level, 1)),
    "add-a-scene": Command(own_scenes.add),
    "drop-scene": _hurtful(own_scenes.drop),
    "keep-scenes": _plain(own_scenes.keep),
    "rename": Command(seats.rename),
    "rug-order": Command(rug_order.take),
    "unfinished-games": Command(unfinished.go_through),
    "undo": Command(_undo, if_doubtful=_before_undoing, ends_a_pause=True),
    "quit": replace(_hurtful(choosing.leave), trusted_from=None),
    "bedtime": replace(_plain(preferences.bedtime), ends_a_pause=True),
    "pause": _plain(pausing.pause),
    "resume": replace(_plain(pausing.resume), ends_a_pause=True),
    "wait": _plain(pausing.wait),
    "address": _plain(page.say_address),
    "latecomer": Command(seats.latecomer, if_doubtful=seats.check_latecomer),
    "pass": Command(seats.skip, if_doubtful=seats.check_skip),
}
