"""The commands that change a game under way, or leave it for another."""

from dataclasses import replace
from functools import partial

from assistant.dialogue import page
from assistant.dialogue.asking import floor
from assistant.dialogue.effects import Hush
from assistant.dialogue.lobby import choosing, starting, ways
from assistant.dialogue.playing import moves, own_scenes, taking_back, turns
from assistant.dialogue.state import Go, State, Step
from assistant.engine.rules import MAKE_UP
from assistant.presenting.choices import LEVELS
from assistant.presenting.narration import say


def _last_round(state: State, *, last: bool) -> Step:
    match = state.play.match
    if not match.is_adaptable:
        return state.do(say("not-in-this-game"))
    told = say(f"{state.presenter.prefix}-last-round" if last else "playing-on")
    changed = state.do(told).then(moves.change, match.change({"last_round": last}))
    return changed.then(starting.listen_for_commands).then(turns.advance)


def _secrets(way: str, state: State) -> Step:
    chosen = replace(state, choices=state.choices.updated(ways.CHOICES[way]))
    changed = chosen.do(say(f"table-{way}")).then(_keep_secrets_as_chosen)
    if chosen.choices.phones or chosen.choices.secrets_need_phones:
        return changed.then(turns.save).then(page.when_open, turns.advance, phones=True)
    return changed.then(turns.advance)


def _keep_secrets_as_chosen(state: State) -> Step:
    match, table = state.play.match, state.choices
    if not (setting := state.play.game.choices.get("secrets")):
        return Step(moves.afresh(state).with_play(match=match.change({}, table.made)))
    options = {setting: table.secrets}
    if (start := taking_back.untouched_round(match)) is not None:
        again = match.take_back(start).change(options, table.made)
        return Step(moves.afresh(state).with_play(match=again))
    later = [say("from-next-round")] if match.current_round else []
    return state.with_play(match=match.change(options, table.made)).do(*later)


def _option(way: str, state: State) -> Step:
    """One that the rules can take up at any moment."""
    choice, match = ways.CHOICES[way], state.play.match
    chosen = replace(state, choices=state.choices.updated(choice))
    if not (options := state.play.game.options_in(choice)) or not match.is_adaptable:
        return state.do(say("not-in-this-game"))
    changed = match.change(options, chosen.choices.made)
    goal, told = changed.rules.goal, say(f"table-{way}")
    if goal < match.rules.goal and goal <= max(match.view().scores):
        return state.do(say("too-late-to-shorten", goal=goal))
    if choice.short_game is not None:
        told = say(f"{state.presenter.prefix}-goal", goal=goal)
    made = chosen.do(told).then(moves.change, changed).then(starting.listen_for_commands)
    return made.then(turns.save if state.floor.stack[0].gives_way else turns.advance)


def _teller(way: str, state: State) -> Step:
    """At once if no person has answered in this round, and else from the next."""
    choice, match = ways.CHOICES[way], state.play.match
    start = taking_back.untouched_round(match, but_for=MAKE_UP)
    later = [say("from-next-round")] if start is None and match.current_round else []
    match = match if start is None else match.take_back(start)
    state = replace(state, choices=state.choices.updated(choice)).with_play(match=match)
    changed = match.change(state.play.game.options_in(choice), state.choices.made)
    told = state.do(say(f"table-{way}"), *later)
    return told.then(moves.change, changed).then(turns.advance).then(floor.give_context)


def level(change: int, state: State) -> Step:
    """How well the computer players play. The dice and cards stay as they are."""
    if state.under_way and len(state.people.humans) == len(state.seats):
        return state.do(say("no-computers-to-change"))
    at = LEVELS.index(state.choices.skill) + change
    if not 0 <= at < len(LEVELS):
        return state.do(say(f"level-{state.choices.skill}-already"))
    state = replace(state, choices=replace(state.choices, level=LEVELS[at]))
    told = say(f"level-{LEVELS[at]}")
    if not state.under_way:
        return state.do(told)
    noted = state.play.match.change({}, state.choices.made)
    return state.with_play(match=noted).do(told).then(turns.save)


def _duels(way: str, state: State) -> Step:
    state = replace(state, choices=replace(state.choices, at_once=way == "at-once"))
    noted = state.with_play(match=state.play.match.change({}, state.choices.made), failed_counts=0)
    return noted.do(say(f"table-{way}")).then(turns.advance)


def _box(way: str, state: State) -> Step:
    """The pieces can't be set out in mid-game."""
    chosen = replace(state, choices=state.choices.updated(ways.CHOICES[way]))
    told = chosen.do(say(f"table-{way}"))
    if state.play.match.has_moves:
        return told.do(say("from-next-game"))
    return told.then(restart)


def undo(state: State) -> Step:
    hushed = state.do(Hush(hold=False))
    if state.playing:
        return hushed.then(taking_back.undo)
    if state.enrolling and state.seats:
        return hushed.then(choosing.unseat, len(state.seats) - 1)
    return hushed.do(say("nothing-to-undo"))


def restart(state: State) -> Step:
    return _leaving_it(choosing.play_again, state)


def switch(state: State) -> Step:
    return _leaving_it(choosing.switch, state)


def _leaving_it(go: Go, state: State) -> Step:
    return state.do(Hush(hold=False)).then(go) if state.playing else state.do(say("between-games"))


def _in_a_game(go: Go) -> Go:
    return lambda state: go(state) if state.under_way else state.do(say("between-games"))


OF_PLAY = {
    "new-scene": _in_a_game(taking_back.another_scene),
    "make-one-up": _in_a_game(own_scenes.make_one_up),
    "last-round": _in_a_game(partial(_last_round, last=True)),
    "keep-playing": _in_a_game(partial(_last_round, last=False)),
}
OF_WAYS = {
    **{way: _in_a_game(partial(_teller, way)) for way in ("make-them-up", "read-them")},
    **{way: _in_a_game(partial(_duels, way)) for way in ("in-turn", "at-once")},
    **{way: _in_a_game(partial(_box, way)) for way in ("real-box", "whole-box", "no-box")},
    **{
        way: _in_a_game(partial(_option, way))
        for way in ("short-game", "full-game", "roll-for-us", "let-us-roll")
    },
}
OF_SECRETS = {
    way: _in_a_game(partial(_secrets, way)) for way in ways.CHOICES if way.startswith("use-")
}
