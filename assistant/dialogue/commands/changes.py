"""The commands that change a game under way, or leave it for another."""

from dataclasses import replace
from functools import partial

from assistant.dialogue import page
from assistant.dialogue.effects import Hush
from assistant.dialogue.lobby import choosing, starting
from assistant.dialogue.playing import moves, taking_back, turns
from assistant.dialogue.state import Go, State, Step
from assistant.engine.rules import Adaptable
from assistant.presenting.narration import say


def _last_round(state: State, *, last: bool) -> Step:
    match = state.play.match
    if not isinstance(match.rules, Adaptable):
        return state.do(say("not-in-this-game"))
    told = say(f"{state.presenter.prefix}-last-round" if last else "playing-on")
    changed = state.do(told).then(moves.change, match.change({"last_round": last}))
    return changed.then(starting.listen_for_commands).then(turns.advance)


def _secrets(way: str, state: State) -> Step:
    state = replace(state, choices=state.choices.updated(choosing.CHOICES[way]))
    setting, before = state.play.game.choices.get("secrets"), state.play.match
    untouched = taking_back.untouched_round(before)
    told = state.do(say(f"table-{way}"))
    if setting and untouched is None and before.round_after(before.moves_made):
        told = told.do(say("from-next-round"))
    match = before.take_back(untouched) if setting and untouched is not None else before
    match = match.change({setting: state.choices.secrets} if setting else {}, state.choices.made)
    at_once = moves.afresh(state) if untouched is not None or not setting else state
    changed = replace(told, state=at_once.with_play(match=match))
    if state.choices.phones or state.choices.secrets_need_phones:
        return changed.then(turns.save).then(page.when_open, turns.advance, phones=True)
    return changed.then(turns.advance)


def _restart(state: State) -> Step:
    return state.do(Hush(hold=False)).then(choosing.play_again)


def _switch(state: State) -> Step:
    return state.do(Hush(hold=False)).then(choosing.switch)


def _in_a_game(go: Go, state: State) -> Step:
    return go(state) if state.under_way else state.do(say("between-games"))


def _in_or_after_a_game(go: Go, state: State) -> Step:
    return go(state) if state.playing else state.do(say("between-games"))


_UNDER_WAY: dict[str, Go] = {
    "new-scene": taking_back.another_scene,
    "last-round": partial(_last_round, last=True),
    "keep-playing": partial(_last_round, last=False),
    **{way: partial(_secrets, way) for way in choosing.CHOICES if way.startswith("use-")},
}
COMMANDS: dict[str, Go] = {
    **{command: partial(_in_a_game, go) for command, go in _UNDER_WAY.items()},
    "restart": partial(_in_or_after_a_game, _restart),
    "switch": partial(_in_or_after_a_game, _switch),
}
