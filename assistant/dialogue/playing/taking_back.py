"""Going back: over the last decision, a round whose secrets are out, or a scene."""

from assistant.dialogue import display
from assistant.dialogue.asking import floor
from assistant.dialogue.effects import Hush
from assistant.dialogue.playing import counting, moves, turns
from assistant.dialogue.playing.scenes import fresh_scenes
from assistant.dialogue.state import State, Step
from assistant.engine.match import Match, Move
from assistant.engine.rules import MAKE_UP, RoundBegan
from assistant.presenting.narration import say


def undo(state: State) -> Step:
    match = state.play.match
    if not match.decisions():
        return state.do(say("nothing-to-undo"))
    before, move = match.decisions()[0]
    if revealed_round(state, before, move):
        return replay_round(state, before, move)
    both = state.play.rivalry.ends_a_count(before)
    earlier = match.take_back(state.play.rivalry.after if both else before)
    undone = moves.misheard(state, before).then(_go_back, earlier)
    undone = undone.then(counting.in_turn) if both else undone
    return undone.then(turns.start).then(floor.give_context)


def revealed_round(state: State, before: int, move: Move) -> tuple[int, RoundBegan] | None:
    """To someone alone, all the other answers were secrets."""
    return state.play.match.revealed_round(before, move, had_secrets=len(state.people.humans) == 1)


def replay_round(state: State, before: int, move: Move) -> Step:
    """The one that this move was made in. Its answer is out, so it gets another scene."""
    match = state.play.match
    revealed = revealed_round(state, before, move)
    assert revealed
    made, began = revealed
    earlier = match.retake(made, began.round, fresh_scenes(state, began.round))
    undone = moves.misheard(state, before).then(_go_back, earlier).do(say("round-again"))
    return undone.then(moves.begin_round, began).then(turns.start).then(floor.give_context)


def another_scene(state: State) -> Step:
    match = state.play.match
    if not (current := match.current_round):
        return state.do(say("no-scene"))
    made, began = current
    again = match.retake(made, began.round, fresh_scenes(state, began.round))
    # Who is out of the room, and what the real box shows, have nothing to do with the scene.
    for move in match.moves_since(made):
        again = again.play(move) if move.kind == "amendment" and move.action != MAKE_UP else again
    changed = state.with_play(match=again).do(Hush(hold=False), say("another-scene"))
    return changed.then(moves.begin_round, began).then(turns.advance)


def untouched_round(match: Match, but_for: str = "") -> int | None:
    """The moves made when this round began, if people have done nothing in it `but_for` that."""
    made, _ = match.current_round or (None, None)
    since = () if made is None else match.moves_since(made)
    return (
        made if all(move.kind == "automatic" or move.action == but_for for move in since) else None
    )


def _go_back(state: State, earlier: Match) -> Step:
    undone = display.now(moves.afresh(state).with_play(match=earlier)).do(say("undone"))
    if earlier.view().scores == state.play.match.view().scores:
        return undone
    return undone.do(undone.state.presenter.scores(earlier.view()))
