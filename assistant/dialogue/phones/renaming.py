"""A player changes their own name, and keeps all that was theirs."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import TypeVar

from assistant.dialogue.asking import floor
from assistant.dialogue.commands import pausing
from assistant.dialogue.effects import GiveSeat, Hush
from assistant.dialogue.lobby import shelf, starting, ways
from assistant.dialogue.phones import private
from assistant.dialogue.phones.naming import Naming, capitalised
from assistant.dialogue.playing import moves, turns
from assistant.dialogue.state import State, Step
from assistant.engine.match import Seat
from assistant.engine.words import line
from assistant.language.interpreter import exact
from assistant.language.introductions import names_in
from assistant.presenting.narration import say
from assistant.settings.values import MAX_NAME

Value = TypeVar("Value")


def ask(state: State, name: str, wanted: str = "") -> Step:
    """It offers the name that is `wanted`, or else a nickname."""
    naming, asking = Naming(name, partial(_rename, name)), line("your-new-name", name=name)
    if wanted:
        return naming.ask(state, asking, nickname=Seat(wanted))
    return naming.ask_for_another(state, asking)


def ask_if_meant(state: State, name: str, text: str) -> Step | None:
    """For "call me Bob", and "give me a nickname"."""
    if exact(text, state.language.grammar.phrases_for("enrol", "nickname")):
        return ask(state, name)
    wanted = "".join(names_in(text, state.language)[:1]).strip()
    is_introduced = 0 < len(wanted) <= MAX_NAME and not text.startswith(wanted)
    return ask(state, name, capitalised(wanted)) if is_introduced else None


def _rename(old: str, state: State, new: Seat) -> Step:
    if (place := state.people.seat_of(old)) is None or state.seats[place] == new:
        return private.tell(state, old)
    was = state.seats[place]
    now = replace(was, name=new.name, nickname=new.nickname)

    def changed(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        return tuple(now if seat == was else seat for seat in seats)

    def moved(by_name: Mapping[str, Value]) -> dict[str, Value]:
        return {now.name if name == old else name: value for name, value in by_name.items()}

    state = replace(
        private.forget(state, old),
        phones=moved(state.phones),
        sealed_on=moved(state.sealed_on),
        results=tuple(tuple(moved(dict.fromkeys(winners))) for winners in state.results),
        left_matches={id: each.rename(old, now) for id, each in state.left_matches.items()},
    )
    state = state.with_seats(changed(state.seats))
    state = state.with_memory(last_table=changed(state.memory.last_table))
    told = say("renamed", old=old, name=state.people.called(place))
    renamed = shelf.rename(state, old, now).do(GiveSeat(old, now.name), Hush(hold=True), told)
    return renamed.then(partial(pausing.still_paused, partial(_go_on, old, now)))


def _go_on(old: str, now: Seat, state: State) -> Step:
    if state.playing:
        state = state.with_play(match=state.play.match.rename(old, now))
    if state.under_way and not state.enrolling:
        return starting.listen_for_commands(state).then(moves.publish_scores).then(turns.advance)
    return floor.ask_again(state if state.playing else ways.listen_for_commands(state))
