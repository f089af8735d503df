"""The unfinished games that are not being played: putting one by, and throwing one away."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from assistant.dialogue.effects import Save
from assistant.dialogue.state import Shelved, State, Step
from assistant.engine.match import Match, Seat


def switched_from(state: State) -> dict[str, Match]:
    """By game: the match that "switch games" goes back to."""
    return {each.match.rules.name: each.match for each in state.shelf if each.by_this_table}


def put_by(state: State) -> Step:
    """The game under way."""
    match = state.play.match.set_aside(aside=True)
    shelf = (Shelved(match, by_this_table=True), *passed_over(state, match.rules.name).shelf)
    return replace(state, shelf=shelf).do(Save(match.id, match.records[state.play.saved :]))


def passed_over(state: State, *games: str) -> State:
    """Those games' matches stay unfinished, but a switch no longer leads to them."""
    shelf = (
        replace(each, by_this_table=False) if each.match.rules.name in games else each
        for each in state.shelf
    )
    return replace(state, shelf=tuple(shelf))


def without(state: State, match: Match) -> State:
    return replace(state, shelf=tuple(each for each in state.shelf if each.match.id != match.id))


def for_the_table_of(state: State, match: Match) -> State:
    """Of each other game, marks the latest that these people switched away from."""
    names, latest = {seat.name for seat in match.seats}, dict[str, str]()
    for other in (each.match for each in state.shelf):
        people = {seat.name for seat in other.seats if not seat.computer}
        if other.is_set_aside and other.rules.name != match.rules.name and people <= names:
            latest.setdefault(other.rules.name, other.id)
    shelf = (replace(each, by_this_table=each.match.id in latest.values()) for each in state.shelf)
    return replace(state, shelf=tuple(shelf))


def throw_away(state: State) -> Step:
    """The game under way, which must be saved up to its last record."""
    match = state.play.match
    return state.do(Save(match.id, match.throw_away().records[-1:]))


def with_those_present(state: State, match: Match) -> Match:
    """The host plays for whoever has left the table, and whoever is back plays again."""
    present = {seat.name for seat in state.seats if not seat.computer}
    people = {n: seat for n, seat in enumerate(match.seats) if not seat.temperament}
    # With nobody left in it, the computers would play it to the end.
    if not any(seat.name in present for seat in people.values()):
        return match
    for n, seat in people.items():
        if seat.computer == (seat.name in present):
            match = match.hand_over(n, computer=not seat.computer)
    return match


def note_who_is_present(state: State) -> Step:
    return _in_this_tables_games(state, partial(with_those_present, state))


def rename(state: State, old: str, new: Seat) -> Step:
    return _in_this_tables_games(state, lambda match: match.rename(old, new))


def _in_this_tables_games(state: State, change: Callable[[Match], Match]) -> Step:
    """And in their saves, since `resume` may come to one of those first."""
    shelf, saves = [], []
    for each in state.shelf:
        match = change(each.match) if each.by_this_table else each.match
        if news := match.records[len(each.match.records) :]:
            saves.append(Save(match.id, news))
        shelf.append(replace(each, match=match))
    return replace(state, shelf=tuple(shelf)).do(*saves)
