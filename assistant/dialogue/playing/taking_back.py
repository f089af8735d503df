"""Undo: the last decision, or a whole round whose secrets are out."""

from assistant.dialogue.asking import floor
from assistant.dialogue.playing import moves, turns
from assistant.dialogue.playing.scenes import fresh_scenes
from assistant.dialogue.state import State, Step
from assistant.engine.match import Match
from assistant.presenting.narration import say


def undo(state: State) -> Step:
    match = state.play.match
    if not match.decisions():
        return state.do(say("nothing-to-undo"))
    before, move = match.decisions()[0]
    if revealed := match.revealed_round(before, move):
        made, began = revealed
        earlier = match.retake(made, began.round, fresh_scenes(state, began.round))
        step = _go_back(state, earlier).do(say("round-again")).then(moves.begin_round, began)
    else:
        step = _go_back(state, match.take_back(before))
    return step.then(turns.start).then(floor.give_context)


def _go_back(state: State, earlier: Match) -> Step:
    undone = moves.afresh(state).with_play(match=earlier).do(say("undone"))
    if earlier.view().scores == state.play.match.view().scores:
        return undone
    return undone.do(undone.state.presenter.scores(earlier.view()))
